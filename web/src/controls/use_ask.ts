import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../host";
import { language } from "../i18n";
import type { Routes } from "../protocol";

interface Asked<Screen> {
  /** The last good reply. It stays while the next is awaited, and after a refusal. */
  screen?: Screen;
  /** Why the last request was refused, in words. */
  error?: string;
  busy: boolean;
}

/**
 * Loads a screen, and again whenever one of `inputs` or the language changes; a stale load is
 * cancelled. `null` loads nothing. `delay`, in milliseconds, waits for typing to pause.
 */
export function useAnswer<Screen>(
  load: ((signal: AbortSignal) => Promise<Screen>) | null,
  inputs: unknown[],
  { delay = 0 } = {},
) {
  const [asked, setAsked] = useState<Asked<Screen>>({ busy: load !== null });
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    if (load === null) return setAsked({ busy: false });
    const controller = new AbortController();
    const { signal } = controller;
    setAsked(({ screen }) => ({ screen, busy: true }));
    const timer = setTimeout(async () => {
      try {
        const screen = await load(signal);
        if (!signal.aborted) setAsked({ screen, busy: false });
      } catch (failure) {
        const error = failure instanceof Error ? failure.message : String(failure);
        if (!signal.aborted) setAsked(({ screen }) => ({ screen, error, busy: false }));
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [...inputs, language(), attempt]);

  return {
    ...asked,
    reload: () => setAttempt((count) => count + 1),
    /** Shows a screen that another route has replied with. */
    show: (screen: Screen) => setAsked({ screen, busy: false }),
  };
}

/** `useAnswer` for one request. A `null` body asks nothing. */
export function useAsk<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["request"] | null,
  options?: { delay: number },
) {
  const load = body && ((signal: AbortSignal) => ask(route, body, { signal }));
  return useAnswer<Routes[Route]["reply"]>(load, [route, JSON.stringify(body)], options);
}
