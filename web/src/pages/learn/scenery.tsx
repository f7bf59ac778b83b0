import "./scenery.css";
import type { Hue } from "../../shell/ways";

// The path leads through these lands, a few lessons in each. Their pictures are on a grid of 64.

const tree = (
  <>
    <path d="M29 40h6v20h-6z" fill="#96603c" />
    <path d="M18 45a12 12 0 0 1-2-23 16 16 0 0 1 32 0 12 12 0 0 1-2 23z" fill="#2f9e5f" />
    <path d="M23 22v.1M40 18v.1M34 34v.1M48 32v.1M16 35v.1" stroke="#ffb0a0" stroke-width="5" />
  </>
);

const boat = (
  <>
    <path d="M34 4q18 14 20 36H34z" fill="#fffefa" />
    <path d="M30 14Q16 24 13 40h17z" fill="#ffc53d" />
    <path d="M6 44h52l-9 12H15z" fill="#e8603c" />
    <path d="M3 58q5-5 10 0t10 0 10 0 10 0 10 0 8-1" fill="none" stroke="#fff" stroke-width="3" />
  </>
);

const mountain = (
  <>
    <path d="M26 58l20-36 18 36z" fill="#8a6be0" />
    <path d="M0 58L25 8l26 50z" fill="#6a4bc4" />
    <path d="M25 8l10 19-6-3-4 6-4-6-5 2z" fill="#fffefa" />
  </>
);

const balloon = (
  <>
    <path d="M25 44l3 11h8l3-11" fill="none" stroke="#96603c" stroke-width="1.5" />
    <path d="M25 45C0 24 14 2 32 2s32 22 7 43z" fill="#fffefa" />
    <path d="M29 45C17 24 24 2 32 2s15 22 3 43z" fill="#e8507f" />
    <rect x="26" y="53" width="12" height="9" rx="3" fill="#96603c" />
  </>
);

const castle = (
  <>
    <path d="M6 60V28h14v12h4V22h16v18h4V28h14v32z" fill="#fffefa" />
    <path d="M3 29l10-15 10 15zM21 23L32 4l11 19zM41 29l10-15 10 15z" fill="#e8603c" />
    <path
      d="M27 60v-9a5 5 0 0 1 10 0v9zM11 35h4v7h-4zM49 35h4v7h-4zM30 28h4v7h-4z"
      fill="#6a4bc4"
    />
  </>
);

const lands = [
  { hue: "leaf", picture: tree },
  { hue: "sky", picture: boat },
  { hue: "grape", picture: mountain },
  { hue: "rose", picture: balloon },
  { hue: "amber", picture: castle },
] as const satisfies { hue: Hue; picture: unknown }[];

const lessonsInLand = 3;

export const landAt = (stop: number) =>
  lands[Math.floor(stop / lessonsInLand) % lands.length] ?? lands[0];

export function Scenery({ stop }: { stop: number }) {
  return (
    <>
      {["near", "far", "across"].map((place) => (
        <svg key={place} class={`path-scenery ${place}`} viewBox="0 0 64 64" aria-hidden="true">
          {landAt(stop).picture}
        </svg>
      ))}
    </>
  );
}
