import "./results.css";
import { useState } from "preact/hooks";
import { Button, Choice, classes, Icon, Notice, Panel, signed } from "../../controls";
import { t, tIn } from "../../i18n";
import type { MarkingAnswer, MarkingHand, MarkingPupil, MarkingResults } from "../../protocol";
import { Entry } from "./entry";
import type { AskingProps } from "./questions";
import { chosenAt, withChoice } from "./work";

type MarksProps = AskingProps & { results: MarkingResults };

function Answer({ answer, results, corrections, correct }: MarksProps & { answer: MarkingAnswer }) {
  const { place, hand, verdict, reason, line, is_corrected } = answer;
  const { verdicts } = corrections;
  return (
    <li class="row">
      <div>
        <span class="marking-hand">{hand}</span> <strong>{answer.answer}</strong>
        <p>
          {reason} <small class="soft">{line}</small>
        </p>
      </div>
      <div class="bar snug for-screens">
        {is_corrected && (
          <Button
            kind="quiet"
            icon="undo"
            label={t("Take back my verdict")}
            onClick={() => correct({ verdicts: withChoice(verdicts, place) })}
          />
        )}
        <Choice
          label={t("The verdict on {}", answer.answer)}
          hideLabel
          value={chosenAt(verdicts, place) ?? verdict}
          options={results.verdicts}
          onChange={(value) => correct({ verdicts: withChoice(verdicts, place, value) })}
        />
      </div>
    </li>
  );
}

function PupilRows({ pupil, ...props }: MarksProps & { pupil: MarkingPupil }) {
  const [open, setOpen] = useState(false);
  const medal = pupil.score > 0 && pupil.rank <= 3 && (pupil.rank === 1 ? "hue-amber" : "hue-sky");
  const name = (
    <span>
      {pupil.name} <small class="soft">{pupil.details}</small>
    </span>
  );
  return (
    <>
      <tr class="marking-pupil">
        <td>
          <span class={classes("marking-rank", medal && `hued ${medal}`)}>{pupil.rank}</span>
        </td>
        <th scope="row">
          {pupil.answers.length > 0 ? (
            <button type="button" class="bar" aria-expanded={open} onClick={() => setOpen(!open)}>
              {name}
              <Icon name={open ? "up" : "down"} />
            </button>
          ) : (
            name
          )}
        </th>
        <td>{pupil.right}</td>
        <td class="marking-roomy">{pupil.repeated}</td>
        <td class="marking-roomy">{pupil.wrong}</td>
        <td class="marking-score">{signed(pupil.score)}</td>
      </tr>
      {open && pupil.answers.length > 0 && (
        <tr>
          <td colSpan={6}>
            <ul class="marking-answers stack">
              {pupil.answers.map((answer) => (
                <Answer key={Object.values(answer.place).join()} answer={answer} {...props} />
              ))}
            </ul>
          </td>
        </tr>
      )}
    </>
  );
}

/** A `roomy` column is left out on an upright phone. */
function Heading({ text, roomy }: { text: string; roomy?: boolean }) {
  return (
    <th scope="col" class={classes(roomy && "marking-roomy")}>
      <span>{text}</span>
    </th>
  );
}

function Pupils({ ranked, ...props }: MarksProps & { ranked: boolean }) {
  const rows = [...props.results.pupils.entries()];
  if (ranked) rows.sort(([, first], [, second]) => first.rank - second.rank);
  return (
    <table class="marking-pupils">
      <thead class="soft">
        <tr>
          <Heading text={tIn("marks", "Rank")} />
          <Heading text={tIn("marks", "Name")} />
          <Heading text={tIn("marks", "Right")} />
          <Heading text={tIn("marks", "Repeated")} roomy />
          <Heading text={tIn("marks", "Wrong")} roomy />
          <Heading text={tIn("marks", "Score")} />
        </tr>
      </thead>
      <tbody>
        {rows.map(([place, pupil]) => (
          <PupilRows key={place} pupil={pupil} {...props} />
        ))}
      </tbody>
    </table>
  );
}

function Hand({ row, corrections, correct }: MarksProps & { row: MarkingHand }) {
  const { hand, as_read, label, share_solved, share_answered, outcome, mistake, fault } = row;
  const [editing, setEditing] = useState(false);
  const others = corrections.hands.filter((each) => each.as_read !== as_read);
  const typed = corrections.hands.find((each) => each.as_read === as_read)?.hand;
  return (
    <li>
      {label && <small class="soft">{label}</small>}
      <span class="marking-hand">{hand}</span>
      <span
        class="marking-bar"
        style={{ "--solved": share_solved, "--answered": share_answered }}
      />
      <span class="for-screens">
        <Button
          kind="quiet"
          icon="edit"
          label={t("Correct the hand {}", hand)}
          onClick={() => setEditing(!editing)}
        />
      </span>
      {(editing || fault) && (
        <Entry
          label={t("The hand, and after = the number to make")}
          value={typed ?? as_read}
          error={fault}
          onEnter={(meant) => {
            correct({ hands: [...others, { as_read, hand: meant }] });
            setEditing(false);
          }}
        />
      )}
      <p>{outcome}</p>
      {mistake && <p class="soft">{t("Commonest mistake: {}", mistake)}</p>}
    </li>
  );
}

interface ResultsProps extends MarksProps {
  busy: boolean;
  onSaveHands: () => void;
}

export function Results({ busy, onSaveHands, ...props }: ResultsProps) {
  const { results } = props;
  const [view, setView] = useState<"ranking" | "list" | "hands">("ranking");
  return (
    <div class="stack" aria-busy={busy}>
      {results.cut && <Notice>{results.cut}</Notice>}
      <Panel>
        <h2 class="marking-summary" aria-live="polite">
          {results.summary}
        </h2>
        <div class="for-screens">
          <Choice
            label={t("How to show the marks")}
            hideLabel
            value={view}
            onChange={setView}
            options={[
              { value: "ranking", label: tIn("marks", "Ranking") },
              { value: "list", label: tIn("marks", "Class list") },
              { value: "hands", label: tIn("marks", "Each hand") },
            ]}
          />
        </div>
        {view === "hands" ? (
          <>
            <ul class="marking-hands ruled">
              {results.hands.map((row) => (
                <Hand key={row.as_read} row={row} {...props} />
              ))}
            </ul>
            <div class="stack for-screens">
              <Button icon="download" disabled={busy} onClick={onSaveHands}>
                {t("Save the report on the hands")}
              </Button>
            </div>
          </>
        ) : (
          results.pupils.length > 0 && <Pupils {...props} ranked={view === "ranking"} />
        )}
      </Panel>
    </div>
  );
}
