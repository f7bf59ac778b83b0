import "./working.css";
import { classes, Formula, StepTiles } from "../controls";
import type { StepTile, WorkingScreen } from "../protocol";

/** Pieces of a formula as one text, with no space inside brackets. */
export const written = (pieces: string[]): string =>
  pieces.join(" ").replace(/(\() | (\))/g, "$1$2");

export const equation = ({ formula, value }: WorkingScreen): string =>
  value ? `${written(formula)} = ${value}` : written(formula);

export function Steps({ steps }: { steps: StepTile[] }) {
  return (
    <StepTiles
      steps={steps.map(({ left, sign, right, value }) => `${left} ${sign} ${right} = ${value}`)}
      marked={steps.findIndex((step) => step.astray)}
    />
  );
}

/** A `minor` one shows its steps only on a large screen. */
export function Working({ working, minor }: { working: WorkingScreen; minor?: boolean }) {
  return (
    <div class="working">
      <p>
        {working.caption && <span class="working-caption">{working.caption} </span>}
        {working.steps.length !== 1 && <Formula text={equation(working)} />}
      </p>
      <div class={classes(minor && working.steps.length > 1 && "optional")}>
        <Steps steps={working.steps} />
      </div>
    </div>
  );
}
