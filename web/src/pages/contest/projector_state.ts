import type { ContestSetup } from "../../protocol";
import { keep, keptWith, useKept } from "../../shell";

/** Where a contest without devices stands. It is kept in the store. */
export interface Progress {
  setup: ContestSetup;
  stage: "ready" | "playing" | "revealed" | "finished";
  hand: number;
  points: number[];
  /** The hand's time up to the last pause. */
  spent_ms: number;
  /** By `Date.now`, unless the clock stands still. */
  running_since: number | null;
}

const name = "contest.projector";

/** It is null if there is none. */
const progressIn = (stored: unknown) =>
  Array.isArray(Object(stored).points) ? (stored as Progress) : null;

export const useProgress = () => useKept(name, progressIn);
/** Reads the store afresh, since another tab may have begun a contest. */
export const latestProgress = async () => progressIn((await keptWith(name)).get(name));
export const forgetProgress = () => keep(name, undefined);

export const beginOnProjector = (setup: ContestSetup) =>
  keep(name, {
    setup,
    stage: "ready",
    hand: 0,
    points: [],
    spent_ms: 0,
    running_since: null,
  } satisfies Progress);

export const isUnfinished = (progress?: Progress | null): boolean =>
  progress?.stage === "playing" || progress?.stage === "revealed";

export const timeSpent = ({ spent_ms, running_since }: Progress): number =>
  spent_ms + (running_since === null ? 0 : Math.max(0, Date.now() - running_since));
