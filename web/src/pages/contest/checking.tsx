import { useState } from "preact/hooks";
import { Dialog, Notice, TextField, useAsk } from "../../controls";
import { t } from "../../i18n";
import type { ContestSetup } from "../../protocol";

interface CheckingProps {
  setup: ContestSetup;
  hand: number;
  onClose(): void;
}

/** Judges what a pupil has called out, without giving the solutions away. */
export function Checking({ setup, hand, onClose }: CheckingProps) {
  const [answer, setAnswer] = useState("");
  const { screen, error } = useAsk(
    "projector.judge",
    answer.trim() ? { setup, hand, answer } : null,
    { delay: 400 },
  );
  return (
    <Dialog title={t("Check an answer")} onClose={onClose}>
      <TextField
        label={t("The pupil's answer")}
        look="large"
        autofocus
        value={answer}
        onChange={setAnswer}
        error={error}
      />
      {screen && <Notice tone={screen.tone === "right" ? "good" : "warn"}>{screen.text}</Notice>}
    </Dialog>
  );
}
