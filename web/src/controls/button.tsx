import "./button.css";
import type { ComponentChildren } from "preact";
import type { Hue } from "../shell/ways";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  /** A screen has at most one primary button. `paper` is for a card's rank, and `key` for a sign. */
  kind?: "primary" | "plain" | "quiet" | "danger" | "paper" | "key";
  size?: "small" | "large";
  hue?: Hue;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link, like `#/solver`. */
  href?: string;
  /** A `picture` only looks like a button, for use inside a link. */
  type?: "button" | "submit" | "picture";
  disabled?: boolean;
  autofocus?: boolean;
  /** It is meant to be tapped several times quickly, so a double tap counts twice. */
  repeats?: boolean;
  /** A hint's pointer, which is drawn over the button and lights it up. */
  pointer?: ComponentChildren;
  onClick?: () => void;
  children?: ComponentChildren;
}

/** `aria-` and `data-` attributes are passed on. */
export function Button(props: ButtonProps) {
  const { kind, size, hue, icon, label, href, type = "button", disabled, ...others } = props;
  const { repeats, pointer, onClick, children, ...attributes } = others;
  const shared = {
    ...attributes,
    class: classes(
      "button raised",
      kind,
      size,
      hue && `hued hue-${hue}`,
      !children && "icon-only",
      Boolean(pointer) && "pointed-at",
    ),
    "aria-label": label,
    title: label,
    "data-repeats": repeats || undefined,
    onClick: () => onClick?.(),
    children: (
      <>
        {icon && <Icon name={icon} filled={type === "picture"} />}
        {children && <span>{children}</span>}
        {pointer}
      </>
    ),
  };
  if (type === "picture") return <span {...shared} />;
  return href ? (
    <a href={href} {...shared} />
  ) : (
    <button type={type} disabled={disabled} {...shared} />
  );
}

/** Buttons that share a row's width, at least `--key` tall. `helpers` are small and quiet. */
export function ButtonRow(props: { helpers?: boolean; children: ComponentChildren }) {
  const { helpers, ...attributes } = props;
  return <div class={classes("key-row", helpers && "helpers")} {...attributes} />;
}
