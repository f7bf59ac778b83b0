import { useState } from "preact/hooks";
import { Button, Dialog, hasKeyboard, RankKeys, TextField } from "../../controls";
import { plural, t } from "../../i18n";
import type { Game } from "./use_game";

/** The player taps or types the cards, and the game says whether they will do. */
export function SetCards({ game, count, onClose }: { game: Game; count: number; onClose(): void }) {
  const [cards, setCards] = useState("");
  const [error, setError] = useState("");
  const change = (text: string) => {
    setCards(text);
    setError("");
  };
  const deal = (event?: Event) => {
    event?.preventDefault();
    game
      .request("game.set_cards", { cards })
      .then(onClose, (refusal: Error) => setError(refusal.message));
  };
  const actions = (
    <Button kind="primary" icon="play" disabled={!cards.trim()} onClick={deal}>
      {t("Play these cards")}
    </Button>
  );
  return (
    <Dialog title={t("Set cards")} onClose={onClose} actions={actions}>
      <form onSubmit={deal}>
        <TextField
          label={t("Cards")}
          hideLabel
          look="cards"
          autofocus={hasKeyboard()}
          placeholder={plural("Tap or type {} card", "Tap or type {} cards", count)}
          maxLength={60}
          value={cards}
          error={error}
          onChange={change}
        />
      </form>
      <RankKeys value={cards} most={count} onChange={change} />
    </Dialog>
  );
}
