import { classes, Formula, Icon } from "../../controls";
import { plural, t } from "../../i18n";
import type { BoardIdea, BoardReveal } from "../../protocol";
import { equation, Steps } from "../../table";
import "./ideas.css";

function Idea({ idea, most, isAlone }: { idea: BoardIdea; most: number; isAlone: boolean }) {
  const { working, pupils, finder } = idea;
  return (
    <li
      class={classes("idea", most > 0 && pupils === 0 && "missed")}
      style={{ "--share": most && pupils / most }}
    >
      <Formula text={equation(working)} />
      {pupils > 0 && (
        <b class="idea-count bar" title={plural("{} pupil", "{} pupils", pupils)}>
          <Icon name="player" /> {pupils}
        </b>
      )}
      <span class="idea-note one-line">
        {working.note}
        {pupils > 0 && (
          <>
            {" "}
            · <Icon name="bolt" filled /> <bdi>{finder}</bdi>
          </>
        )}
        {most > 0 && pupils === 0 && ` · ${t("Nobody found this one")}`}
      </span>
      {isAlone && (
        <div class="idea-steps">
          <Steps steps={working.steps} />
        </div>
      )}
    </li>
  );
}

/** The solutions, with how many found each if the class plays on devices. */
export function Ideas({ reveal }: { reveal: BoardReveal }) {
  const most = Math.max(0, ...reveal.ideas.map((idea) => idea.pupils));
  const count = reveal.ideas.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class={classes("ideas stack tight scrolls", count > 0 && "with-list")} tabIndex={0}>
      <h2 aria-live="polite">{reveal.summary}</h2>
      <ul class={classes("columns", count <= 8 && (count > 2 ? "some" : "few"))}>
        {reveal.ideas.map((idea) => (
          <Idea key={idea.working.formula.join()} idea={idea} most={most} isAlone={count <= 2} />
        ))}
      </ul>
    </div>
  );
}
