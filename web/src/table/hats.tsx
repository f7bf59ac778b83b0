import type { VNode } from "preact";
import type { AppPlayer } from "../protocol";

/** On the owl's own grid, where the top of its head is at 48, 20. */
export const hats: Record<AppPlayer["hat"], VNode | null> = {
  none: null,
  party: (
    <g transform="rotate(10 48 22)">
      <path d="M34 23L48-6l14 29q-14 6-28 0" fill="#ff6f91" />
      <path d="M43 6l12 5M39 15l20 6" stroke="#ffe08a" stroke-width="3" />
      <circle cx="48" cy="-6" r="4.5" fill="#ffc53d" />
    </g>
  ),
  straw: (
    <>
      <ellipse cx="48" cy="20" rx="38" ry="7" fill="#f2c261" />
      <path d="M30 20c-1-24 37-24 36 0q-18 5-36 0" fill="#ffdf8a" />
      <path d="M31 17q17 5 34 0" fill="none" stroke="#e8484f" stroke-width="5" />
      <circle cx="61" cy="16" r="3.5" fill="#ffc53d" stroke="#fff" stroke-width="4" />
    </>
  ),
  pirate: (
    <>
      <path
        d="M10 20Q24 16 30 5q18-14 36 0 6 11 20 15-38 10-76 0"
        fill="#2b2140"
        stroke="#ffc53d"
      />
      <path d="M41 19l14-4M41 15l14 4" stroke="#fff" />
      <circle cx="48" cy="8" r="5" fill="#fff" />
      <path d="M46 8v.1M50 8v.1" stroke="#2b2140" />
    </>
  ),
  chef: (
    <path
      d="M33 24V12a9 9 0 1 1 5-15 12 12 0 0 1 20 0 9 9 0 1 1 5 15v12q-15 3-30 0zM33 17q15 3 30 0"
      fill="#fff"
      stroke="#cbbfe3"
      stroke-width="1.5"
    />
  ),
  wizard: (
    <>
      <ellipse cx="48" cy="21" rx="33" ry="6" fill="#27408f" />
      <path d="M31 21Q39-2 50-9q9 0 16 8-7-2-9 0l8 22q-17 5-34 0" fill="#3556b8" />
      <path d="M47 5l2 4 5 1-4 3 1 5-4-2-4 2 1-5-4-3 5-1z" fill="#ffc53d" />
    </>
  ),
  helmet: (
    <>
      <ellipse
        cx="48"
        cy="35"
        rx="41"
        ry="33"
        fill="#a6e3ff40"
        stroke="#8fb8d9"
        stroke-width="2.5"
      />
      <path d="M19 21q6-9 16-12M66 5l5-10" fill="none" stroke="#dceeff" stroke-width="3" />
      <path d="M22 62q26 14 52 0" fill="none" stroke="#e8603c" stroke-width="6" />
      <circle cx="71" cy="-5" r="3.5" fill="#e8484f" />
    </>
  ),
  crown: (
    <>
      <path
        d="M31 23L27 1l12 9 9-14 9 14 12-9-4 22q-17 4-34 0"
        fill="#ffc53d"
        stroke="#d9930b"
        stroke-linejoin="round"
      />
      <path d="M38 17v.1M58 17v.1" stroke="#3a8fd6" stroke-width="4.5" />
      <path d="M48 16v.1" stroke="#e8484f" stroke-width="7" />
    </>
  ),
};
