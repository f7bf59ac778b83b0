import "./toasts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Store, useStore } from "./store";

const toasts = new Store<string[]>([]);

/** Shows a sentence for long enough to read it. */
export function toast(text: string): void {
  if (toasts.value.includes(text)) return;
  toasts.set([...toasts.value, text]);
  const dismiss = () => toasts.set(toasts.value.filter((other) => other !== text));
  setTimeout(dismiss, 3000 + 60 * text.length);
}

/** For `.catch`: says why a request failed, unless it was cancelled. */
export function toastError(error: unknown): void {
  if (error instanceof Error && error.name !== "AbortError") toast(error.message);
}

export function Toasts() {
  const texts = useStore(toasts);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Only a popover can lie above an open dialog, and the one shown last lies on top.
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(true);
  }, [texts]);
  return (
    <div ref={box} class="toasts stack tight for-screens" role="status" popover="manual">
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
