import "./columns.css";
import { classes, Notice, Select } from "../../controls";
import { t } from "../../i18n";
import type { MarkingColumn, MarkingCorrections, MarkingScreen } from "../../protocol";
import { Entry } from "./entry";
import { type Correct, chosenAt, withChoice } from "./work";

interface ColumnsProps {
  screen: MarkingScreen;
  corrections: MarkingCorrections;
  correct: Correct;
}

function Column({
  column,
  screen,
  corrections,
  correct,
}: ColumnsProps & { column: MarkingColumn }) {
  const { place, letters, title, example, use, hand, hand_fault, doubt } = column;
  const { uses, headings } = corrections;
  const choose = (wanted: string) => correct({ uses: withChoice(uses, place, wanted) });
  // A column in doubt starts with no choice, so that picking any use, even "ignored", settles it.
  const isOpen = doubt && use === "ignored" && chosenAt(uses, place) === undefined;
  return (
    <li class="row">
      {doubt && <p>{doubt}</p>}
      <b class={classes("marking-letters hued hue-leaf", use === "ignored" && !doubt && "unused")}>
        {letters}
      </b>
      <div class="marking-column">
        <strong>{title}</strong>
        <span class="soft">{example}</span>
      </div>
      <Select
        label={t("What column {} holds", letters)}
        hideLabel
        value={isOpen ? "" : (chosenAt(uses, place) ?? use)}
        options={isOpen ? [{ value: "", label: t("Choose…") }, ...screen.uses] : screen.uses}
        onChange={choose}
      />
      {hand !== null && (
        <Entry
          label={t("The hand of column {}", letters)}
          value={chosenAt(headings, place) ?? hand}
          placeholder="2 3 5 7 = 100"
          error={hand_fault}
          onEnter={(typed) => correct({ headings: withChoice(headings, place, typed) })}
        />
      )}
    </li>
  );
}

/** What the columns were taken for, with the means to correct that: those in doubt, the others, or all. */
export function Columns({ inDoubt, ...props }: ColumnsProps & { inDoubt?: boolean }) {
  return (
    <>
      {props.screen.parts.map(({ caption, doubts, columns }, at) => {
        const shown = columns.filter(({ doubt }) => inDoubt !== !(doubts.length > 0 || doubt));
        return (
          shown.length > 0 && (
            <div key={at} class="stack">
              {caption && <h3>{caption}</h3>}
              {doubts.map((doubt) => (
                <Notice key={doubt} tone="warn">
                  {doubt} {t("Choose below what each column holds.")}
                </Notice>
              ))}
              <ul class="marking-columns ruled">
                {shown.map((column) => (
                  <Column key={column.letters} column={column} {...props} />
                ))}
              </ul>
            </div>
          )
        );
      })}
    </>
  );
}
