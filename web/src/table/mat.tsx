import "./mat.css";
import type { ComponentChildren, Ref } from "preact";
import { useContext } from "preact/hooks";
import { classes, signed } from "../controls";
import { Backdrop, InLand } from "../worlds";

interface MatProps {
  /** A `message` is centred, and a long one scrolls. A `sample` is a small mat in a dialog. */
  look?: "message" | "long-message" | "sample" | "projector";
  role?: "status" | "timer";
  tabIndex?: number;
  ref?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** The felt that the cards lie on, in the nearest hue. */
export function Mat({ look, children, ...attributes }: MatProps) {
  const land = useContext(InLand);
  return (
    <div class="mat" data-look={look} {...attributes}>
      {land && !look && <Backdrop land={land} />}
      {children}
    </div>
  );
}

export function Headline({ children }: { children: ComponentChildren }) {
  return <h2 class="mat-headline">{children}</h2>;
}

interface MatHeadProps {
  task: string;
  target: number | string;
  rules?: string | false;
  left?: ComponentChildren;
  right?: ComponentChildren;
}

/** The task with its target in large, between the mat's two top corners. */
export function MatHead({ task, target, rules, left, right }: MatHeadProps) {
  const [before, after] = task.split(signed(target));
  return (
    <>
      <div class="mat-head">
        <div>{left}</div>
        <p class="task">
          {before}
          {after !== undefined && <b>{signed(target)}</b>}
          {after}
        </p>
        <div>{right}</div>
      </div>
      {rules && <p class="mat-rules">{rules}</p>}
    </>
  );
}

/** What lies under the cards. Unless it is shown `whole`, it gives way to them and scrolls. */
export function OnMat({ whole, children }: { whole?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes("on-mat", !whole && "scrolls")} tabIndex={whole ? undefined : 0}>
      {children}
    </div>
  );
}
