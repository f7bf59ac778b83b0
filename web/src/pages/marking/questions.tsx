import "./questions.css";
import { Button, Notice, Option, Panel, TextField } from "../../controls";
import { plural, t } from "../../i18n";
import type { MarkingCorrections, MarkingResults, MarkingScreen } from "../../protocol";
import { remember } from "../../shell";
import { Columns } from "./columns";
import { Entry } from "./entry";
import { type Correct, fresh, withChoice } from "./work";

export interface AskingProps {
  screen: MarkingScreen;
  corrections: MarkingCorrections;
  correct: Correct;
}

export function Encodings({ screen, correct }: AskingProps) {
  return (
    <div class="marking-encodings columns tight">
      {screen.encodings.map(({ value, label, names }) => (
        <Option
          key={value}
          title={names}
          detail={label}
          chosen={value === screen.encoding}
          onClick={() => {
            remember("encoding", value);
            correct({ encoding: value });
          }}
        />
      ))}
    </div>
  );
}

export function Sheets({ screen, correct }: AskingProps) {
  return (
    <div class="row">
      {screen.sheets.map((sheet) => (
        <Button
          key={sheet}
          icon={sheet === screen.sheet ? "check" : "file"}
          // The corrections belong to one sheet, so another sheet starts without them.
          onClick={() =>
            sheet !== screen.sheet && correct({ ...fresh({ pasted: "" }).corrections, sheet })
          }
        >
          {sheet}
        </Button>
      ))}
    </div>
  );
}

export function HandList({ screen, corrections, correct }: AskingProps) {
  return (
    <Panel>
      {screen.asks === "hands" && <Notice tone="warn">{screen.problem}</Notice>}
      <TextField
        label={t("The hands of the numbered questions")}
        note={t("One hand a line, in the order of the questions.")}
        error={screen.list_fault ?? undefined}
        placeholder={"1 2 3 4\n3 3 8 8"}
        rows={3}
        value={corrections.list}
        onChange={(list) => correct({ list })}
      />
    </Panel>
  );
}

/** What must be settled before anything can be marked. */
export function Question(props: AskingProps) {
  const { screen, corrections, correct } = props;
  if (screen.asks === "encoding" && screen.encodings.length > 0)
    return (
      <Panel title={t("Which of these looks right?")} look="asking">
        <p class="soft">
          {t("The file does not say how its text is written. Your choice is remembered.")}
        </p>
        <Encodings {...props} />
      </Panel>
    );
  if (screen.asks === "sheet")
    return (
      <Panel title={t("Which sheet is to be marked?")} look="asking">
        <Sheets {...props} />
      </Panel>
    );
  if (screen.asks === "target")
    return (
      <Panel title={t("What is the number to make?")} look="asking">
        <p>{screen.problem}</p>
        <Entry
          label={t("The number to make, for the whole table")}
          value={screen.rules.find(({ key }) => key === "target")?.value ?? ""}
          onEnter={(value) =>
            correct({
              rules: [
                ...corrections.rules.filter(({ key }) => key !== "target"),
                { key: "target", value },
              ],
            })
          }
        />
        <Columns {...props} />
      </Panel>
    );
  const hasDoubts = screen.parts.some(
    ({ doubts, columns }) => doubts.length > 0 || columns.some(({ doubt }) => doubt),
  );
  if (screen.asks !== "none" && hasDoubts)
    return (
      <Panel title={t("Before the marks")} look="asking">
        <Columns {...props} inDoubt />
      </Panel>
    );
  return screen.asks === "hands" ? null : <Notice tone="bad">{screen.problem}</Notice>;
}

/** The rows and cells that are not marked, each with what would settle it. */
export function Doubts({
  results,
  corrections,
  correct,
}: AskingProps & { results: MarkingResults }) {
  const { cells, verdicts } = corrections;
  return (
    <Panel
      title={plural("{} place needs your eye", "{} places need your eye", results.doubts.length)}
      look="asking"
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul class="marking-doubts ruled scrolls" tabIndex={0}>
        {results.doubts.map(({ place, question, text, takes_verdict }) => (
          <li key={`${place.line} ${place.column} ${place.part}`} class="stack tight">
            <p>{question}</p>
            {takes_verdict && (
              <div class="row">
                {results.verdicts.map(({ value, label }) => (
                  <Button
                    key={value}
                    onClick={() => correct({ verdicts: withChoice(verdicts, place, value) })}
                  >
                    {label}
                  </Button>
                ))}
              </div>
            )}
            {text !== null && (
              <Entry
                label={t("What the cell should say")}
                value={text}
                onEnter={(typed) =>
                  correct({ cells: withChoice(cells, { ...place, part: 0 }, typed) })
                }
              />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
