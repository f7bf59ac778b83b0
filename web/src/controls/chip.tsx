import "./chip.css";
import type { ComponentChildren } from "preact";
import type { Hue } from "../shell/ways";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";

interface ChipProps {
  tone?: "good" | "bad" | "warn" | "info" | "sunken";
  hue?: Hue | "gold";
  role?: "img" | "status" | "timer";
  /** What a screen reader says in place of its content. */
  label?: string;
  children: ComponentChildren;
}

/** A short fact on a pill. `--chip-size` sets the size of its text. */
export function Chip({ tone, hue, label, ...attributes }: ChipProps) {
  const shared = { ...attributes, "aria-label": label, "data-tone": tone };
  return <span class={classes("chip", hue && `hue-${hue}`)} {...shared} />;
}

/** A chip with room for a finger round it. With `href` it is a link. */
export function ChipButton(props: {
  href?: string;
  onClick?(): void;
  children: ComponentChildren;
}) {
  const { children, ...attributes } = props;
  const Tag = props.href ? "a" : "button";
  return (
    <Tag class="chip-button" {...attributes}>
      <Chip>{children}</Chip>
    </Tag>
  );
}

const fills: Partial<Record<IconName, "gold" | "coral">> = { star: "gold", flame: "coral" };

interface TallyProps {
  icon: IconName;
  count: number | string;
  /** The count in words. */
  label: string;
  title?: string;
}

/** A chip with a count, which pops whenever the count changes. */
export function Tally({ icon, count, label, title = label }: TallyProps) {
  return (
    <span key={count} class="chip score" role="img" aria-label={label} title={title}>
      <Icon name={icon} filled={fills[icon]} /> {count}
    </span>
  );
}
