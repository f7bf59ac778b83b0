import "./page.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  Busy,
  Button,
  Choice,
  Form,
  Notice,
  Page,
  Panel,
  TextField,
  Toggle,
  useAsk,
} from "../../controls";
import { usePrinting } from "../../controls/printing";
import { fromBase64, saveFile, xlsxType } from "../../host";
import { plural, t, tIn } from "../../i18n";
import type { ClassRow, FormField } from "../../protocol";
import { type Entries, type PageProps, useKept } from "../../shell";
import { linkIn, useClasses } from "../classes/book";
import { ClassSelect } from "../classes/choosing";
import { SetHomework } from "../classes/homework";
import { MadeSheets, useMadeSheets } from "./made";
import { Preview } from "./preview";
import { freshSeed, linkedSettings, requestFor, type Settings, settingsIn } from "./settings";

const typingPause = 200;

interface DeskProps extends PageProps {
  settings: Settings;
  change(settings: Settings): void;
  classes: ClassRow[];
}

function Desk({ settings, change, classes, query, showLink }: DeskProps) {
  const group = classes.find(({ key }) => key === settings.typed.class);
  const request = requestFor(settings, group?.text ?? "");
  const [homework, setHomework] = useState<string>();
  const made = useMadeSheets();
  /** The sheets that a tap has replaced, the latest last. */
  const [replaced, setReplaced] = useState<Settings[]>([]);
  const typing = (typed: Entries) => ({ ...settings, typed: { ...settings.typed, ...typed } });
  const type = (typed: Entries) => change(typing(typed));
  const replace = (next: Settings) => {
    setReplaced([...replaced, settings]);
    change(next);
  };
  useLayoutEffect(() => {
    // A first sheet is kept too, with the seed that it has just been given.
    if (!query.has("class")) return change(settings);
    replace(linkedSettings(query, settings));
    showLink("#/worksheet");
  }, []);

  const form = useAsk("worksheet.form", { values: request.values });
  const sheet = useAsk("worksheet.pages", request, { delay: typingPause });
  const [printed, setPrinted] = useState<"all" | "sheets" | "key">("all");
  const ready = sheet.busy || sheet.error ? undefined : sheet.screen;
  const keepSheet = () => ready && made.add(settings, ready);
  const printout = useMemo(() => {
    const pages = ready?.pages.filter(
      ({ is_key }) => printed === "all" || is_key === (printed === "key"),
    );
    return ready && pages && { ...ready, pages: pages.map(({ svg }) => svg) };
  }, [ready, printed]);
  usePrinting(printout, keepSheet);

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
            <Preview pages={sheet.screen.pages.map(({ svg }) => svg)} stale={!ready} />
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
            icon="share"
            disabled={!ready}
            onClick={() => {
              keepSheet();
              setHomework(ready?.task);
            }}
          >
            {t("Set as homework")}
          </Button>
          <Button
            icon="download"
            disabled={!ready}
            onClick={() => {
              keepSheet();
              if (ready) saveFile(`${ready.name}.xlsx`, fromBase64(ready.table), xlsxType);
            }}
          >
            {t("Table to fill in")}
          </Button>
          <Button icon="marking" kind="quiet" href="#/marking">
            {t("Mark the filled-in table")}
          </Button>
          <Button icon="players" kind="quiet" href={group ? linkIn(group.key) : "#/classes"}>
            {t("Tick papers in the class book")}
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
          <ClassSelect
            classes={classes}
            value={group?.key ?? ""}
            onChange={(key) => type({ class: key, pupils: "" })}
          />
          {request.pupils.length > 0 && (
            <Toggle
              label={plural(
                "Only for the {} pupil who needs it",
                "Only for the {} pupils who need it",
                request.pupils.length,
              )}
              value
              onChange={() => replace(typing({ pupils: "" }))}
            />
          )}
          {group && (
            <Toggle
              label={t("A sheet with each pupil's name")}
              value={request.prints_names}
              onChange={(on) => type({ names: on ? "1" : "0" })}
            />
          )}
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
      {homework && (
        <SetHomework
          sheet={homework}
          classKey={group?.key}
          onClose={() => setHomework(undefined)}
        />
      )}
    </Page>
  );
}

export default function Worksheet(props: PageProps) {
  const [settings, change] = useKept("worksheet", settingsIn);
  const book = useClasses();
  const classes = book.screen?.classes ?? (book.error ? [] : undefined);
  if (settings && classes) return <Desk {...props} {...{ settings, change, classes }} />;
  return (
    <Page title={t("Worksheets")} width="wide">
      <Busy />
    </Page>
  );
}
