import { useLayoutEffect, useRef } from "preact/hooks";
import type { FormValue } from "../protocol";
import { Store } from "./store";

export interface PageProps {
  /** `solver` in `#/solver`. */
  name: string;
  /** What follows the `?` in `#/solver?cards=3,3,8,8`. */
  query: URLSearchParams;
  /** The page was here before, and a reload, Back or Forward has brought it again. */
  isReturn: boolean;
  /** Changes the address without opening the page again, so that a reload keeps its state. */
  showLink(link: string): void;
}

interface Place extends PageProps {
  /** Differs each time a page is opened, so that it starts afresh. */
  visit: number;
}

/** What the browser's history holds for a page. */
interface Entry {
  id: number;
  /** The name of the screen that Back leads to, if that is one of the game's own. */
  behind: string;
  /** A cover is a second entry for the same page. Back then removes it, and the page stays. */
  isCover?: boolean;
}

const newEntry = (behind: string): Entry => ({ id: Math.random(), behind });

let visits = 0;
let entry: Entry = { ...newEntry(""), ...history.state };
let shownHash = "";
/** What Back does instead of leaving the page, the latest last. */
const stops: (() => void)[] = [];

function readPlace(isReturn: boolean): Place {
  // `make24 serve` has two short addresses. A pupil's leads to no other page.
  const { pathname, search, hash } = location;
  const isShort = pathname === "/join" || (pathname === "/contest" && !hash);
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/.exec(isShort ? pathname + search : hash) ?? [];
  const visit = ++visits;
  shownHash = hash;
  const showLink = (link: string) => {
    // The old page is drawn until the next has loaded, and must not overwrite the new address.
    if (visit !== visits || location.hash !== shownHash || link === shownHash) return;
    history.replaceState(entry, "", link);
    shownHash = location.hash;
  };
  return { name: name || "home", query: new URLSearchParams(query), isReturn, showLink, visit };
}

export const place = new Store(readPlace(history.state !== null));
history.replaceState(entry, "");

/** Adds a cover. It stays when its dialog closes, since `history.back` would race with a link. */
function cover(): void {
  if (entry.isCover || stops.length === 0) return;
  entry = { ...entry, isCover: true };
  history.pushState(entry, "");
}

addEventListener("popstate", () => {
  const reached: Entry | null = history.state;
  if (reached?.id !== entry.id) {
    entry = { ...newEntry(place.value.name), ...reached };
    history.replaceState(entry, "");
    return place.set(readPlace(reached !== null));
  }
  const isUncovered = entry.isCover && !reached.isCover;
  entry = { ...entry, isCover: reached.isCover };
  history.replaceState(entry, "", shownHash || location.pathname + location.search);
  if (!isUncovered) return;
  const stop = stops.at(-1);
  if (!stop) return history.back();
  stop();
  setTimeout(cover);
});

/** For as long as the caller is drawn, the browser's Back calls `act` and stays on the page. */
export function useBack(act: () => void, isOn = true): void {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    if (!isOn) return;
    const stop = () => latest.current();
    stops.push(stop);
    cover();
    return () => void stops.splice(stops.indexOf(stop), 1);
  }, [isOn]);
}

/** Opens a link like `#/solver`. With `replace`, Back skips the page that is left. */
export function go(link: string, { replace = link === location.hash } = {}): void {
  if (!replace) entry = newEntry(place.value.name);
  history[replace ? "replaceState" : "pushState"](entry, "", link);
  place.set(readPlace(false));
}

/** Goes back one screen, or to `otherwise` from a page that was opened by its link. */
export function goBack(otherwise = "#/"): void {
  if (entry.behind) history.go(entry.isCover ? -2 : -1);
  else go(otherwise, { replace: true });
}

/** Leaves for `#/` or `#/learn`, by going back if that is where the player came from. */
export function returnTo(link: string): void {
  if (entry.behind === (link.slice("#/".length) || "home")) goBack();
  else go(link, { replace: true });
}

/** A link's query or a form's entries, as requests take them. */
export const formValues = (pairs: URLSearchParams | Record<string, string>): FormValue[] =>
  [...(pairs instanceof URLSearchParams ? pairs : Object.entries(pairs))].map(([key, value]) => ({
    key,
    value,
  }));

export function linkOf(name: string, query: FormValue[]): string {
  const text = new URLSearchParams(query.map(({ key, value }) => [key, value])).toString();
  return `#/${name}${text && "?"}${text.replaceAll("%2C", ",")}`;
}
