import { useState } from "preact/hooks";
import { Button, Choice, Dialog, FieldAndButton, TextField, useAsk } from "../../controls";
import { SendDialog } from "../../controls/send";
import { linkTo, publicAddress } from "../../host";
import { t, tIn } from "../../i18n";
import type { GameScreen } from "../../protocol";
import type { Game } from "./use_game";

/** A hand or a result as a text, with a link if the address would work for a friend. */
export function Share({ screen, onClose }: { screen: GameScreen; onClose(): void }) {
  const link = publicAddress && linkTo(screen.finale?.share_link || screen.link || location.hash);
  const text = [screen.finale?.share || screen.table?.prompt, link].filter(Boolean).join("\n");
  return <SendDialog title={t("Share")} text={text} onClose={onClose} />;
}

/** The hands that have just been played, with the player's times. */
export function Challenge({ onClose }: { onClose(): void }) {
  const [hands, setHands] = useState<number | null>(null);
  const { screen } = useAsk("game.challenge", { hands });
  if (!screen) return null;
  const text = `${screen.text}\n${publicAddress ? linkTo(screen.link) : screen.code}`;
  const options = screen.lengths.map((value) => ({ value, label: String(value) }));
  return (
    <SendDialog title={t("Challenge a friend")} text={text} rows={5} onClose={onClose}>
      {options.length > 1 && (
        <Choice
          label={t("How many of your last hands?")}
          value={screen.hands}
          options={options}
          onChange={setHands}
        />
      )}
    </SendDialog>
  );
}

/** A set's result, for the teacher. It needs a name first. */
export function HandIn({ game, text, onClose }: { game: Game; text: string; onClose(): void }) {
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  if (text) {
    return (
      <SendDialog title={t("Hand in")} text={text} rows={8} onClose={onClose}>
        <p class="soft">{t("Send all of this to your teacher, with the code at its end.")}</p>
      </SendDialog>
    );
  }
  const sign = () => game.request("game.sign", { name }).catch(({ message }) => setError(message));
  return (
    <Dialog title={t("Hand in")} onClose={onClose}>
      <FieldAndButton onSubmit={sign}>
        <TextField
          label={t("Your name, as your teacher knows it")}
          autofocus
          value={name}
          onChange={setName}
          error={error}
        />
        <Button type="submit" kind="primary" disabled={!name.trim()}>
          {tIn("contest", "Next")}
        </Button>
      </FieldAndButton>
    </Dialog>
  );
}
