import { Button, ButtonRow, Panel } from "../../controls";
import { ask, fromBase64, saveFile } from "../../host";
import { t } from "../../i18n";
import type { HistoryFile } from "../../protocol";
import { toastError } from "../../shell";
import { useImport } from "./use_import";

export const saveHistoryFile = ({ name, content, type }: HistoryFile): void =>
  saveFile(name, fromBase64(content), type);

/** Export and import of everyone's history. */
export function Transfer({ onImported }: { onImported(): void }) {
  const { pick, take, isBusy, view } = useImport(onImported);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button
    <div
      class="players-transfer"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer?.files[0]);
      }}
    >
      <Panel title={t("Keep a copy, or move to another device")}>
        <p class="soft">
          {t(
            "Everyone’s results, rules, saved games and worksheets are kept on this device only. Export them as one file, and import it elsewhere. Nothing is lost or counted twice.",
          )}
        </p>
        <ButtonRow>
          <Button
            icon="download"
            onClick={() => ask("players.export", {}).then(saveHistoryFile, toastError)}
          >
            {t("Export")}
          </Button>
          <Button icon="upload" disabled={isBusy} onClick={pick}>
            {t("Import")}
          </Button>
        </ButtonRow>
        {view}
      </Panel>
    </div>
  );
}
