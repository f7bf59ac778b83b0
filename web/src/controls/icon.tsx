import "./icon.css";
import { classes } from "./classes";
import { memo } from "./memo";

/** Strokes on a grid of 24. */
const paths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M6 9l6 6 6-6",
  up: "M6 15l6-6 6 6",
  arrow: "M4 12h15M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  times: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  divide: "M5 12h14M12 6v.1M12 18v.1",
  equals: "M5 9h14M5 15h14",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  stop: "M6 6h12v12H6z",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11.5v5M12 7.8v.1",
  warning: "M12 4l9 16H3zM12 10.5v3.5M12 17v.1",
  hint: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20.5h4",
  undo: "M8 4L4 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11H9",
  again: "M19.5 13a7.5 7.5 0 1 1-2.5-6.6L19.5 9M19.5 4v5h-5",
  backspace: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  impossible: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M6 18L18 6",
  skip: "M5 6l8 6-8 6zM18 6v12",
  cards: "M10 4h10v14H10zM6.5 7L3 8l3.5 13 7-1.8",
  keypad: "M5 3h14v18H5zM9 7.5h6M9 12.5v.1M15 12.5v.1M9 17v.1M15 17v.1",
  merge: "M2 12h7M6 8l4 4-4 4M22 12h-7M18 8l-4 4 4 4",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  file: "M6 3h8l5 5v13H6zM10 12h5M10 16h5",
  marking: "M6 3h8l5 5v13H6zM9.5 14l2 2 4-5",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  stacks: "M3 20h7v-9H3zM3 15.5h7M14 20h7V5h-7zM14 15h7M14 10h7",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  chart: "M5 20v-7M12 20V4M19 20V9",
  player: "M12 4a4 4 0 1 0 .01 0M4.5 20.5c1-7.3 14-7.3 15 0",
  players:
    "M9 5a3.5 3.5 0 1 0 .01 0M2.5 20c1-6.5 12-6.5 13 0M16 5.3a3.5 3.5 0 0 1 0 6.4M18.5 15.5c1.6.9 2.7 2.4 3 4.5",
  school: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
  path: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  clock: "M12 5.5a8 8 0 1 0 .01 0M12 9.5v4l2.5 1.5M9.5 2h5",
  calendar: "M4 6h16v15H4zM8 3v5M16 3v5M9 14.5l2 2 4-4.5",
  bolt: "M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z",
  target: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  flame:
    "M12 2.5c1 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2 1-4 2.5-5 .3 1.3 1 2 2 2.3C9.5 9 10 5 12 2.5",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5.5 4 5.5M17 6h3.5c0 4-1.5 5.5-4 5.5M12 15v5M8 20.5h8",
  medal: "M12 3a6 6 0 1 0 .01 0M8.5 14L7 21.5l5-2.5 5 2.5-1.5-7.5",
  lock: "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M19 6c3.3 3.3 3.3 8.7 0 12",
  mute: "M3 9v6h4l5 4V5L7 9zM16.5 9.5l5 5M21.5 9.5l-5 5",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

export type IconName = keyof typeof paths;

interface IconProps {
  name: IconName;
  /** With the text's colour, or with a hue. */
  filled?: boolean | "gold" | "coral";
}

/**
 * Hidden from screen readers. It takes the text's size and colour, unless `--icon-size`,
 * `--icon-stroke` or `--icon-line` says otherwise.
 */
export const Icon = memo(({ name, filled }: IconProps) => {
  const look = classes(
    "icon",
    filled && "filled",
    typeof filled === "string" && `tinted hue-${filled}`,
  );
  return (
    <svg class={look} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
});
