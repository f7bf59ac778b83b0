import "./clock.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Chip, classes } from "../controls";
import { t } from "../i18n";
import type { GameClock } from "../protocol";

/** The milliseconds that are left. It counts on between screens, but decides nothing. */
export function useTimeLeft(clock: GameClock): number {
  const seenAt = useMemo(() => performance.now(), [clock]);
  const [, redraw] = useState(0);
  const left = Math.max(0, clock.left_ms - (clock.running ? performance.now() - seenAt : 0));
  useEffect(() => {
    if (!clock.running || left === 0) return;
    const timer = setTimeout(() => redraw(left), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return left;
}

export function Clock({ clock }: { clock: GameClock }) {
  const left = useTimeLeft(clock);
  const seconds = Math.ceil(left / 1000);
  const isShort = clock.running && left < Math.min(10_000, clock.total_ms / 4);
  return (
    <span class={classes("clock", isShort && "short")}>
      <Chip role="timer" label={t("Time left")}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <circle
            cx="10"
            cy="10"
            r="4.5"
            pathLength={1}
            stroke-dasharray={`${left / clock.total_ms} 1`}
          />
        </svg>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </Chip>
    </span>
  );
}
