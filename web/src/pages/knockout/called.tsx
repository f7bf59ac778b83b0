import { useState } from "preact/hooks";
import { Confirm, Notice } from "../../controls";
import { t } from "../../i18n";
import type { CalledScreen } from "../../protocol";
import { useBack } from "../../shell";
import { Arena, type Control, HandOnMat } from "../contest/arena";
import { Checking } from "../contest/checking";
import { PointButtons, Scores } from "../contest/scores";
import type { ProjectorProps } from "./projector";

/** A tie in which the pupils call out, and the teacher gives the points. */
export function Called({
  screen,
  order,
  error,
  called,
}: ProjectorProps & { called: CalledScreen }) {
  const { hand, reveal, sides, winner, setup } = called;
  const [sheet, open] = useState<"checking" | "leaving">();
  const close = () => open(undefined);
  const back = () => (sides.some(({ score }) => score > 0) ? open("leaving") : order("put_away"));
  useBack(back);

  const tie = screen.knockout.called?.tie;
  const main: Control =
    winner !== null
      ? {
          icon: "trophy",
          label: t("{} goes on", sides[winner]?.name ?? ""),
          act: () => order("decide", { tie, side: winner }),
        }
      : reveal
        ? { icon: "arrow", label: t("Next hand"), act: () => order("next_hand") }
        : { icon: "eye", label: t("Reveal"), act: () => order("reveal") };
  return (
    <Arena
      title={screen.knockout.title}
      onBack={back}
      notices={error && <Notice tone="bad">{error}</Notice>}
      side={
        <Scores
          large
          title={screen.goal}
          rows={sides}
          beside={(row) => (
            <PointButtons
              row={row}
              give={(by) => order(by > 0 ? "give_point" : "take_point", { side: row.who })}
            />
          )}
        />
      }
      step={`${hand.number} ${Boolean(reveal)} ${winner}`}
      controls={[
        !reveal && { icon: "check", label: t("Check an answer"), act: () => open("checking") },
      ]}
      main={main}
    >
      <HandOnMat hand={hand} reveal={reveal} />
      {sheet === "checking" && <Checking setup={setup} hand={0} onClose={close} />}
      {sheet === "leaving" && (
        <Confirm
          danger
          title={t("Leave this tie?")}
          action={t("Leave")}
          onClose={close}
          onConfirm={() => order("put_away")}
        >
          <p>{t("Its points will be gone, and it can be played again.")}</p>
        </Confirm>
      )}
    </Arena>
  );
}
