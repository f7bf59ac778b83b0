import type { VNode } from "preact";
import type { GameFinale } from "../../protocol";
import type { Shower } from "../../table";

const ink = "#38264a";
const gold = "#ffc53d";
const paper = "#fffefa";
const red = "#e8484f";

interface Ending {
  /** On a grid of 64. A world has its scene instead, and a level its land's landmark. */
  emblem?: VNode;
  shower: Shower;
  /** In semitones. */
  tune: number[];
}

/** How each kind of win looks and sounds. */
export const endings: Record<GameFinale["triumph"], Ending> = {
  none: {
    emblem: (
      <>
        <path d="M18 60V8" stroke={ink} />
        <path d="M18 10h34l-8 11 8 11H18z" fill={paper} />
      </>
    ),
    shower: "confetti",
    tune: [4, 2, 0, 7],
  },
  lesson: {
    emblem: (
      <>
        <path d="M32 44Q18 36 4 40v18q14-4 28 4 14-8 28-4V40q-14-4-28 4v18" fill={paper} />
        <path d="M27 32c0-4-6-6-6-13a11 11 0 0 1 22 0c0 7-6 9-6 13zM28 36h8" fill={gold} />
        <path d="M14 20H9M55 20h-5M17 7l-3-3M47 7l3-3" />
      </>
    ),
    shower: "sparkles",
    tune: [0, 2, 4, 7, 12, 16],
  },
  level: { shower: "things", tune: [0, 4, 7, 12, 7, 12, 16] },
  world: { shower: "fireworks", tune: [0, 0, 0, 7, 4, 7, 12, 12, 16, 19] },
  record: {
    emblem: (
      <>
        <path d="M32 12V6M26 5h12M51 17l4-4" />
        <circle cx="32" cy="36" r="24" fill={paper} />
        <path d="M36 19L21 39h10l-3 14 15-20H33z" fill={gold} />
      </>
    ),
    shower: "streaks",
    tune: [0, 2, 4, 5, 7, 9, 11, 12, 19, 24],
  },
  daily: {
    emblem: (
      <>
        <rect x="7" y="10" width="50" height="48" rx="7" fill={paper} />
        <path d="M7 24v-7q0-7 7-7h36q7 0 7 7v7zM20 4v11M44 4v11" fill={red} />
        <path d="M20 41l8 8 16-17" fill="none" stroke="#27834e" stroke-width="6" />
      </>
    ),
    shower: "balloons",
    tune: [7, 4, 7, 12, 16, 12],
  },
  duel: {
    emblem: (
      <>
        <path d="M17 14H7q0 15 13 17M47 14h10q0 15-13 17" fill="none" />
        <path
          d="M16 7h32v15a16 16 0 0 1-13 16v10h9l2 10H18l2-10h9V38a16 16 0 0 1-13-16z"
          fill={gold}
        />
      </>
    ),
    shower: "ribbons",
    tune: [0, 0, 7, 7, 12, 7, 12, 19],
  },
  owl: {
    emblem: (
      <>
        <path d="M16 48Q8 14 56 5q2 18-8 24l-7 1 4 5q-11 15-29 13" fill={gold} />
        <path d="M8 59q14-24 34-41" fill="none" />
      </>
    ),
    shower: "feathers",
    tune: [7, 3, 7, 3, 12, 16, 19],
  },
  challenge: {
    emblem: (
      <>
        <path d="M44 60L22 6M20 60L42 6" />
        <path d="M22 7L3 20l26 5z" fill={red} />
        <path d="M42 7l19 13-26 5z" fill={gold} />
      </>
    ),
    shower: "confetti",
    tune: [0, 7, 4, 12, 7, 16, 19],
  },
  set: {
    emblem: (
      <>
        <path d="M22 36l-6 23 10-4 6 6 6-6 10 4-6-23" fill={red} />
        <circle cx="32" cy="24" r="19" fill={gold} />
        <path d="M32 12l4 8 8 1-6 6 1 8-7-4-7 4 1-8-6-6 8-1z" fill={paper} />
      </>
    ),
    shower: "stars",
    tune: [4, 7, 12, 11, 12, 16],
  },
};

export function Emblem({ picture }: { picture: VNode }) {
  return (
    <g stroke={ink} stroke-width="2.5">
      {picture}
    </g>
  );
}
