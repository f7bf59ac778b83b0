import { classes, Icon, type IconName } from "../controls";
import type { Move, Offer } from "../protocol";
import { Pointer } from "./pointer";

const signIcons: Record<string, IconName> = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divide",
};

function iconOf({ action }: Move, merging?: boolean): IconName | undefined {
  const icons: Partial<Record<Move["action"], IconName>> = {
    backspace: merging ? "undo" : "backspace",
    clear: merging ? "again" : "trash",
    switch_input: merging ? "keypad" : "merge",
    done: "check",
    retry: "again",
    claim: "impossible",
    hint: "hint",
    give_up: "flag",
    declare: "target",
    next: "arrow",
    resume: "play",
  };
  return icons[action];
}

/** A key of the keypad, an eraser with or without its label, the main action, or a helper. */
export type OfferLook = "key" | "eraser" | "small-eraser" | "primary" | "helper";

interface OfferProps {
  offer: Offer;
  onMove: (move: Move) => void;
  look: OfferLook;
  merging?: boolean;
  guided?: boolean;
}

/**
 * A button that the screen offers. One that is not enabled keeps the focus, and still sends its
 * move: a quick finger is ahead of the screen, and the game knows best what is allowed.
 */
export function OfferButton({ offer, onMove, look, merging, guided }: OfferProps) {
  const isKey = look === "key";
  const isBare = isKey || look === "small-eraser";
  const icon = isKey ? signIcons[offer.symbol] : iconOf(offer.move, merging);
  return (
    <button
      type="button"
      class={classes("button offer", look, look === "helper" && "quiet", offer.lit && "lit")}
      data-action={offer.move.action}
      data-instant
      data-repeats={isKey || offer.move.action === "backspace" || undefined}
      aria-label={isBare ? offer.label : undefined}
      title={isBare ? offer.label : undefined}
      aria-disabled={!offer.enabled}
      aria-pressed={isKey && merging ? offer.chosen : undefined}
      onClick={() => onMove(offer.move)}
    >
      {icon && <Icon name={icon} />}
      {!(isBare && icon) && <span>{isKey ? offer.symbol : offer.label}</span>}
      {offer.lit && <Pointer guided={guided} />}
    </button>
  );
}
