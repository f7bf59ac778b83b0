import "./cheer.css";
import { useContext, useMemo, useState } from "preact/hooks";
import { wantsLessMotion } from "../shell";
import { InLand, lands, Thing } from "../worlds";

export type Shower =
  | "confetti"
  | "stars"
  | "sparkles"
  | "things"
  | "fireworks"
  | "streaks"
  | "balloons"
  | "ribbons"
  | "feathers";

const colours = ["accent", "coral", "leaf", "sky", "grape", "rose"];
const piecesForLevel = [0, 12, 28, 48, 72];
/** Their pieces are large, so there are fewer. */
const sparse: Shower[] = ["things", "balloons", "feathers"];
const bursts = 6;

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** A shower, thrown once. A higher level, up to 4, throws more of it further. */
export function Cheer({ level, shower = "confetti" }: { level: number; shower?: Shower }) {
  const [isOver, setOver] = useState(wantsLessMotion);
  const land = useContext(InLand);
  const count = (piecesForLevel[level] ?? 0) / (sparse.includes(shower) ? 4 : 1);
  const pieces = useMemo(
    () =>
      Array.from({ length: count }, (_, at) => ({
        "--colour": `var(--${colours[at % colours.length]})`,
        "--across": `${between(-1, 1) * (18 + 9 * level)}vw`,
        "--up": `${-between(4, 14 + 6 * level)}vh`,
        "--turn": `${between(-900, 900)}deg`,
        "--wait": `${between(0, 90 * level ** 1.5)}ms`,
        "--burst": at % bursts,
        "--ray": `${(at * 360) / count}deg`,
      })),
    [count],
  );
  if (isOver || pieces.length === 0) return null;
  const things = shower === "things" && land ? [...lands[land].things, lands[land].flyer] : [];
  return (
    <div
      class="cheer"
      data-shower={shower}
      onAnimationEnd={(event) => event.target === event.currentTarget && setOver(true)}
    >
      {pieces.map((style, at) => {
        const thing = things[at % things.length];
        const isStar = shower === "stars" || (shower === "confetti" && level > 2 && at % 5 === 0);
        return (
          <i key={at} class={isStar ? "star" : undefined} style={style}>
            {thing && <Thing picture={thing} />}
          </i>
        );
      })}
    </div>
  );
}
