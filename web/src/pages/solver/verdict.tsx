import "./verdict.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, ButtonRow, Chip, Formula, Hand, Icon, Panel } from "../../controls";
import { t } from "../../i18n";
import type { SolverScreen } from "../../protocol";
import { wantsLessMotion } from "../../shell";
import { equation, Steps } from "../../table/working";
import { StepByStep } from "./step_by_step";

export function Verdict({ screen }: { screen: SolverScreen }) {
  const { working } = screen;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone the verdict is below the form, so it is scrolled into view, unless that would take
    // away the rule that is being changed.
    if (document.activeElement?.closest("details, .stepper .button")) return;
    const behavior = wantsLessMotion() ? "auto" : "smooth";
    frame.current?.scrollIntoView({ block: "nearest", behavior });
  }, [JSON.stringify(screen.hand)]);

  return (
    <div ref={frame} class="solver-verdict hue-sky">
      <Panel>
        <Hand pictures={screen.pictures} label={screen.hand.cards} />
        <p class="solver-outcome" data-tone={screen.solvable ? "good" : undefined} role="status">
          <Icon name={screen.solvable ? "check" : "impossible"} /> {screen.verdict}
        </p>
        {screen.rules && <p class="soft">{screen.rules}</p>}
        {working && (
          <>
            <p class="solver-formula">
              <Formula text={equation(working.shown)} />
            </p>
            {working.shown.steps.length > 1 && (
              <Steps key={working.expression} steps={working.shown.steps} />
            )}
          </>
        )}
        {screen.solvable && (
          <p class="row centred">
            <Chip tone="info">
              <span class="capital">{working?.shown.note}</span>
            </Chip>
            <Chip tone="info">
              <span class="capital">
                {screen.level} · {screen.difficulty}
              </span>
            </Chip>
          </p>
        )}
        <div class="solver-actions">
          <ButtonRow>
            {screen.play_link && (
              <Button icon="play" href={screen.play_link}>
                {t("Play this hand")}
              </Button>
            )}
            {working && <StepByStep working={working} />}
          </ButtonRow>
        </div>
      </Panel>
    </div>
  );
}
