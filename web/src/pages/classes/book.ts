import { useEffect } from "preact/hooks";
import { useAnswer } from "../../controls";
import { ask } from "../../host";
import type {
  BookChange,
  BookChanged,
  BookTexts,
  FormValue,
  IntakeRequest,
  Routes,
} from "../../protocol";
import { Store, useStore } from "../../shell";

// The book lives in the store, and the tools know its rules. This file carries it between them. It
// reads the store afresh each time, since another tab may have changed it.

/** Counts the changes, so that every view of the book follows them. */
const edition = new Store(0);
const announce = () => edition.set(edition.value + 1);

export const today = (): string => new Date().toLocaleDateString("sv");
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

const textsOf = async (prefix: string) => (await ask("kept.show", { prefix })).texts;

async function lists(class_key = ""): Promise<BookTexts> {
  return {
    texts: await textsOf("class."),
    class_key,
    today: today(),
    now: Date.now(),
    seed: freshSeed(),
  };
}

/** All the lists, and the tasks that concern one class. */
export async function openBook(classKey: string): Promise<BookTexts> {
  const book = await lists(classKey);
  const { classes } = await ask("book.classes", { book });
  const sources = classes.find(({ key }) => key === classKey)?.sources ?? [];
  const tasks = await Promise.all(sources.map(textsOf));
  return { ...book, texts: book.texts.concat(...tasks) };
}

let queue: Promise<unknown> = Promise.resolve();

/** One change at a time, so that none works from a book that another is about to write. */
function write<Reply extends { changes: FormValue[] }>(
  change: () => Promise<Reply>,
): Promise<Reply> {
  const written = queue.then(async () => {
    const reply = await change();
    for (const { key, value } of reply.changes) await ask("kept.put", { name: key, text: value });
    announce();
    return reply;
  });
  queue = written.catch(() => {});
  return written;
}

export const changeBook = (classKey: string, change: Partial<BookChange>): Promise<BookChanged> =>
  write(async () => ask("book.change", { ...change, book: await openBook(classKey) }));

export const takeIn = (classKey: string, request: Partial<IntakeRequest>) =>
  write(async () => ask("book.take", { ...request, book: await openBook(classKey) }));

export function useEdition(): number {
  useEffect(() => {
    const onVisibility = () => document.hidden || announce();
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, []);
  return useStore(edition);
}

export const useClasses = () =>
  useAnswer(
    async (signal) => ask("book.classes", { book: await lists() }, { signal }),
    [useEdition()],
  );

type BookRoute = "book.class" | "book.task" | "book.pupil" | "book.take";

/** A view of one class. With no class it asks nothing. */
export function useBook<Route extends BookRoute>(
  route: Route,
  classKey: string,
  body: Routes[Route]["request"],
  options?: { delay: number },
) {
  const load = async (signal: AbortSignal) =>
    ask(route, { ...body, book: await openBook(classKey) }, { signal });
  return useAnswer(classKey ? load : null, [classKey, JSON.stringify(body), useEdition()], options);
}

/** `#/classes?class=…`. */
export const linkIn = (classKey: string, more: Record<string, string> = {}): string =>
  `#/classes?${new URLSearchParams({ class: classKey, ...more })}`;
