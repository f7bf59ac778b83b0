import "./made.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Panel } from "../../controls";
import { printTime, SavedList, SavedRow } from "../../controls/saved";
import { t, tIn } from "../../i18n";
import type { WorksheetScreen } from "../../protocol";
import { keep, keptWith, toastError } from "../../shell";
import { type Settings, settingsIn } from "./settings";

const prefix = "sheet.";

/** A sheet that was printed or set, or whose table was saved or whose hands were left out. */
interface Made extends Settings {
  key: string;
  name: string;
  /** By `Date.now`. */
  made: number;
  /** Its hands as the class book takes them, which a release that deals otherwise still knows. */
  task: string;
}

export function useMadeSheets() {
  const [sheets, setSheets] = useState<Made[]>();
  const load = () =>
    keptWith(prefix).then((found) => {
      const all = [...found].map(([key, stored]): Made => {
        const { name, made, task = "" } = Object(stored);
        return {
          ...settingsIn(stored),
          key,
          name: `${name}`,
          made: Number(made) || 0,
          task: `${task}`,
        };
      });
      setSheets(all.sort((one, other) => other.made - one.made));
    });
  useLayoutEffect(() => void load().catch(toastError), []);

  return {
    sheets,
    add(settings: Settings, { key, name, task }: WorksheetScreen): void {
      keep(prefix + key, { ...settings, name, made: Date.now(), task }).then(load, toastError);
    },
    remove: (sheet: Made) => void keep(sheet.key, undefined).then(load, toastError),
  };
}

interface MadeProps {
  made: ReturnType<typeof useMadeSheets>;
  onOpen(settings: Settings): void;
}

export function MadeSheets({ made, onOpen }: MadeProps) {
  if (!made.sheets?.length) return null;
  return (
    <Panel title={t("Sheets you have made")}>
      <div class="worksheet-made scrolls">
        <SavedList>
          {made.sheets.map((sheet) => (
            <SavedRow
              key={sheet.key}
              title={sheet.name}
              detail={printTime(sheet.made)}
              deletion={t("Delete “{}”", sheet.name)}
              onDelete={() => made.remove(sheet)}
            >
              <Button onClick={() => onOpen({ fields: sheet.fields, typed: sheet.typed })}>
                {tIn("worksheet", "Open")}
              </Button>
            </SavedRow>
          ))}
        </SavedList>
      </div>
    </Panel>
  );
}
