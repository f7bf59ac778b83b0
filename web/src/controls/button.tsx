import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  /** A screen has at most one primary button. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link, like `#/solver`. */
  href?: string;
  type?: "button" | "submit";
  disabled?: boolean;
  autofocus?: boolean;
  /** It is meant to be tapped several times quickly, so a double tap counts twice. */
  repeats?: boolean;
  class?: string | false;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", large, icon, label, href, type = "button", children } = props;
  const shared = {
    class: classes("button", kind, large && "large", !children && "icon-only", props.class),
    "aria-label": label,
    title: label,
    autofocus: props.autofocus,
    "data-repeats": props.repeats || undefined,
    onClick: () => props.onClick?.(),
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </>
  );
  return href ? (
    <a href={href} {...shared}>
      {content}
    </a>
  ) : (
    <button type={type} disabled={props.disabled} {...shared}>
      {content}
    </button>
  );
}
