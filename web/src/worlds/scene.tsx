import "./scene.css";
import type { VNode } from "preact";
import { memo } from "../controls";
import { type Land, type Look, lands } from "./lands";

// A scene is 1600 by 170. A phone shows the 400 in its middle, and a wider screen more of the sides.

const ridges = {
  hills: `M-600 128${"q75-52 150-8t170 8".repeat(5)}`,
  peaks: `M-600 130${"l35-48 25 30 30-42 42 56 24-30 44 34".repeat(8)}`,
  puffs: `M-600 128${"a30 28 0 0 1 52-10 34 34 0 0 1 62 2 28 24 0 0 1 46 8".repeat(10)}`,
};
const ground = `M-600 146${"q100-22 200-4t200 4".repeat(4)}V171H-600z`;

/** Left, foot, size and which of the land's things. */
const standing = [
  [-520, 160, 70, 0],
  [-410, 166, 44, 2],
  [-300, 158, 52, 1],
  [-190, 162, 76, 0],
  [-90, 166, 42, 2],
  [8, 152, 78, 0],
  [86, 166, 50, 1],
  [268, 168, 40, 2],
  [318, 160, 68, 0],
  [430, 166, 46, 1],
  [540, 164, 44, 2],
  [640, 158, 74, 0],
  [790, 166, 50, 1],
  [890, 162, 48, 2],
] as const;
const flying = [
  [-350, 80, 40],
  [-120, 66, 32],
  [66, 70, 46],
  [500, 76, 40],
  [740, 60, 32],
] as const;

const placed = (picture: VNode, left: number, foot: number, size: number) => (
  <g key={left} transform={`translate(${left} ${foot - size}) scale(${size / 64})`}>
    {picture}
  </g>
);

/** Scattered evenly, and the same each time. */
function sprinkles({ sprinkle }: Look): VNode[] {
  return Array.from({ length: sprinkle === "clouds" ? 11 : 70 }, (_, at) => {
    const [x, y] = [((at * 611) % 1600) - 600, 10 + ((at * 37) % 84)];
    const size = 1 + (at % 3);
    if (sprinkle === "specks") return <circle key={at} cx={x} cy={y} r={size / 2} fill="#fff6c9" />;
    return sprinkle === "bubbles" ? (
      <circle key={at} cx={x} cy={y} r={size * 1.6} fill="#fff" opacity=".35" />
    ) : (
      <path
        key={at}
        d={`M${x} ${y / 2 + 14}h34m-23-6h11`}
        stroke="#fff"
        stroke-width="13"
        opacity=".8"
      />
    );
  });
}

/** A world's picture, which fills its box. Its ground is the nearest felt. */
export function Scene({ land, hasSky = true }: { land: Land; hasSky?: boolean }) {
  const look = lands[land];
  return (
    <svg
      class="scene"
      viewBox="-600 0 1600 170"
      preserveAspectRatio="xMidYMax slice"
      style={hasSky ? { background: `linear-gradient(${look.sky[0]}, ${look.sky[1]} 80%)` } : {}}
      aria-hidden="true"
    >
      {hasSky && <circle cx="322" cy="42" r="30" fill={look.light} opacity=".3" />}
      {hasSky && <circle cx="322" cy="42" r="20" fill={look.light} />}
      {sprinkles(look)}
      <path d={`${ridges[look.ridge]}V171H-600z`} fill={look.ridgeColour} />
      <path d={ground} fill="var(--felt)" />
      {placed(look.landmark, 140, 152, 124)}
      {standing.map(([left, foot, size, thing]) => placed(look.things[thing], left, foot, size))}
      {flying.map(([left, foot, size]) => placed(look.flyer, left, foot, size))}
    </svg>
  );
}

/** One of a land's pictures, `--thing-size` wide. */
export function Thing({ picture }: { picture: VNode }) {
  return (
    <svg class="thing" viewBox="0 0 64 64" aria-hidden="true">
      {picture}
    </svg>
  );
}

/** For a mat: the land, faintly, behind the cards. */
export const Backdrop = memo(({ land }: { land: Land }) => (
  <div class="backdrop">
    <Scene land={land} hasSky={false} />
  </div>
));
