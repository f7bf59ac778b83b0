import "./pointer.css";
import { classes, Icon } from "../controls";

/** Marks what a hint speaks of. In a guided round it is a finger that taps. */
export function Pointer({ guided, onCard }: { guided?: boolean; onCard?: boolean }) {
  if (!guided) {
    return (
      <span class={classes("pointer bulb disc", onCard && "on-card")}>
        <Icon name="hint" />
      </span>
    );
  }
  return (
    <svg
      class={classes("pointer finger", onCard && "on-card")}
      viewBox="0 0 48 56"
      aria-hidden="true"
    >
      <path d="M14 32V7a4.5 4.5 0 0 1 9 0v14c1-4 8-3 8 2 2-3 7.5-2 7.5 3 2-2 6.5-1 6.5 3v9c0 6-3 9-4 15H19C15 47 8 42 4 35c-3-5 3-9 7-5l3 4M23 21v8M31 23v7M38.5 26v5" />
    </svg>
  );
}
