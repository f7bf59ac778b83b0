import "./stage.css";
import type { ComponentChildren } from "preact";
import { classes } from "../controls";
import type { Hue } from "../shell/ways";

interface StageProps {
  hue?: Hue;
  /** It takes the whole width of even the widest screen. */
  full?: boolean;
  children: ComponentChildren;
}

/** Fills the window, and never scrolls. It holds a `TitleBar`, and then a `Table` or a `Board`. */
export function Stage({ hue = "coral", full, children }: StageProps) {
  return <div class={classes(`stage stack snug hue-${hue}`, full && "full")}>{children}</div>;
}

/** Holds a `Mat`, and a `Console` under it, or beside it on a phone on its side. */
export function Board({ class: own, children }: { class?: string; children: ComponentChildren }) {
  return <main class={classes("board stack tight", own)}>{children}</main>;
}

/** The place for words and keys. A `roomy` one is wide enough for seven keys in a row. */
export function Console({ roomy, children }: { roomy?: boolean; children: ComponentChildren }) {
  return <div class={classes("console stack tight", roomy && "roomy")}>{children}</div>;
}
