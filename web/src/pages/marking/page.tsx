import { useState } from "preact/hooks";
import { Busy, Button, Confirm, Details, Form, Notice, Page, Panel, useAsk } from "../../controls";
import { ask, saveFile } from "../../host";
import { t, tIn } from "../../i18n";
import { recall, toastError } from "../../shell";
import { FilingDialog } from "../classes/intake";
import { Columns } from "./columns";
import { type AskingProps, Doubts, Encodings, HandList, Question, Sheets } from "./questions";
import { Results } from "./results";
import { Source, useDrop } from "./source";
import {
  type Correct,
  fresh,
  isCorrected,
  isEmpty,
  retyped,
  type Table,
  useWork,
  type Work,
} from "./work";

const typingPause = 250;

/** All that can be corrected but was in no doubt, folded away under the marks. */
function Reading(props: AskingProps) {
  const { screen, corrections, correct } = props;
  const { uses, headings, cells, rules } = corrections;
  const hasChanges = [uses, headings, cells].some((list) => list.length > 0);
  return (
    <>
      {(screen.parts.length > 0 || screen.sheet || screen.encoding) && (
        <Panel look="compact" class="for-screens">
          <Details summary={t("How the table was read")}>
            {screen.sheet && screen.sheets.length > 0 && <Sheets {...props} />}
            {screen.encoding && <Encodings {...props} />}
            {screen.asks !== "target" && <Columns {...props} inDoubt={false} />}
            {hasChanges && (
              <Button
                kind="quiet"
                icon="undo"
                onClick={() => correct({ uses: [], headings: [], cells: [] })}
              >
                {t("Undo my changes to columns and cells")}
              </Button>
            )}
          </Details>
        </Panel>
      )}
      <Panel look="compact" class="for-screens">
        <Details summary={t("The rules to mark by")}>
          <Form
            fields={screen.rules}
            values={rules}
            onChange={(_, changed) =>
              correct({ rules: [...rules.filter(({ key }) => key !== changed.key), changed] })
            }
          />
        </Details>
      </Panel>
    </>
  );
}

function Desk({ work, onChange }: { work: Work; onChange: (work: Work) => void }) {
  const { table, corrections } = work;
  const request = {
    file: table.file?.content ?? null,
    pasted: table.pasted,
    last_encoding: corrections.encoding || recall("encoding"),
    corrections,
  };
  const { screen, error, busy } = useAsk("marking.mark", request, {
    delay: table.pasted || corrections.list ? typingPause : 0,
  });
  const correct: Correct = (change) =>
    onChange({ table, corrections: { ...corrections, ...change } });
  const [coming, setComing] = useState<Table>();
  const take = (next: Table) => (isCorrected(work) ? setComing(next) : onChange(fresh(next)));
  const dragging = useDrop(take);
  const hasTable = !isEmpty(table);
  const asking = hasTable && screen && { screen, corrections, correct };
  const results = hasTable && !error ? screen?.results : undefined;
  const stem = table.file?.name.replace(/\.\w+$/, "");
  const save = (suffix: string, csv: string) =>
    saveFile(`${stem ? `${stem}-` : ""}${suffix}.csv`, csv, "text/csv");
  const [tasks, setTasks] = useState<string[]>();
  const file = () =>
    ask("marking.mark", { ...request, book_title: stem || t("A pasted table") }).then(
      (marked) => setTasks(marked.results?.tasks),
      toastError,
    );

  return (
    <Page
      title={t("Marking")}
      actions={
        results && (
          <Button
            kind="primary"
            icon="download"
            disabled={busy}
            onClick={() => save(tIn("file name", "marks"), results.pupils_csv)}
          >
            {t("Save marks")}
          </Button>
        )
      }
    >
      <Source
        table={table}
        dragging={dragging}
        example={screen?.example}
        encoding={screen?.encodings.find(({ value }) => value === screen.encoding)?.label}
        onTable={take}
        onRetype={(pasted, isTyping) => onChange(retyped(work, pasted, isTyping))}
      />
      {error && <Notice tone="bad">{error}</Notice>}
      {asking && screen.problem && <Question {...asking} />}
      {asking && screen.takes_list && <HandList {...asking} />}
      {hasTable && busy && !results && !screen?.problem && <Busy />}
      {asking && results && results.doubts.length > 0 && <Doubts {...asking} results={results} />}
      {asking && results && (
        <Results
          {...asking}
          results={results}
          busy={busy}
          onSaveHands={() => save(tIn("file name", "hands"), results.hands_csv)}
        />
      )}
      {results && results.pupils.length > 0 && (
        <div class="stack for-screens">
          <Button icon="players" disabled={busy} onClick={file}>
            {t("Put in the class book")}
          </Button>
        </div>
      )}
      {tasks && <FilingDialog tasks={tasks} onClose={() => setTasks(undefined)} />}
      {asking && <Reading {...asking} />}
      {coming && (
        <Confirm
          danger
          title={t("Close this table?")}
          action={t("Close the table")}
          onClose={() => setComing(undefined)}
          onConfirm={() => {
            setComing(undefined);
            onChange(fresh(coming));
          }}
        >
          <p>{t("Your corrections to it will be gone. Save the marks first to keep them.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

export default function Marking() {
  const [work, setWork] = useWork();
  return work ? (
    <Desk work={work} onChange={setWork} />
  ) : (
    <Page title={t("Marking")}>
      <Busy />
    </Page>
  );
}
