import { useLayoutEffect, useState } from "preact/hooks";
import { ask, isUnsaved } from "../host";
import { recall, remember } from "./storage";
import { toastError } from "./toasts";

// A teacher's work, which is kept in the store as JSON, and so goes with an export.

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `undefined` removes it. */
export const keep = (name: string, value: unknown, only_if_new = false) =>
  ask("kept.put", { name, text: JSON.stringify(value) ?? "", only_if_new });

/** All values whose names have this prefix. They may be imported, so their shape is unknown. */
export async function keptWith(prefix: string): Promise<Map<string, unknown>> {
  const { texts } = await ask("kept.show", { prefix });
  return new Map(texts.map(({ key, value }) => [key, parsed(value)]));
}

/** What a teacher has changed on a form, by key, so that the rest follows its default. */
export type Entries = Record<string, string>;

export const entriesIn = (stored: unknown): Entries =>
  Object.fromEntries(Object.entries(stored ?? {}).filter(([, value]) => typeof value === "string"));

/** A value that is saved as it changes. It is undefined until the store has answered. */
export function useKept<Value>(name: string, read: (stored: unknown) => Value) {
  const [held, hold] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    keptWith(name).then(
      (found) => hold({ value: read(found.get(name)) }),
      (error) => {
        toastError(error);
        hold({ value: read(undefined) });
      },
    );
  }, []);
  const change = (value: Value) => {
    hold({ value });
    keep(name, value).catch(toastError);
  };
  return [held?.value, change] as const;
}

/** Moves what format 2 left in the browser's own storage into the store, before pages read it. */
export async function takeOver(): Promise<void> {
  const form = (key: string) => Object.fromEntries(new URLSearchParams(recall(key)));
  const moves = [recall("game", "sessionStorage"), recall("game")]
    .filter(Boolean)
    .map((saved) => ask("game.adopt", { saved }));
  const move = (from: string, name: string, value: unknown) =>
    recall(from) && moves.push(keep(name, value, true));
  move("worksheet.typed", "worksheet", {
    fields: form("worksheet.fields"),
    typed: form("worksheet.typed"),
  });
  move("contest.choices", "contest.choices", form("contest.choices"));
  move("contest.projector", "contest.projector", parsed(recall("contest.projector")));
  if (moves.length === 0) return;
  await Promise.all(moves);
  if (isUnsaved()) return;
  remember("game", "", "sessionStorage");
  const moved = "game worksheet.fields worksheet.typed contest.choices contest.projector";
  for (const key of moved.split(" ")) remember(key, "");
}
