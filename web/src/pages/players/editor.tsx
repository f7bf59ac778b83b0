import "./editor.css";
import { useState } from "preact/hooks";
import { Button, Dialog, Face, TextField } from "../../controls";
import { ask } from "../../host";
import { t } from "../../i18n";
import type { PlayersEntry, PlayersScreen } from "../../protocol";

interface EditorProps {
  screen: PlayersScreen;
  /** Left out for a new one. */
  entry?: PlayersEntry;
  onSaved: (screen: PlayersScreen) => void;
  onRemove?: () => void;
  onClose: () => void;
}

/** A player's name and face. */
export function Editor({ screen, entry, onSaved, onRemove, onClose }: EditorProps) {
  const player = entry?.player;
  const [name, setName] = useState(player?.name ?? "");
  const [face, setFace] = useState(player?.face ?? screen.spare_face);
  const [refusal, setRefusal] = useState<string>();

  function save() {
    ask("players.save", { who: entry?.who ?? null, name, face }).then(onSaved, (failure: Error) =>
      setRefusal(failure.message),
    );
  }

  const actions = (
    <>
      {onRemove && (
        <Button kind="danger" icon="trash" onClick={onRemove}>
          {t("Remove")}
        </Button>
      )}
      <Button kind="primary" onClick={save}>
        {t("Save")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={player ? t("Name and face") : t("New player")}
      onClose={onClose}
      actions={actions}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <TextField
          label={t("Name")}
          value={name}
          error={refusal}
          look="large"
          autofocus={!player?.name}
          onChange={(typed) => {
            setName(typed);
            setRefusal(undefined);
          }}
        />
        <fieldset class="choice">
          <legend class="field-label">{t("Pick a face")}</legend>
          <div class="players-faces">
            {(entry ?? screen).faces.map((option) => (
              <label key={option.face}>
                <input
                  class="unseen-input"
                  type="radio"
                  name="face"
                  aria-label={option.label}
                  checked={option.face === face}
                  onChange={() => setFace(option.face)}
                />
                <span>
                  <Face face={option.face} />
                </span>
              </label>
            ))}
          </div>
        </fieldset>
        {/* Without it, Enter on a face would do nothing. */}
        <button type="submit" hidden />
      </form>
    </Dialog>
  );
}
