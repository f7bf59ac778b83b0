import "./how_to_play.css";

import { useEffect, useState } from "preact/hooks";
import { Busy, Button, Dialog, Notice, useAsk } from "../../controls";
import { t } from "../../i18n";
import type { ExampleFrame } from "../../protocol";
import { wantsLessMotion } from "../../shell";
import { Coach, Mat } from "../../table";
import { Example } from "./example";

const frameMs = 2800;

/** The example plays once by itself, until the reader takes over. */
function Demonstration({ frames }: { frames: ExampleFrame[] }) {
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(!wantsLessMotion());
  const isLast = at === frames.length - 1;
  useEffect(() => {
    if (!isPlaying || isLast) return;
    const timer = setTimeout(() => setAt(at + 1), frameMs);
    return () => clearTimeout(timer);
  }, [at, isPlaying]);
  const next = () => {
    setPlaying(false);
    setAt(isLast ? 0 : at + 1);
  };
  return (
    <div class="how-example columns">
      <div class="how-mat hue-leaf">
        <Mat look="sample">
          <Example frames={frames} at={at} />
        </Mat>
      </div>
      <div class="how-caption">
        <Coach text={frames[at]?.text ?? ""}>
          <Button
            repeats={!isLast}
            icon={isLast ? "again" : "arrow"}
            label={isLast ? t("Show it again") : t("Next")}
            onClick={next}
          />
        </Coach>
      </div>
    </div>
  );
}

function Keys() {
  const keys = [
    ["Enter", t("Answer, and go on")],
    ["Backspace", t("Undo")],
    ["Delete", t("Clear")],
    ["H", t("Hint")],
    ["N", t("No solution")],
    ["G", t("Give up")],
    ["D", t("Next hand")],
    ["I", t("Keypad or merging")],
    ["S", t("Set cards")],
    ["E", t("Step by step")],
    ["L", t("All solutions")],
    ["P", t("Pause")],
    ["Z M", t("Buzz in a duel")],
    ["Esc", t("Back")],
  ];
  return (
    <section class="for-keyboards">
      <h3>{t("With a keyboard")}</h3>
      <p>{t("Type or paste your answer. Tab and the arrows reach every card and button.")}</p>
      <dl class="columns">
        {keys.map(([key, does]) => (
          <div key={key} class="bar">
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** `screen` names the way to play whose own rules are added. */
export function HowToPlay({ screen = "", onClose }: { screen?: string; onClose(): void }) {
  const { screen: how, error, busy } = useAsk("learn.how", { screen });
  const actions = (
    <>
      {how && (
        <Button href={how.first_round.link} onClick={onClose}>
          {how.first_round.label}
        </Button>
      )}
      <Button kind="primary" onClick={onClose}>
        {t("Got it")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("How to play")} class="how" wide onClose={onClose} actions={actions}>
      {busy && !how && <Busy />}
      {error && <Notice tone="bad">{error}</Notice>}
      {how && (
        <>
          <p>
            <b>{how.goal}</b>
          </p>
          {how.example.length > 0 && <Demonstration frames={how.example} />}
          {how.sections.map(({ title, text }) => (
            <section key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
            </section>
          ))}
          <Keys />
        </>
      )}
    </Dialog>
  );
}
