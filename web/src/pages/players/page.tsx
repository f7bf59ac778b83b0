import "./page.css";
import { useState } from "preact/hooks";
import { Busy, Button, Confirm, Face, Icon, Notice, Page, useAsk } from "../../controls";
import { ask } from "../../host";
import { t } from "../../i18n";
import type { PlayersEntry, PlayersScreen } from "../../protocol";
import { go, refreshPreferences, toastError } from "../../shell";
import { Editor } from "./editor";
import { Transfer } from "./transfer";

interface RowProps {
  entry: PlayersEntry;
  onChoose: () => void;
  onEdit: () => void;
}

function Row({ entry, onChoose, onEdit }: RowProps) {
  const { player, is_current, rules, stars } = entry;
  return (
    <li class="players-row bar">
      <button
        type="button"
        class="players-choice raised bar grow"
        aria-pressed={is_current}
        onClick={onChoose}
      >
        <Face face={player.face} />
        <span class="grow">
          <strong>{player.label}</strong>
          <span class="players-detail row soft">
            {rules}
            <span role="img" aria-label={t("Stars: {}", stars)}>
              <Icon name="star" filled="gold" /> {stars}
            </span>
          </span>
        </span>
        {is_current && <Icon name="check" />}
      </button>
      <Button icon="edit" label={t("Change {}", player.label)} onClick={onEdit} />
    </li>
  );
}

export default function Players() {
  const { screen, error, show, reload } = useAsk("players.show", {});
  const [edited, edit] = useState<PlayersEntry | "new">();
  const [leaving, setLeaving] = useState<PlayersEntry>();

  function showChange(changed: PlayersScreen): Promise<void> {
    show(changed);
    edit(undefined);
    setLeaving(undefined);
    return refreshPreferences();
  }

  /** Home greets the player, and asks a newcomer the first question. */
  const takeTurn = (changed: PlayersScreen) =>
    showChange(changed).then(() => go("#/", { replace: true }));

  return (
    <Page title={t("Who is playing?")}>
      {error && <Notice tone="bad">{error}</Notice>}
      {!screen && !error && <Busy />}
      {screen && (
        <>
          <ul class="stack">
            {screen.players.map((entry) => (
              <Row
                key={entry.player.name}
                entry={entry}
                onChoose={() => ask("players.choose", entry.who).then(takeTurn, toastError)}
                onEdit={() => edit(entry)}
              />
            ))}
          </ul>
          <Button kind="primary" size="large" icon="plus" onClick={() => edit("new")}>
            {t("New player")}
          </Button>
          <Transfer
            onImported={() => {
              reload();
              void refreshPreferences();
            }}
          />
        </>
      )}
      {screen && edited === "new" && (
        <Editor screen={screen} onSaved={takeTurn} onClose={() => edit(undefined)} />
      )}
      {screen && edited && edited !== "new" && !leaving && (
        <Editor
          screen={screen}
          entry={edited}
          onSaved={showChange}
          onRemove={() => setLeaving(edited)}
          onClose={() => edit(undefined)}
        />
      )}
      {screen && leaving && (
        <Confirm
          title={leaving.removal_question}
          action={t("Remove")}
          danger
          onConfirm={() => ask("players.remove", leaving.who).then(showChange, toastError)}
          onClose={() => setLeaving(undefined)}
        >
          <p>{screen.removal_warning}</p>
        </Confirm>
      )}
    </Page>
  );
}
