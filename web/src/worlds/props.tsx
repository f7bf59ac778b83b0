// The things that stand, swim and fly in the worlds. Each is drawn on a grid of 64, with its foot
// near the lower edge.

const ink = "#38264a";
const white = "#fffefa";
const wood = "#96603c";
const gold = "#ffc53d";
const red = "#e8603c";

const Fill = ({ d, with: fill }: { d: string; with: string }) => <path d={d} fill={fill} />;

/** A line of no length is a dot. */
const Line = ({ d, with: stroke, wide }: { d: string; with: string; wide: number }) => (
  <path d={d} fill="none" stroke={stroke} stroke-width={wide} />
);

export const tree = (
  <>
    <Fill d="M29 40h6v22h-6z" with={wood} />
    <Fill d="M18 45a12 12 0 0 1-2-23 16 16 0 0 1 32 0 12 12 0 0 1-2 23z" with="#2f9e5f" />
    <Line d="M23 22v.1M40 18v.1M34 34v.1M48 32v.1M16 35v.1" with="#ff8f7a" wide={5} />
  </>
);

export const flower = (
  <>
    <Line d="M32 62V34" with="#27834e" wide={3} />
    <Fill d="M32 56q-14 1-15-12 13-1 15 12M32 52q13 0 14-11-12-1-14 11" with="#27834e" />
    <Line d="M32 16v.1M41.5 23v.1M38 34v.1M26 34v.1M22.5 23v.1" with={white} wide={12} />
    <Line d="M32 26v.1" with={gold} wide={12} />
  </>
);

export const sheep = (
  <>
    <Line d="M22 48v12M40 48v12" with={ink} wide={4} />
    <Line
      d="M15 38v.1M22 30v.1M33 29v.1M42 36v.1M38 45v.1M24 45v.1M30 38v.1"
      with={white}
      wide={17}
    />
    <ellipse cx="51" cy="33" rx="8" ry="9.5" fill="#5d4a70" />
    <Line d="M44 29l-5 3M58 29l4 3" with="#5d4a70" wide={4} />
    <Line d="M47 24v.1M54 24v.1" with={white} wide={8} />
    <Line d="M48 33v.1M54 33v.1" with={white} wide={2.6} />
  </>
);

export const bee = (
  <>
    <Line d="M27 26l-4-9M35 26l3-10" with="#ffffffd0" wide={11} />
    <ellipse cx="32" cy="37" rx="17" ry="12" fill={gold} />
    <Line d="M24 28.5v17M33 27v20" with={ink} wide={4} />
    <Line d="M43 34v.1M15 37h-4" with={ink} wide={3} />
  </>
);

export const windmill = (
  <>
    <Fill d="M20 63l5-37h14l5 37z" with={white} />
    <Fill d="M22 27q10-18 20 0zM28 63v-8a4 4 0 0 1 8 0v8z" with={red} />
    <Fill
      d="M32 23L16 5l-5 5 14 13zl18-16 5 5-16 15zl16 18 5-5-14-13zl-18 16-5-5 16-15z"
      with="#ffe4a5"
    />
    <Line d="M16 5l32 36M50 7L14 39" with={wood} wide={1.6} />
    <Line d="M32 23v.1" with={wood} wide={5} />
  </>
);

export const pine = (
  <>
    <Fill d="M29 50h6v13h-6z" with={wood} />
    <Fill d="M32 2l12 17h-6l12 17h-7l12 17H9l12-17h-7l12-17h-6z" with="#1b7f66" />
    <Fill d="M32 2l12 17h-6l12 17h-7l12 17H32z" with="#146553" />
  </>
);

export const mushroom = (
  <>
    <Fill d="M26 40h12l3 22H23z" with="#fff1d6" />
    <Fill d="M8 42c0-32 48-32 48 0q-24 6-48 0" with="#e8484f" />
    <Line d="M19 34v.1M31 26v.1M44 33v.1M32 38v.1" with={white} wide={6} />
  </>
);

export const snail = (
  <>
    <Line d="M8 58h36q7 0 7-16" with="#ffdca8" wide={9} />
    <Line d="M49 39l-2-8M53 39l3-8" with="#ffdca8" wide={2.5} />
    <circle cx="27" cy="41" r="15" fill="#f5803a" />
    <Line d="M27 42a3 3 0 1 0-3-3 6 6 0 0 0 12 1 9 9 0 0 0-18-2" with="#b3501c" wide={2} />
    <Line d="M52 43v.1" with={ink} wide={2.6} />
  </>
);

export const butterfly = (
  <>
    <Fill
      d="M32 33C22 8 2 20 16 34 6 48 26 54 32 36c6 18 26 12 16-2C62 20 42 8 32 33"
      with="#ff9cc2"
    />
    <Line d="M20 26v.1M44 26v.1" with={white} wide={6} />
    <Line d="M32 27v16" with={ink} wide={3.5} />
  </>
);

export const toadstoolHouse = (
  <>
    <Fill d="M18 30h28l4 33H14z" with="#fff1d6" />
    <Fill d="M45 8h6v14h-6zM26 63V51a6 6 0 0 1 12 0v12z" with={wood} />
    <Fill d="M2 33C2-5 62-5 62 33q-30 7-60 0" with="#e8484f" />
    <Line d="M14 24v.1M27 13v.1M43 17v.1M32 27v.1M52 28v.1" with={white} wide={7} />
    <Line d="M21.5 43v.1M42.5 43v.1" with={gold} wide={6} />
  </>
);

export const fish = (
  <>
    <Fill d="M20 38L5 26q4 12 0 24zM28 28l8-9 6 9z" with={red} />
    <ellipse cx="37" cy="38" rx="21" ry="13" fill="#ff9f2e" />
    <Line d="M28 28q-3 10 0 20M40 27q-3 11 0 22" with={white} wide={3.5} />
    <Line d="M50 35v.1" with={ink} wide={4} />
  </>
);

export const coral = (
  <Line
    d="M32 60V16M32 50q-16-1-16-22M16 38q-8-2-8-9M32 42q15-1 15-21M46 34q9 0 9-8M32 28q-7-2-8-11"
    with="#ff6f91"
    wide={6.5}
  />
);

export const seaweed = (
  <Line
    d="M21 61q-8-9 0-18t0-18M33 61q8-9 0-18t0-18 0-17M45 61q-7-7 0-14t0-14"
    with="#169a7c"
    wide={5.5}
  />
);

export const crab = (
  <>
    <Line
      d="M18 52l-8 7M46 52l8 7M23 55l-4 6M41 55l4 6M19 45l-8-8M45 45l8-8M27 41v-7M37 41v-7"
      with={red}
      wide={3}
    />
    <Fill d="M9 31l-3-8a8 8 0 1 0 8 1zM55 31l3-8a8 8 0 1 1-8 1z" with={red} />
    <ellipse cx="32" cy="48" rx="16" ry="10" fill={red} />
    <Line d="M27 33v.1M37 33v.1" with={white} wide={7} />
    <Line d="M27 33v.1M37 33v.1M28 48q4 4 8 0" with={ink} wide={2.4} />
  </>
);

export const whale = (
  <>
    <Line d="M24 19q0-12-8-10M24 19q0-12 8-10" with={white} wide={2.5} />
    <Fill
      d="M2 40c0-25 38-23 44-3q6 1 6-7-7-2-6-10 6 0 8 5 3-5 9-4 1 8-6 10C58 66 2 66 2 40"
      with="#3556b8"
    />
    <Fill d="M3 45q22 6 42 6C33 61 8 60 3 45" with="#dceeff" />
    <Line d="M15 38v.1" with={white} wide={4.5} />
    <Line d="M28 47l5 6" with="#27408f" wide={5} />
  </>
);

export const cactus = (
  <>
    <Line d="M32 58V14" with="#2f9e5f" wide={12} />
    <Line d="M30 44q-15 1-15-16M34 37q15 1 15-15" with="#2f9e5f" wide={8} />
    <Line d="M32 8v.1" with="#ff6f91" wide={7} />
    <Line d="M30 20v4M34 32v4M30 48v4" with="#c8f2cf" wide={1.5} />
  </>
);

export const camel = (
  <>
    <Line d="M13 42v19M19 44v17M36 44v17M41 42v19M9 37l-3 9" with="#a5622c" wide={3.5} />
    <Fill d="M8 41q1-19 9-19 4 0 7 8 3-8 7-8 7 0 11 19-1 7-17 7T8 41" with="#b9743a" />
    <Line d="M40 40q10 1 10-22h7" with="#b9743a" wide={7} />
    <Fill d="M19 28h10l1 13H18z" with="#e8484f" />
    <Line d="M52 17v.1" with={ink} wide={2} />
  </>
);

export const palm = (
  <>
    <Line d="M28 61q0-24 6-40" with={wood} wide={5} />
    <Fill
      d="M34 21Q16 12 7 30q14-8 27-9Q26 3 12 9q14 3 22 12Q40 1 55 8q-14 4-21 13 19-7 26 12-13-10-26-12"
      with="#2f9e5f"
    />
    <Line d="M30 25v.1M37 26v.1" with="#6b3f22" wide={5.5} />
  </>
);

export const kite = (
  <>
    <Line d="M26 42q2 10-8 10t-10 9" with={white} wide={1.5} />
    <Fill d="M42 4l8 22-24 16-2-28z" with="#e8484f" />
    <Fill d="M42 4l-6 16 14 6zM24 14l12 6-10 22z" with={white} />
  </>
);

export const pyramids = (
  <>
    <Fill d="M32 60l17-30 15 30z" with="#ffdf8a" />
    <Fill d="M0 62l26-50 28 50z" with="#ffe9ad" />
    <Fill d="M26 12l28 50H34zM49 30l15 30H53l-3-6z" with="#cf7f2c" />
    <Line d="M14 38h9M20 46h9M8 52h7M21 29h6" with="#e8b55a" wide={1.2} />
    <Fill d="M18 62v-6a3.5 3.5 0 0 1 7 0v6z" with="#6b3f22" />
  </>
);

export const crystal = (
  <>
    <Fill d="M26 62L9 40l1-10 10 3 10 20zM38 62l16-17v-9l-9 2-11 18z" with="#8a6be0" />
    <Fill d="M26 62l-3-36 9-12 9 12-3 36z" with="#cdbaff" />
    <Fill d="M32 14l9 12-3 36h-6z" with="#a689f2" />
  </>
);

export const egg = (
  <>
    <Fill d="M17 46c0-36 30-36 30 0 0 17-30 17-30 0" with={white} />
    <Line d="M27 31v.1M39 38v.1M25 44v.1M35 49v.1" with="#5fbf56" wide={5.5} />
    <Line d="M12 53q20 11 40 0M15 58q17 7 34 0" with={wood} wide={4} />
  </>
);

export const campfire = (
  <>
    <Line d="M14 60l36-8M14 52l36 8" with="#6b3f22" wide={6} />
    <Fill d="M32 12c2 12 15 16 15 28a15 14 0 0 1-30 0q0-8 6-13 1 5 4 6-1-13 5-21" with="#d92b45" />
    <Fill d="M32 32c2 5 8 7 8 13a8 8 0 0 1-16 0c0-5 6-7 8-13" with={gold} />
  </>
);

export const dragon = (
  <>
    <Fill d="M34 36L26 6q-4 10-14 10 4 8-2 14z" with="#ffd76a" />
    <Line d="M3 36q4 12 16 8" with="#3fae5a" wide={4} />
    <Line d="M21 43h14q8-2 9-15" with="#3fae5a" wide={13} />
    <Line d="M45 25l10 2" with="#3fae5a" wide={11} />
    <Line d="M23 48l-2 7M35 48v7" with="#3fae5a" wide={4} />
    <Fill d="M39 22l-2-9 7 6zM45 19l1-8 4 8z" with={gold} />
    <Line d="M48 24v.1" with={ink} wide={3} />
  </>
);

export const volcano = (
  <>
    <Line d="M30 12v.1M38 7v.1M47 6v.1" with="#fff1e6" wide={10} />
    <Fill d="M0 63q19-16 24-42h16q5 26 24 42z" with="#6b3a5c" />
    <Fill d="M34 21h6q5 26 24 42H42q-7-20-8-42" with="#542c4b" />
    <Fill d="M24 20q8-4 16 0l4 15q-3 4-5-2-1 13-5 10-2-1-2-10-3 8-6-1-2 6-6 2z" with="#ffb02e" />
  </>
);

export const cloud = (
  <Fill d="M14 52a10 10 0 0 1 0-20 16 16 0 0 1 31-4 12 12 0 1 1 4 24z" with={white} />
);

export const rainbow = (
  <>
    <Line d="M9 52a23 23 0 0 1 46 0" with="#e8484f" wide={5} />
    <Line d="M14 52a18 18 0 0 1 36 0" with="#ffe08a" wide={5} />
    <Line d="M19 52a13 13 0 0 1 26 0" with="#4aa8f0" wide={5} />
    <Line d="M8 55h12M14 51v.1M44 55h12M50 51v.1" with={white} wide={11} />
  </>
);

export const balloon = (
  <>
    <Line d="M25 44l3 11h8l3-11" with={wood} wide={1.5} />
    <Fill d="M25 45C0 24 14 2 32 2s32 22 7 43z" with="#8a6be0" />
    <Fill d="M29 45C17 24 24 2 32 2s15 22 3 43z" with="#ffe08a" />
    <rect x="26" y="53" width="12" height="9" rx="3" fill={wood} />
  </>
);

export const dove = (
  <>
    <Fill d="M4 34l12 2Q14 14 20 10q14 8 18 20 6-12 15-3l-1 8C48 52 22 54 4 34" with={white} />
    <Fill d="M52 27l8 4-8 3z" with="#ff9f2e" />
    <Line d="M47 29v.1" with={ink} wide={2.6} />
  </>
);

export const castle = (
  <>
    <Fill d="M6 60V28h14v12h4V22h16v18h4V28h14v32z" with={white} />
    <Fill d="M3 29l10-15 10 15zM21 23L32 6l11 17zM41 29l10-15 10 15z" with="#8a6be0" />
    <Fill d="M31.5 0l9 3-8 3v2h-1z" with="#e8484f" />
    <Fill
      d="M27 60v-9a5 5 0 0 1 10 0v9zM11 35h4v7h-4zM49 35h4v7h-4zM30 28h4v7h-4z"
      with="#ffb02e"
    />
    <Line d="M6 59v.1M15 60v.1M23 62v.1M41 62v.1M49 60v.1M58 59v.1" with="#ffe9f2" wide={11} />
  </>
);

export const planet = (
  <>
    <circle cx="32" cy="34" r="16" fill="#ff9f5a" />
    <Line d="M21 26q10 2 20-3" with="#ffd08a" wide={3} />
    <Line d="M17 34C-8 48 18 50 38 42s34-20 8-16" with="#ffe9ad" wide={3.5} />
  </>
);

export const saucer = (
  <>
    <Fill d="M24 42l-8 20h32l-8-20z" with="#fff3c470" />
    <circle cx="32" cy="29" r="12" fill="#a6f0ea" />
    <ellipse cx="32" cy="37" rx="26" ry="8" fill="#e8507f" />
    <Line d="M17 37v.1M32 40v.1M47 37v.1" with={gold} wide={4.5} />
  </>
);

export const alien = (
  <>
    <Line
      d="M26 30l-5-12M38 30l5-12M26 52v8M38 52v8M19 44l-8-7M45 44l7 5"
      with="#3fae5a"
      wide={3.5}
    />
    <Line d="M21 17v.1M43 17v.1" with={gold} wide={7} />
    <Line d="M32 39v3" with="#5fcf66" wide={28} />
    <Line d="M32 37v.1" with={white} wide={13} />
    <Line d="M33 37v.1" with={ink} wide={5.5} />
    <Line d="M27 48q5 4 10 0" with={ink} wide={1.8} />
  </>
);

export const crater = (
  <>
    <ellipse cx="32" cy="52" rx="24" ry="9" fill="#dccfff" />
    <ellipse cx="32" cy="51" rx="17" ry="5" fill="#6a4bc4" />
    <Line d="M34 50V22" with={white} wide={2} />
    <Fill d="M35 21l17 6-17 7z" with={gold} />
  </>
);

export const rocket = (
  <>
    <Fill d="M27 50h10q0 8-5 13-5-5-5-13" with={gold} />
    <Fill d="M23 34q-10 7-9 21l11-7h14l11 7q1-14-9-21z" with="#e8484f" />
    <Fill d="M25 50Q15 18 32 1q17 17 7 49z" with={white} />
    <Fill d="M24.5 13Q27 6 32 1q5 5 7.5 12z" with="#e8484f" />
    <Line d="M32 25v.1" with="#3556b8" wide={11} />
    <Line d="M32 25v.1" with="#a6e3ff" wide={7} />
  </>
);

export const igloo = (
  <>
    <Fill d="M3 63a29 32 0 0 1 58 0z" with="#b9e2fa" />
    <Line
      d="M6 52h52M13 41h38M24 33v8M40 33v8M17 41v11M32 41v4M47 41v11M11 52v10M53 52v10"
      with={white}
      wide={1.4}
    />
    <Fill d="M20 63V56a12 12 0 0 1 24 0v7z" with={white} />
    <Fill d="M25 63V56a7 7 0 0 1 14 0v7z" with={gold} />
    <Line d="M32 31V16" with={wood} wide={1.6} />
    <Fill d="M33 16l12 4-12 4z" with={red} />
  </>
);

export const snowflake = (
  <Line
    d="M32 12v40M15 22l34 20M15 42l34-20M26 15l6 6 6-6M26 49l6-6 6 6M14 29l9-2-3-9M50 35l-9 2 3 9M14 35l9 2-3 9M50 29l-9-2 3-9"
    with={white}
    wide={3}
  />
);

export const snowman = (
  <>
    <Line d="M20 38L8 30M44 38l12-8" with={wood} wide={2.4} />
    <g fill={white} stroke="#9cc9ea" stroke-width="1.2">
      <circle cx="32" cy="47" r="15" />
      <circle cx="32" cy="24" r="10" />
    </g>
    <Fill d="M25 5h14v9h4v3H21v-3h4z" with={ink} />
    <Line d="M24 33q8 4 16 0M38 35l2 8" with={red} wide={4} />
    <Line d="M28 22v.1M36 22v.1M32 45v.1M32 52v.1" with={ink} wide={2.8} />
    <Fill d="M31 24l9 3-9 1z" with="#ff9f2e" />
  </>
);

export const penguin = (
  <>
    <Line d="M23 61h6M35 61h6" with="#ff9f2e" wide={4} />
    <Line d="M19 33l-8 13M45 33l8 13" with={ink} wide={6} />
    <ellipse cx="32" cy="36" rx="16" ry="24" fill={ink} />
    <ellipse cx="32" cy="44" rx="11" ry="15" fill={white} />
    <Line d="M26 23v.1M38 23v.1" with={white} wide={7} />
    <Line d="M27 23v.1M37 23v.1" with={ink} wide={3} />
    <Fill d="M28 27h8l-4 6z" with="#ff9f2e" />
  </>
);

export const thermometer = (
  <>
    <Line d="M32 10v40" with={white} wide={13} />
    <Line d="M32 53v.1" with={white} wide={21} />
    <Line d="M32 38v14" with={red} wide={5} />
    <Line d="M32 53v.1" with={red} wide={14} />
    <Line d="M27 26h10M32 14h5M32 20h5M34 32h3" with={ink} wide={1.6} />
  </>
);
