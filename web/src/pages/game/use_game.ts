import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, onConnection } from "../../host";
import { language } from "../../i18n";
import type { GameScreen, Move, Offer, Routes } from "../../protocol";
import {
  formValues,
  linkOf,
  type PageProps,
  preferences,
  refreshPreferences,
  toastError,
} from "../../shell";
import { playSound, shakeCards, soundAs } from "../../table";

type GameRoute = {
  [Route in keyof Routes]: Routes[Route]["reply"] extends GameScreen ? Route : never;
}[keyof Routes];

/** Opens the game of a link, and keeps its screen and its address current and its clock ticking. */
export function useGame({ name, query, isReturn, showLink }: PageProps) {
  const [screen, setScreen] = useState<GameScreen>();
  const [error, setError] = useState<string>();
  /** A move that waits for the player to confirm it. */
  const [asked, setAsked] = useState<Offer>();
  const live = useRef<{ screen?: GameScreen; isGone?: boolean }>({}).current;

  /** Rejects with the reason for a refusal. */
  async function request<Route extends GameRoute>(route: Route, body?: Routes[Route]["request"]) {
    const next: GameScreen = await ask(route, body);
    if (live.isGone) return;
    if (next.round !== live.screen?.round || next.phase !== live.screen.phase) setAsked(undefined);
    live.screen = next;
    showLink(linkOf(name, next.query));
    setScreen(next);
    setError(undefined);
    soundAs(next.part.land ?? undefined);
    // A finale plays its own tune.
    if (!next.finale) playSound(next.cue, next.ending?.cheer);
    if (next.cue === "refuse" || next.cue === "wrong") shakeCards();
    // A finished round ends the welcome question, so Home must learn of it.
    if (next.ending && preferences.value.welcome) void refreshPreferences();
  }

  const send: typeof request = (route, body) => request(route, body).catch(toastError);

  function move(made: Move): void {
    const offer = live.screen?.helpers.find((one) => one.move.action === made.action);
    if (offer?.question) setAsked(offer);
    else void send("game.move", made);
  }

  function answer(isSure: boolean): void {
    if (isSure && asked) void send("game.move", asked.move);
    setAsked(undefined);
  }

  function pause(): void {
    const offer = live.screen?.pause;
    if (offer?.enabled && offer.move.action === "pause") move(offer.move);
  }

  /** With `isDone`, a finale is not shown again. An unfinished game is always kept. */
  function leave(isDone: boolean): void {
    if (!live.isGone) ask("game.leave", { is_done: isDone }).catch(() => {});
    live.isGone = true;
  }

  useLayoutEffect(() => {
    const start = () =>
      request("game.start", {
        link: {
          screen: name,
          query: live.screen?.query ?? formValues(query),
        },
        is_return: isReturn || Boolean(live.screen),
      }).catch((refusal: Error) => setError(refusal.message));
    // Another tab may have played on meanwhile.
    const onVisibility = () => (document.hidden ? pause() : live.screen && send("game.tick"));
    void start();
    const stopListening = onConnection((isBack) => isBack && start());
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      leave(false);
      soundAs();
      stopListening();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, []);

  const wordedIn = useRef(language());
  useEffect(() => {
    if (wordedIn.current !== language() && !error) void send("game.tick");
    wordedIn.current = language();
  }, [language()]);

  useEffect(() => {
    if (typeof screen?.tick_ms !== "number" || document.hidden) return;
    const timer = setTimeout(() => live.isGone || send("game.tick"), screen.tick_ms);
    return () => clearTimeout(timer);
  }, [screen]);

  return { screen, error, asked, answer, request, send, move, pause, leave };
}

export type Game = ReturnType<typeof useGame>;
