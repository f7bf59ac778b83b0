import "./coach.css";
import type { ComponentChildren } from "preact";
import { Formula, Icon } from "../controls";
import type { TableNotice } from "../protocol";
import { Owl } from "./owl";

const marks = { plain: undefined, hint: "hint", right: "check", wrong: "close" } as const;

const tones = { plain: undefined, hint: "warn", right: "good", wrong: "bad" } as const;

/** A line never ends in the middle of a step. */
const unbroken = (text: string) =>
  text.replace(/(?<=[\d)]) ([+−×÷=]) (?=[\d(−])/g, "\u00a0$1\u00a0");

interface CoachProps {
  text: string;
  tone?: TableNotice["tone"];
  look?: "large" | "centred";
  children?: ComponentChildren;
}

/** The owl, who says whatever the game has to say. A screen reader says it too. */
export function Coach({ text, tone = "plain", look, children }: CoachProps) {
  const mark = marks[tone];
  return (
    <div class="coach bar" data-tone={tones[tone]} data-look={look}>
      {/* The key replays its animation only for a hint or a verdict: on every tap it would be slow. */}
      <span key={mark && text} class="coach-face">
        <Owl mood={tone} />
        {mark && (
          <span class="coach-mark disc">
            <Icon name={mark} />
          </span>
        )}
      </span>
      <p role="status">
        <Formula text={unbroken(text)} />
      </p>
      {children}
    </div>
  );
}
