import { memo } from "../controls";
import type { AppPlayer, TableNotice } from "../protocol";
import { preferences } from "../shell";
import { hats } from "./hats";
import "./owl.css";

export type OwlMood = TableNotice["tone"] | "asleep";

const ink = "#38264a";

/** The left eye, which is mirrored. */
function Eye({ mood }: { mood: OwlMood }) {
  if (mood === "right") return <path class="owl-line" d="M27 44q7-11 14 0" />;
  if (mood === "asleep") return <path class="owl-line" d="M27 41q7 8 14 0" />;
  return (
    <>
      <g class="owl-pupil">
        <circle cx="35.5" cy="42" r="7" fill={ink} />
        <circle cx="37.5" cy="39.5" r="2.4" fill="#fff" />
      </g>
      {mood === "wrong" && <path class="owl-line" d="M25 31l14-6" />}
    </>
  );
}

const Drawn = memo(({ mood, hat }: Required<OwlProps>) => {
  const half = (
    <>
      <path d="M33 92a4 4 0 0 1 1-8h8a4 4 0 0 1 1 8z" fill="#ffb02e" />
      <path class="owl-wing" d="M20 50C7 52 5 68 10 79c11-3 17-16 10-29" fill="#6a4bc4" />
      <path d="M48.5 20q-20 1-30-9-5 18-3 38c0 26 12 39 33 39z" fill="#8a6be0" />
    </>
  );
  const eye = (
    <>
      <circle cx="34" cy="41" r="14.5" fill="#fff6e6" />
      <Eye mood={mood} />
      <ellipse cx="24" cy="57" rx="4.5" ry="3" fill="#ff9fb2" />
    </>
  );
  const mirror = "matrix(-1 0 0 1 96 0)";
  return (
    <svg class="owl" data-mood={mood} viewBox="0 4 96 90" aria-hidden="true">
      <g>{half}</g>
      <g transform={mirror}>{half}</g>
      <ellipse cx="48" cy="73" rx="19" ry="13" fill="#d9cbff" />
      <path d="M37 71q3 4 6 0M53 71q3 4 6 0M45 78q3 4 6 0" fill="none" stroke="#8a6be0" />
      {eye}
      <g transform={mirror}>{eye}</g>
      <path d="M42 50q6-5 12 0l-6 10z" fill="#ffb02e" />
      {hats[hat]}
    </svg>
  );
});

interface OwlProps {
  mood?: OwlMood;
  /** Unless it is given, the one that the player has chosen. */
  hat?: AppPlayer["hat"];
}

/** The coach, from head to foot. It is `--owl-size` or 1em wide, and hidden from screen readers. */
export function Owl({ mood = "plain", hat = preferences.value.player?.hat ?? "none" }: OwlProps) {
  return <Drawn mood={mood} hat={hat} />;
}
