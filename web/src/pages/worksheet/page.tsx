import "./page.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Button, Choice, Form, Notice, Page, Panel, TextField, useAsk } from "../../controls";
import { fromBase64, saveFile } from "../../host";
import { t, tIn } from "../../i18n";
import type { FormField } from "../../protocol";
import { type Entries, useKept } from "../../shell";
import { MadeSheets, useMadeSheets } from "./made";
import { Preview } from "./preview";
import { type Printed, usePrinting } from "./printing";
import { freshSeed, requestFor, type Settings, settingsIn } from "./settings";

const typingPause = 200;
const xlsx = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

function Desk({ settings, change }: { settings: Settings; change(settings: Settings): void }) {
  const request = requestFor(settings);
  const made = useMadeSheets();
  /** The sheets that a tap has replaced, the latest last. */
  const [replaced, setReplaced] = useState<Settings[]>([]);
  const typing = (typed: Entries) => ({ ...settings, typed: { ...settings.typed, ...typed } });
  const type = (typed: Entries) => change(typing(typed));
  const replace = (next: Settings) => {
    setReplaced([...replaced, settings]);
    change(next);
  };
  // A first sheet is kept too, with the seed that it has just been given.
  useLayoutEffect(() => change(settings), []);

  const form = useAsk("worksheet.form", { values: request.values });
  const sheet = useAsk("worksheet.pages", request, { delay: typingPause });
  const [printed, setPrinted] = useState<Printed>("all");
  const ready = sheet.busy || sheet.error ? undefined : sheet.screen;
  const keepSheet = () => ready && made.add(settings, ready);
  usePrinting(ready, printed, keepSheet);

  const own = form.screen?.takes_own_hands;
  const fields = (part: FormField[] = []) => (
    <Form
      fields={part}
      values={form.busy ? request.values : []}
      onChange={(_, { key, value }) =>
        change({ ...settings, fields: { ...settings.fields, [key]: value } })
      }
    />
  );
  const print = (
    <Button kind="primary" icon="print" disabled={!ready} onClick={() => window.print()}>
      {tIn("worksheet", "Print")}
    </Button>
  );

  return (
    <Page title={t("Worksheets")} width="wide" actions={print} class="worksheet">
      {sheet.error && (
        <div class="worksheet-fault">
          <Notice tone="bad">{sheet.error}</Notice>
        </div>
      )}
      <Panel class="worksheet-result">
        <div class="worksheet-preview">
          {sheet.screen ? (
            <Preview pages={sheet.screen.pages} stale={!ready} />
          ) : (
            <div class="worksheet-blank" />
          )}
          {sheet.busy && (
            <div class="worksheet-busy">
              <Busy />
            </div>
          )}
        </div>
        <div class="stack worksheet-actions">
          {!own && (
            <Button icon="again" onClick={() => replace(typing({ seed: freshSeed() }))}>
              {tIn("worksheet", "Other hands")}
            </Button>
          )}
          {replaced.length > 0 && (
            <Button
              icon="undo"
              onClick={() => {
                change(replaced.at(-1) ?? settings);
                setReplaced(replaced.slice(0, -1));
              }}
            >
              {t("Back to the last sheet")}
            </Button>
          )}
          <Choice
            label={t("What to print")}
            value={printed}
            onChange={setPrinted}
            options={[
              { value: "all", label: tIn("worksheet", "All") },
              { value: "sheets", label: tIn("worksheet", "Sheets") },
              { value: "key", label: tIn("worksheet", "Key") },
            ]}
          />
          <p class="soft">{t("For a PDF, press Print and choose to save as PDF.")}</p>
          <Button
            icon="download"
            disabled={!ready}
            onClick={() => {
              keepSheet();
              if (ready) saveFile(`${ready.name}.xlsx`, fromBase64(ready.table), xlsx);
            }}
          >
            {t("Table to fill in")}
          </Button>
          <Button icon="marking" kind="quiet" href="#/marking">
            {t("Mark the filled-in table")}
          </Button>
        </div>
      </Panel>

      <div class="stack worksheet-settings">
        <Panel title={tIn("worksheet", "The sheet")}>
          <TextField
            label={tIn("worksheet", "Title")}
            value={request.title}
            onChange={(title) => type({ title })}
          />
          {fields(form.screen?.sheet)}
        </Panel>
        <Panel title={tIn("worksheet", "The hands")}>
          {fields(form.screen?.hands)}
          {own ? (
            <TextField
              label={t("My hands")}
              note={t("One hand a line, or cells pasted from a spreadsheet.")}
              placeholder={"3 3 8 8\nA 5 5 5\n2 3 7 = 20"}
              rows={8}
              value={request.own_hands}
              onChange={(own_hands) => type({ own_hands })}
            />
          ) : (
            <>
              <TextField
                label={tIn("worksheet", "Seed")}
                note={t("The seed in a footer gives that sheet again, with the same settings.")}
                inputMode="numeric"
                value={request.seed}
                onChange={(seed) => type({ seed })}
              />
              <TextField
                label={t("Hands to leave out")}
                note={t("One hand a line, or cells pasted from a spreadsheet.")}
                rows={3}
                value={request.left_out}
                onChange={(left_out) => type({ left_out })}
              />
              <Button
                icon="plus"
                disabled={!ready}
                onClick={() => {
                  keepSheet();
                  const left_out = `${request.left_out.trimEnd()}\n${ready?.hands}`.trimStart();
                  replace(typing({ left_out, seed: freshSeed() }));
                }}
              >
                {t("Leave out this sheet's hands")}
              </Button>
            </>
          )}
          {ready?.notes.map((note, at) => (
            <Notice key={at} tone="warn">
              {note}
            </Notice>
          ))}
        </Panel>
        <Panel title={tIn("worksheet", "The rules")}>{fields(form.screen?.rules)}</Panel>
        <MadeSheets
          made={made}
          onOpen={(opened) => {
            replace(opened);
            scrollTo(0, 0);
          }}
        />
      </div>
    </Page>
  );
}

export default function Worksheet() {
  const [settings, change] = useKept("worksheet", settingsIn);
  if (settings) return <Desk settings={settings} change={change} />;
  return (
    <Page title={t("Worksheets")} width="wide">
      <Busy />
    </Page>
  );
}
