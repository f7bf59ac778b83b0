import "./face.css";
import type { ComponentChildren } from "preact";

// Animals' heads, on a grid of 64. They are the players' faces, and the owl is the coach.

const ink = "#38264a";
const cream = "#fff6e6";
const pink = "#ff9fb2";

function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

function Eyes({ x = 22.5, y = 34 }) {
  return (
    <Mirrored>
      <circle cx={x} cy={y} r="3" fill={ink} />
      <circle cx={x + 0.9} cy={y - 1} r="1" fill="#fff" />
    </Mirrored>
  );
}

const Head = ({ fill }: { fill: string }) => (
  <ellipse cx="32" cy="37" rx="24" ry="21" fill={fill} />
);

const Line = ({ d }: { d: string }) => (
  <path d={d} fill="none" stroke={ink} stroke-width="1.7" stroke-linecap="round" />
);

function Muzzle({ nose = ink }) {
  return (
    <>
      <Line d="M32 42v3m-5 1q2.5 3.5 5-1 2.5 4.5 5 1" />
      <path d="M28.5 40q3.5-2 7 0-1 3.5-3.5 3.5t-3.5-3.5" fill={nose} />
    </>
  );
}

function Cheeks() {
  return (
    <Mirrored>
      <ellipse cx="16" cy="42" rx="4" ry="2.6" fill={pink} opacity=".75" />
    </Mirrored>
  );
}

function RoundEars({ fill, inner, x = 14, y = 18, r = 8.5 }: EarProps) {
  return (
    <Mirrored>
      <circle cx={x} cy={y} r={r} fill={fill} />
      <circle cx={x} cy={y} r={r * 0.55} fill={inner} />
    </Mirrored>
  );
}

interface EarProps {
  fill: string;
  inner: string;
  x?: number;
  y?: number;
  r?: number;
}

function PointedEars({ fill, inner }: EarProps) {
  return (
    <Mirrored>
      <path d="M9 31Q6 14 10 6q11 2 19 12z" fill={fill} />
      <path d="M13 24q-1-7 .5-12 5 2 9 7z" fill={inner} />
    </Mirrored>
  );
}

const animals = {
  fox: () => (
    <>
      <PointedEars fill="#f5803a" inner={cream} />
      <Head fill="#f5803a" />
      <path d="M8 37q16-3 24 6 8-9 24-6a24 21 0 0 1-48 0" fill={cream} />
      <Eyes y={33} />
      <Cheeks />
      <Muzzle />
    </>
  ),
  panda: () => (
    <>
      <RoundEars fill={ink} inner={ink} />
      <Head fill="#fff" />
      <Mirrored>
        <ellipse cx="21.5" cy="34.5" rx="6" ry="7.5" fill={ink} transform="rotate(25 21.5 34.5)" />
        <circle cx="22.5" cy="34" r="3.8" fill="#fff" />
      </Mirrored>
      <Eyes />
      <Muzzle />
    </>
  ),
  cat: () => (
    <>
      <PointedEars fill="#b4b0cf" inner={pink} />
      <Head fill="#b4b0cf" />
      <ellipse cx="32" cy="46" rx="11" ry="8" fill={cream} />
      <Mirrored>
        <Line d="M5 40l10 2M6 48l9-2" />
      </Mirrored>
      <Eyes />
      <Muzzle nose="#e8607f" />
    </>
  ),
  rabbit: () => (
    <>
      <Mirrored>
        <ellipse cx="21" cy="16" rx="7" ry="15" fill="#fff" />
        <ellipse cx="21" cy="15" rx="3.3" ry="10" fill={pink} />
      </Mirrored>
      <ellipse cx="32" cy="40" rx="22" ry="18" fill="#fff" />
      <Eyes y={36} />
      <Cheeks />
      <Muzzle nose="#e8607f" />
    </>
  ),
  bear: () => (
    <>
      <RoundEars fill="#b9784a" inner="#f0c99a" />
      <Head fill="#b9784a" />
      <ellipse cx="32" cy="45" rx="11" ry="9" fill="#f7dcb7" />
      <Eyes y={33} />
      <Muzzle />
    </>
  ),
  frog: () => (
    <>
      <ellipse cx="32" cy="39" rx="26" ry="18" fill="#5fbf56" />
      <RoundEars fill="#5fbf56" inner="#fff" x={19} y={22} r={10.5} />
      <Eyes x={19.5} y={22} />
      <Cheeks />
      <Line d="M22 42q10 10 20 0" />
    </>
  ),
  lion: () => (
    <>
      <circle
        cx="32"
        cy="35"
        r="24"
        fill="#c9652b"
        stroke="#c9652b"
        stroke-width="13"
        stroke-linecap="round"
        stroke-dasharray="0 10.77"
      />
      <RoundEars fill="#ffc857" inner="#e8973a" x={17} y={21} r={5.5} />
      <ellipse cx="32" cy="37" rx="19.5" ry="18" fill="#ffc857" />
      <ellipse cx="32" cy="45.5" rx="9.5" ry="7" fill={cream} />
      <Eyes x={24} />
      <Muzzle />
    </>
  ),
  pig: () => (
    <>
      <PointedEars fill="#ff9db0" inner="#f0718f" />
      <Head fill="#ffbcc8" />
      <ellipse cx="32" cy="43" rx="9" ry="6.5" fill="#f0819b" />
      <Line d="M29 42v2M35 42v2" />
      <Eyes y={33} />
    </>
  ),
  owl: () => (
    <>
      <path d="M9 10q8 6 23 5 15 1 23-5 3 14 1 27a24 21 0 0 1-48 0q-2-13 1-27" fill="#8a6be0" />
      <Mirrored>
        <circle cx="21.5" cy="33" r="11" fill={cream} />
        <circle cx="22.5" cy="33" r="5.6" fill={ink} />
        <circle cx="24.3" cy="31" r="1.9" fill="#fff" />
      </Mirrored>
      <path d="M27.5 41q4.5-4 9 0L32 49z" fill="#ffb02e" />
      <path
        d="M19 50q3 4 6 0M29 53q3 4 6 0M39 50q3 4 6 0"
        fill="none"
        stroke="#cdbaff"
        stroke-width="1.7"
      />
    </>
  ),
  penguin: () => (
    <>
      <circle cx="32" cy="34" r="24" fill="#3d4a78" />
      <path d="M32 30c-5-13-20-9-20 7 0 13 9 20 20 20s20-7 20-20c0-16-15-20-20-7" fill="#fff" />
      <Eyes />
      <Cheeks />
      <path d="M26 41q6-5 12 0-6 9-12 0" fill="#ff9f2e" />
    </>
  ),
  monkey: () => (
    <>
      <RoundEars fill="#96603c" inner="#f7cfa5" x={9} y={36} r={8} />
      <circle cx="32" cy="35" r="22" fill="#96603c" />
      <path d="M32 27c-7-10-21-2-15 11-4 23 34 23 30 0 6-13-8-21-15-11" fill="#f7cfa5" />
      <Eyes x={24} />
      <Line d="M30 40.5v.3M34 40.5v.3M25 45q7 7 14 0" />
    </>
  ),
  koala: () => (
    <>
      <RoundEars fill="#9aa5b8" inner="#f3dfe6" x={12} y={23} r={11.5} />
      <ellipse cx="32" cy="37" rx="22" ry="20" fill="#aab4c6" />
      <Eyes x={21} y={35} />
      <rect x="27" y="33" width="10" height="14" rx="5" fill={ink} />
      <Line d="M28 50.5q4 2.5 8 0" />
    </>
  ),
  chick: () => (
    <>
      <path d="M32 16q-8-6-5-11 4 2 5 7 2-8 7-8 1 7-7 12" fill="#ffb02e" />
      <circle cx="32" cy="36" r="23" fill="#ffdf5e" />
      <Eyes />
      <Cheeks />
      <path d="M26 41l6-4 6 4-6 6z" fill="#f5803a" />
    </>
  ),
  tiger: () => (
    <>
      <RoundEars fill="#ff9f2e" inner={cream} />
      <Head fill="#ff9f2e" />
      <ellipse cx="32" cy="46" rx="12" ry="9" fill={cream} />
      <Mirrored>
        <path
          d="M8 33l9 3-9 2zM9 42l8 1-6 4zM26 21h7v2h-7zM28 26h5v2h-5zM31 17h2v13h-2z"
          fill={ink}
        />
      </Mirrored>
      <Eyes />
      <Muzzle />
    </>
  ),
  octopus: () => (
    <>
      <Mirrored>
        <path
          d="M18 42q-2 12-11 8M27 45q0 14-9 13"
          fill="none"
          stroke="#ff7fa6"
          stroke-width="7"
          stroke-linecap="round"
        />
      </Mirrored>
      <ellipse cx="32" cy="28" rx="22" ry="21" fill="#ff7fa6" />
      <Eyes y={31} />
      <Line d="M27 38q5 5 10 0" />
    </>
  ),
  unicorn: () => (
    <>
      <PointedEars fill="#fff" inner={pink} />
      <Head fill="#fff" />
      <path d="M14 25q16-18 36-2-12 7-20-1-6 7-16 3" fill="#ff7fa6" />
      <path d="M27 20l5-21 5 21z" fill="#ffc53d" />
      <ellipse cx="32" cy="48" rx="14" ry="9" fill="#ffe1ea" />
      <Eyes />
      <Line d="M27 47v1M37 47v1" />
    </>
  ),
  dragon: () => (
    <>
      <Mirrored>
        <path d="M15 24q-6-10-2-19 3 9 12 12zM10 32l-8 3 8 8z" fill="#ffc53d" />
      </Mirrored>
      <Head fill="#3fae5a" />
      <ellipse cx="32" cy="46" rx="15" ry="10" fill="#b4ea9a" />
      <Eyes y={31} />
      <Line d="M27 42v1M37 42v1M25 48q7 5 14 0" />
    </>
  ),
  robot: () => (
    <>
      <path d="M31 8h2v10h-2zM4 30h56v14H4z" fill="#6c7a96" />
      <circle cx="32" cy="7" r="4" fill="#e8484f" />
      <rect x="9" y="17" width="46" height="40" rx="11" fill="#d5deed" />
      <rect x="14" y="25" width="36" height="16" rx="8" fill="#8fe3dc" />
      <Eyes y={33} />
      <Line d="M24 49h16M28 47v4M36 47v4" />
    </>
  ),
};

const grounds = ["sky", "leaf", "accent", "grape", "leaf", "rose"];

/** It is `--face-size` or 2em wide, and hidden from screen readers. */
export function Face({ face }: { face: keyof typeof animals }) {
  const Animal = animals[face];
  const ground = grounds[Object.keys(animals).indexOf(face) % grounds.length];
  return (
    <svg class="face" viewBox="-8 -8 80 80" aria-hidden="true">
      <circle cx="32" cy="32" r="40" fill={`var(--${ground})`} />
      <Animal />
    </svg>
  );
}
