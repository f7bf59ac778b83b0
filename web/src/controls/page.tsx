import "./page.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tIn } from "../i18n";
import { goBack } from "../shell/router";
import { Button } from "./button";
import { classes } from "./classes";
import { Icon } from "./icon";

interface TitleBarProps {
  title: string;
  /** What the arrow does instead of going back one screen. With `false` there is no arrow. */
  onBack?: (() => void) | false;
  /** Buttons for the bar's far end. */
  actions?: ComponentChildren;
}

export const gameName = (): string => tIn("name", "make24");

export function useTitle(title = ""): void {
  const name = gameName();
  useLayoutEffect(() => {
    document.title = title && title !== name ? `${title} · ${name}` : name;
  }, [title, name]);
}

export function TitleBar({ title, onBack = goBack, actions }: TitleBarProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    // Focusing the title makes a screen reader announce the new page.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <header class="title-bar bar snug for-screens">
      {onBack && <Button kind="quiet" icon="back" label={t("Back")} onClick={onBack} />}
      <h1 class="grow" ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {actions}
    </header>
  );
}

interface FrameProps extends TitleBarProps {
  /** `wide` is for two columns or a table, and `full` leaves no margin. */
  width?: "wide" | "full";
  /** The caller's own class, to lay the children out otherwise. */
  class?: string;
  children?: ComponentChildren;
}

/** A page that scrolls under its title bar. Its children are stacked. */
export function Page({ width, class: own, children, ...bar }: FrameProps) {
  return (
    <div class="page" data-width={width}>
      <TitleBar {...bar} />
      <main class={classes("stack loose", own)}>{children}</main>
    </div>
  );
}

interface PanelProps {
  title?: string;
  actions?: ComponentChildren;
  /**
   * `compact` has less padding, and `--inset` at its sides. `asking` marks a question, and `drop`
   * the place to drop a file.
   */
  look?: "compact" | "asking" | "drop";
  /** The caller's own class, to place the panel or lay out its children. */
  class?: string;
  children?: ComponentChildren;
}

export function Panel({ title, actions, look, class: own, children }: PanelProps) {
  return (
    <section class={classes("panel stack", own)} data-look={look}>
      {title && (
        <div class="panel-head row">
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

const noticeIcons = { info: "info", good: "check", warn: "warning", bad: "warning" } as const;

/** A sentence that a screen reader announces. */
export function Notice(props: { tone?: keyof typeof noticeIcons; children: ComponentChildren }) {
  const { tone = "info", children } = props;
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={noticeIcons[tone]} />
      <div>{children}</div>
    </div>
  );
}

/** Appears only if the wait is long enough to notice. */
export function Busy({ label = t("One moment…") }: { label?: string }) {
  return (
    <div class="busy bar centred" role="status">
      {["coral", "gold", "sky"].map((hue, at) => (
        <i key={hue} class={`hue-${hue}`} style={{ "--order": at }} />
      ))}
      <span class="soft">{label}</span>
    </div>
  );
}
