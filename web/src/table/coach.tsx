import "./coach.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Formula, Icon } from "../controls";
import { t } from "../i18n";
import type { TableNotice } from "../protocol";
import { preferences } from "../shell";
import { Owl } from "./owl";
import { hush, readAloud, useHasVoice } from "./voice";

const marks = { plain: undefined, hint: "hint", right: "check", wrong: "close" } as const;

const tones = { plain: undefined, hint: "warn", right: "good", wrong: "bad" } as const;

/** A line never ends in the middle of a step. */
const unbroken = (text: string) =>
  text.replace(/([\d)]) ([+−×÷=]) (?=[\d(−])/g, "$1\u00a0$2\u00a0");

interface CoachProps {
  text: string;
  tone?: TableNotice["tone"];
  look?: "large" | "centred";
  /** A prompt that comes with every tap, and so is read aloud only on request. */
  isRoutine?: boolean;
  children?: ComponentChildren;
}

/** The owl, who says whatever the game has to say. A screen reader says it too. */
export function Coach({ text, tone = "plain", look, isRoutine, children }: CoachProps) {
  const mark = marks[tone];
  const hasVoice = useHasVoice();
  const { sound, player } = preferences.value;
  const readsByItself = sound && player?.read_aloud && !isRoutine;
  useEffect(() => {
    if (readsByItself) readAloud(text);
  }, [text, readsByItself]);
  useEffect(() => hush, []);
  return (
    <div class="coach bar" data-tone={tones[tone]} data-look={look}>
      {/* The key replays its animation only for a hint or a verdict: on every tap it would be slow. */}
      <span class="coach-face">
        <Owl key={mark && text} mood={tone} />
        {mark && (
          <span class="coach-mark disc">
            <Icon name={mark} />
          </span>
        )}
        {hasVoice && (
          <button
            type="button"
            class="coach-voice"
            aria-label={t("Read aloud")}
            title={t("Read aloud")}
            onClick={() => readAloud(text)}
          >
            <span class="disc">
              <Icon name="sound" />
            </span>
          </button>
        )}
      </span>
      <p role="status">
        <Formula text={unbroken(text)} />
      </p>
      {children}
    </div>
  );
}
