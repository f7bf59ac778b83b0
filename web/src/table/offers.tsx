import { Button, type IconName } from "../controls";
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

const kinds = {
  key: "key",
  eraser: "plain",
  "small-eraser": "plain",
  primary: "primary",
  helper: "quiet",
} as const;

/** A key of the keypad, an eraser with or without its label, the main action, or a helper. */
export type OfferLook = keyof typeof kinds;

interface OfferProps {
  offer: Offer;
  onMove: (move: Move) => void;
  look: OfferLook;
  size?: "large";
  merging?: boolean;
  guided?: boolean;
}

/**
 * A button that the screen offers. One that is not enabled keeps the focus, and still sends its
 * move: a quick finger is ahead of the screen, and the game knows best what is allowed.
 */
export function OfferButton({ offer, onMove, look, size, merging, guided }: OfferProps) {
  const isKey = look === "key";
  const isBare = isKey || look === "small-eraser";
  const icon = isKey ? signIcons[offer.symbol] : iconOf(offer.move, merging);
  return (
    <Button
      kind={kinds[look]}
      size={size}
      hue={isKey ? "grape" : undefined}
      icon={icon}
      label={isBare ? offer.label : undefined}
      repeats={isKey || offer.move.action === "backspace"}
      pointer={offer.lit && <Pointer guided={guided} />}
      data-action={offer.move.action}
      data-instant
      aria-disabled={!offer.enabled}
      aria-pressed={isKey && merging ? offer.chosen : undefined}
      onClick={() => onMove(offer.move)}
    >
      {!(isBare && icon) && (isKey ? offer.symbol : offer.label)}
    </Button>
  );
}
