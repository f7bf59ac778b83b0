import "./formula.css";

const fraction = /(\d+\/\d+)/;
/** A stacked fraction needs no brackets. */
const bracketed = /\((\d+\/\d+)\)/g;

/** A number as the engine's sentences have it, with a true minus sign. */
export const signed = (number: number | string): string => String(number).replace("-", "−");

/** Arithmetic as it is written at school: in `8 ÷ 1/3`, the third is stacked. */
export function Formula({ text }: { text: string }) {
  return (
    <span class="formula">
      {text
        .replace(bracketed, "$1")
        .split(fraction)
        .map((piece, at) => {
          if (at % 2 === 0) return piece;
          const [numerator, denominator] = piece.split("/");
          return (
            <span key={at} class="fraction">
              <span>{numerator}</span>
              <span class="for-readers">/</span>
              <span>{denominator}</span>
            </span>
          );
        })}
    </span>
  );
}

interface StepTilesProps {
  /** Each like `8 ÷ 3 = 8/3`. */
  steps: readonly string[];
  /** The step that went wrong. */
  marked?: number;
}

/** A working, with a tile for each step. `--steps-size` and `--steps-delay` adjust the tiles. */
export function StepTiles({ steps, marked }: StepTilesProps) {
  return (
    <ol class="step-tiles row centred">
      {steps.map((step, at) => (
        <li
          key={`${at} ${step}`}
          aria-current={at === marked ? "step" : undefined}
          style={{ "--order": at }}
        >
          <Formula text={step} />
        </li>
      ))}
    </ol>
  );
}
