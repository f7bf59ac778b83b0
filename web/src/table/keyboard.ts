import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../protocol";

interface Keyboard {
  onMove: (move: Move) => void;
  onEnter: () => void;
  /** By `KeyboardEvent.key` in lower case. Any other character is typed into the answer. */
  shortcuts?: Record<string, (() => void) | undefined>;
}

export const moveOf = (action: Move["action"], text = ""): Move => ({ action, index: 0, text });

const arrows: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

function moveFocus(by: number): void {
  const all = document.querySelectorAll<HTMLElement>("main button:enabled, main a");
  const stops = [...all].filter((stop) => stop.matches(":focus, :not([aria-disabled=true])"));
  const from = stops.findIndex((stop) => stop.matches(":focus"));
  stops.at(from < 0 ? 0 : (from + by) % stops.length)?.focus();
}

const isElsewhere = (): boolean =>
  document.querySelector("dialog[open], input:focus, select:focus, textarea:focus") !== null;

/** Typing, pasting, Enter and the arrows, wherever the focus is, unless a dialog or a field has it. */
export function useKeyboard(keyboard: Keyboard): void {
  const latest = useRef(keyboard);
  latest.current = keyboard;

  useLayoutEffect(() => {
    const focusedButton = () => document.querySelector<HTMLElement>("button:focus, a:focus");
    const type = (text: string) => {
      focusedButton()?.blur();
      latest.current.onMove(moveOf("type", text));
    };

    function actionFor(event: KeyboardEvent): (() => void) | undefined {
      const { onMove, onEnter, shortcuts } = latest.current;
      const key = event.key.toLowerCase();
      const erase = () => onMove(moveOf("backspace"));
      const isCommand =
        (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      if (isCommand) return key === "z" ? erase : undefined;
      if (key === "backspace") return erase;
      if (key === "delete") return () => onMove(moveOf("clear"));
      if (key in arrows) return () => moveFocus(arrows[key] ?? 0);
      // The card that has ended the round still has the focus, and Enter must go on from there.
      const isPressable = focusedButton()?.matches(":not([aria-disabled=true])");
      if ((key === "enter" || key === " ") && isPressable) return undefined;
      // A key that is held down must not race through the rounds.
      if (event.repeat) return key === "enter" ? () => {} : undefined;
      if (key === "enter") return onEnter;
      return shortcuts?.[key] ?? (key.length === 1 ? () => type(event.key) : undefined);
    }

    const onKey = (event: KeyboardEvent) => {
      const action = isElsewhere() ? undefined : actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    };
    const onPaste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text");
      if (text && !isElsewhere()) type(text);
    };
    addEventListener("keydown", onKey);
    document.addEventListener("paste", onPaste);
    return () => {
      removeEventListener("keydown", onKey);
      document.removeEventListener("paste", onPaste);
    };
  }, []);
}
