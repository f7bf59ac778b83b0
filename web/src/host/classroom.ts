import ReconnectingWebSocket from "partysocket/ws";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../i18n";
import type { PupilRequest, PupilScreen, TeacherRequest, TeacherScreen } from "../protocol";
import { keyQuery } from "./key";

/** Only the native host can hold a live contest. */
export const canServe = !["site", "one-file"].includes(import.meta.env.MODE);

interface Roles {
  pupil: { request: Partial<PupilRequest>; screen: PupilScreen };
  teacher: { request: Partial<TeacherRequest>; screen: TeacherScreen };
}

// A phone that has slept or left the Wi-Fi is not told that its connection is dead, so it asks.
// These three add up to less than the ten seconds in which it should be back.
const HEARTBEAT_MS = 3000;
const PATIENCE_MS = 4000;
const LONGEST_PAUSE_MS = 1500;

interface LineEvents {
  opened(): void;
  received(text: string): void;
  lost(): void;
}

/** A WebSocket that opens again whenever it closes or falls silent. */
function keepOpen(role: keyof Roles, events: LineEvents, heartbeat: () => void) {
  let silence: number | undefined;
  // Firefox waits up to a minute after failed handshakes, unless each try has a path of its own.
  const address = () =>
    `ws://${location.host}/${role}/${Date.now()}${role === "teacher" ? keyQuery() : ""}`;
  const socket = new ReconnectingWebSocket(address, null, {
    connectionTimeout: PATIENCE_MS,
    // The delay is random, so that a whole class does not come back in the same instant.
    minReconnectionDelay: (LONGEST_PAUSE_MS * (0.2 + Math.random())) / 2,
    maxReconnectionDelay: LONGEST_PAUSE_MS,
  });

  function stopWaiting(): void {
    clearTimeout(silence);
    silence = undefined;
  }

  socket.onopen = events.opened;
  socket.onmessage = ({ data }) => {
    stopWaiting();
    events.received(data);
  };
  socket.onclose = () => {
    stopWaiting();
    events.lost();
  };
  const check = () => !document.hidden && heartbeat();
  const beat = setInterval(check, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", check);

  return {
    send(text: string): void {
      if (socket.readyState !== socket.OPEN) return;
      socket.send(text);
      silence ??= window.setTimeout(() => socket.reconnect(), PATIENCE_MS);
    },
    close(): void {
      socket.onmessage = socket.onclose = null;
      socket.close();
      stopWaiting();
      clearInterval(beat);
      document.removeEventListener("visibilitychange", check);
    },
  };
}

interface Options<Role extends keyof Roles> {
  /** The first request on each connection, which says where this page was. */
  greeting(): Roles[Role]["request"];
  /** Hears of each screen once, and gives the one to show. */
  receive(screen: Roles[Role]["screen"], shown?: Roles[Role]["screen"]): Roles[Role]["screen"];
}

/** A line to the live contests. Screens come in reply to requests, and when the room changes. */
export function useClassroom<Role extends keyof Roles>(role: Role, options: Options<Role>) {
  type Screen = Roles[Role]["screen"];
  const [screen, setScreen] = useState<Screen>();
  const [isLost, setLost] = useState(false);
  const latest = useRef(options);
  latest.current = options;
  const line = useRef<ReturnType<typeof keepOpen>>(undefined);
  const send = (request: Roles[Role]["request"]) =>
    line.current?.send(JSON.stringify({ ...request, language: language() }));

  useLayoutEffect(() => {
    if (!canServe) return;
    let shown: Screen | undefined;
    const events: LineEvents = {
      opened: () => send(latest.current.greeting()),
      received(text) {
        shown = latest.current.receive(JSON.parse(text), shown);
        setScreen(shown);
        setLost(false);
      },
      lost: () => setLost(true),
    };
    line.current = keepOpen(role, events, () => send({}));
    return line.current.close;
  }, []);

  useLayoutEffect(() => send({}), [language()]);

  return { screen, isLost, send };
}
