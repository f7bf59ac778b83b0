import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Confirm, Notice, Page, useAsk } from "../../controls";
import { t, tIn } from "../../i18n";
import type { ProjectorScreen } from "../../protocol";
import { go, goBack, toastError, useBack } from "../../shell";
import { Arena, Banner, type Control, HandOnMat } from "./arena";
import { Checking } from "./checking";
import {
  forgetProgress,
  isUnfinished,
  type Progress,
  timeSpent,
  useProgress,
} from "./projector_state";
import { Podium, PointButtons, type Scored, Scores } from "./scores";
import { TeamLists } from "./teams";

const leave = () => goBack("#/contest");

function Shown({
  screen,
  progress,
  change,
}: {
  screen: ProjectorScreen;
  progress: Progress;
  change(changes: Partial<Progress>): void;
}) {
  const [isChecking, setChecking] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const { stage, hand, running_since } = progress;
  const { total_ms } = screen;
  const running = running_since !== null;
  const clock = useMemo(
    () => ({ left_ms: Math.max(0, total_ms - timeSpent(progress)), total_ms, running }),
    [running_since, hand],
  );

  const stopClock = () => change({ spent_ms: timeSpent(progress), running_since: null });
  const putAway = () => forgetProgress().then(leave, toastError);
  const back = () => (isUnfinished(progress) ? setLeaving(true) : leave());
  useBack(back, isUnfinished(progress));

  const deal = (next: number) =>
    change({ stage: "playing", hand: next, spent_ms: 0, running_since: Date.now() });
  const advance = () => (screen.is_last ? change({ stage: "finished" }) : deal(hand + 1));
  const next = screen.is_last ? t("See the result") : t("Next hand");
  const mains: Record<Progress["stage"], Control> = {
    ready: { icon: "play", label: t("Start"), act: () => deal(0) },
    playing: { icon: "eye", label: t("Reveal"), act: () => change({ stage: "revealed" }) },
    revealed: { icon: "arrow", label: next, act: advance },
    finished: { icon: "again", label: t("New contest"), act: putAway },
  };
  const pause: Control = running
    ? {
        icon: "pause",
        label: t("Pause"),
        act: stopClock,
      }
    : { icon: "play", label: t("Go on"), act: () => change({ running_since: Date.now() }) };
  const controls: Control[] = [
    pause,
    { icon: "check", label: t("Check an answer"), act: () => setChecking(true) },
    { icon: "skip", label: t("Skip"), act: advance },
  ];

  function give({ who }: Scored, by: number): void {
    const points = screen.teams.map((_, team) => progress.points[team] ?? 0);
    points[who] = (points[who] ?? 0) + by;
    change({ points });
  }
  const giving = (team: Scored) => (
    <PointButtons repeats row={team} give={(by) => give(team, by)} />
  );
  // The rows stay in place, so that the next tap finds the same team.
  const teams = [...screen.teams].sort((one, other) => one.who - other.who);

  return (
    <Arena
      title={t("Contest")}
      onBack={back}
      side={teams.length > 0 && <Scores title={t("Teams")} rows={teams} beside={giving} />}
      step={`${stage} ${hand}`}
      controls={stage === "playing" ? controls : []}
      main={mains[stage]}
    >
      {stage === "ready" ? (
        <Banner
          icon={screen.members.length > 0 ? undefined : "cards"}
          headline={tIn("contest", "Get ready!")}
        >
          <p>{screen.hand.task}</p>
          <p>{screen.hand.rules}</p>
          {screen.members.length > 0 && <TeamLists teams={teams} members={screen.members} />}
        </Banner>
      ) : stage === "finished" ? (
        <Podium headline={screen.winners} rows={screen.teams} />
      ) : (
        <HandOnMat
          hand={screen.hand}
          clock={stage === "playing" ? clock : null}
          reveal={screen.reveal}
        />
      )}
      {isChecking && (
        <Checking setup={progress.setup} hand={hand} onClose={() => setChecking(false)} />
      )}
      {isLeaving && (
        <Confirm
          title={t("Leave the contest?")}
          action={t("Leave")}
          onClose={() => setLeaving(false)}
          onConfirm={() => {
            stopClock();
            leave();
          }}
        >
          <p>{t("You can carry on later.")}</p>
        </Confirm>
      )}
    </Arena>
  );
}

/** A contest with no other device. */
export function Projector() {
  const [progress, setProgress] = useProgress();
  const { screen, error } = useAsk(
    "projector.show",
    progress
      ? {
          setup: progress.setup,
          hand: progress.hand,
          revealed: progress.stage === "revealed",
          points: progress.points,
        }
      : null,
  );
  useLayoutEffect(() => {
    if (progress === null) go("#/contest", { replace: true });
  }, [progress]);

  if (error) {
    return (
      <Page title={t("Contest")} onBack={leave}>
        <Notice tone="bad">{error}</Notice>
      </Page>
    );
  }
  if (!screen || !progress) return null;
  const change = (changes: Partial<Progress>) => setProgress({ ...progress, ...changes });
  return <Shown {...{ screen, progress, change }} />;
}
