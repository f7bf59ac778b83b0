import "./details.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

interface DetailsProps {
  summary: ComponentChildren;
  open?: boolean;
  onToggle?(isOpen: boolean): void;
  children: ComponentChildren;
}

/** Content that is folded away under a line. Its children are stacked. */
export function Details({ summary, open, onToggle, children }: DetailsProps) {
  return (
    <details class="details" open={open} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary class="bar">
        <span class="grow">{summary}</span>
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
