import "./cheer.css";
import { useMemo, useState } from "preact/hooks";
import { wantsLessMotion } from "../shell";

const colours = ["accent", "coral", "leaf", "sky", "grape", "rose"];
const piecesForLevel = [0, 12, 28, 48, 72];

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** Confetti, thrown once. A higher level, up to 4, throws more of it further, and adds stars. */
export function Cheer({ level }: { level: number }) {
  const [isOver, setOver] = useState(wantsLessMotion);
  const pieces = useMemo(
    () =>
      Array.from({ length: piecesForLevel[level] ?? 0 }, (_, at) => ({
        "--colour": `var(--${colours[at % colours.length]})`,
        "--across": `${between(-1, 1) * (18 + 9 * level)}vw`,
        "--up": `${-between(4, 14 + 6 * level)}vh`,
        "--turn": `${between(-900, 900)}deg`,
        "--wait": `${between(0, 90 * level ** 1.5)}ms`,
      })),
    [level],
  );
  if (isOver || pieces.length === 0) return null;
  return (
    <div
      class="cheer"
      onAnimationEnd={(event) => event.target === event.currentTarget && setOver(true)}
    >
      {pieces.map((style, at) => (
        <i key={at} class={level > 2 && at % 5 === 0 ? "star" : undefined} style={style} />
      ))}
    </div>
  );
}
