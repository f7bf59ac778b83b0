import { open, whyLost } from "virtual:transport";
import type { Routes } from "../protocol";
import type { Line } from "./line";
import { topic } from "./topic";

interface Pending {
  id: number;
  text: string;
  resolve(screen: unknown): void;
  reject(reason: unknown): void;
}

interface Reply {
  id: number;
  screen?: unknown;
  error?: string;
  warnings: string[];
  unsaved?: boolean;
}

const TOOL_ROUTE = /^(solver|worksheet|marking|projector|book|knockout)\./;
/** Cancelled work may finish within this time, which is cheaper than starting the tools again. */
const GRACE_MS = 150;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

const warnings = topic<string>();
const unheardWarnings: string[] = [];
const connection = topic<boolean>();
const unsavedChanges = topic<boolean>();
let hasUnsaved = false;
let lastId = 0;

/** Worded warnings, such as that the history cannot be saved. Earlier ones come at once. */
export function onWarning(listener: (warning: string) => void): () => void {
  for (const warning of unheardWarnings.splice(0)) listener(warning);
  return warnings.listen(listener);
}

export function warn(warning: string): void {
  if (!warnings.tell(warning)) unheardWarnings.push(warning);
}

/** False when the game is lost. True when it is back, as fresh as after a reload. */
export const onConnection = connection.listen;

/** Whether, at the game's last reply, something was not in the store. */
export const isUnsaved = (): boolean => hasUnsaved;
export const onUnsaved = unsavedChanges.listen;

const lostError = () => new Error(whyLost());

function settle(pending: Pending | undefined, reply: Reply): void {
  reply.warnings.forEach(warn);
  if (reply.error === undefined) pending?.resolve(reply.screen);
  else pending?.reject(new Error(reply.error));
}

/** Sends each request at once, and connects again when the line is lost. */
class Game {
  private line?: Line;
  private readonly waiting = new Map<number, Pending>();
  private failures = 0;

  send(pending: Pending): void {
    this.waiting.set(pending.id, pending);
    this.connect().send(pending.text);
  }

  private connect(): Line {
    this.line ??= open("game", {
      opened: () => {
        if (this.failures > 0) connection.tell(true);
        this.failures = 0;
      },
      received: (text, isHeldBack) => {
        const reply: Reply = JSON.parse(text);
        hasUnsaved = Boolean(isHeldBack || reply.unsaved);
        unsavedChanges.tell(hasUnsaved);
        settle(this.waiting.get(reply.id), reply);
        this.waiting.delete(reply.id);
      },
      warned: warn,
      lost: () => {
        this.line = undefined;
        for (const pending of this.waiting.values()) pending.reject(lostError());
        this.waiting.clear();
        setTimeout(
          () => this.connect(),
          Math.min(FIRST_RETRY_MS * 2 ** this.failures, LAST_RETRY_MS),
        );
        if (this.failures++ === 0) connection.tell(false);
      },
    });
    return this.line;
  }
}

/** Sends one request at a time, so that cancelling it harms no other. */
class Tools {
  private line?: Line;
  private queue: Pending[] = [];

  send(pending: Pending): void {
    if (this.queue.push(pending) === 1) this.startFirst();
  }

  cancel(pending: Pending): void {
    if (this.queue[0] !== pending) {
      this.queue = this.queue.filter((other) => other !== pending);
      return;
    }
    setTimeout(() => this.queue[0] === pending && this.abandonFirst(), GRACE_MS);
  }

  private abandonFirst(): void {
    this.line?.close();
    this.line = undefined;
    this.queue.shift()?.reject(lostError());
    this.startFirst();
  }

  private startFirst(): void {
    const [first] = this.queue;
    if (!first) return;
    this.line ??= open("tools", {
      opened() {},
      received: (text) => {
        settle(this.queue.shift(), JSON.parse(text));
        this.startFirst();
      },
      warned: warn,
      lost: () => this.abandonFirst(),
    });
    this.line.send(first.text);
  }
}

const game = new Game();
const tools = new Tools();

/**
 * Sends a request to the facade, and gives its screen in the document's language. A refusal is an
 * `Error` worded for the player. Aborting rejects with the signal's reason, and stops a tool.
 */
export function ask<Route extends keyof Routes>(
  route: Route,
  body: Routes[Route]["request"] = {},
  { signal }: { signal?: AbortSignal } = {},
): Promise<Routes[Route]["reply"]> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(new DOMException(route, "AbortError"));
    if (signal?.aborted) return abort();
    const id = ++lastId;
    const [language] = document.documentElement.lang.split("-");
    const text = JSON.stringify({ id, route, language, body });
    const pending = { id, text, resolve, reject } as Pending;
    const isTool = TOOL_ROUTE.test(route);
    signal?.addEventListener("abort", () => {
      abort();
      if (isTool) tools.cancel(pending);
    });
    (isTool ? tools : game).send(pending);
  });
}
