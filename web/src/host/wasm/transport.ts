import { gameUrl, restUrl } from "virtual:game-parts";
import toolsUrl from "wasm:tools.wasm?url";
import { t } from "../../i18n";
import type { Facade, Open } from "../line";
import { keepOffline, reloadIfOutdated } from "./offline";
import type { StorageFault } from "./storage";
import type { Report, Start } from "./worker";
import EngineWorker from "./worker?worker";

const modules = new Map<Facade, Promise<ArrayBuffer>>();

/** Kept, since the tools start again after each cancelled search. */
function download(facade: Facade): Promise<ArrayBuffer> {
  const module =
    modules.get(facade) ??
    fetch(facade === "game" ? gameUrl : toolsUrl).then((response) => {
      if (!response.ok) throw new Error(response.statusText);
      return response.arrayBuffer();
    });
  modules.set(facade, module);
  module.catch(() => modules.delete(facade));
  return module;
}

/** `?seed=7` in the address does what `play --seed 7` does. */
function chosenSeed(): bigint | undefined {
  const text = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d+$/.test(text) ? BigInt(text) : undefined;
}

const warningFor = (fault: StorageFault) =>
  fault === "full"
    ? t("This device has no room to save your rounds. Free some space, or export the history.")
    : t("This browser does not let the game save. Your rounds last until this page is closed.");

export const whyLost = () => t("The game could not be loaded. Check the network, and try again.");

export const open: Open = (facade, events) => {
  const worker = new EngineWorker();
  let isOpen = true;
  let holdsUnsaved = false;
  const close = () => {
    isOpen = false;
    worker.terminate();
    removeEventListener("pagehide", letGo);
  };
  const lose = () => {
    if (!isOpen) return;
    close();
    reloadIfOutdated();
    events.lost();
  };

  // WebKit keeps a page for Back with its worker frozen, even in a transaction, which would lock
  // the store against the next page.
  const letGo = ({ persisted }: PageTransitionEvent) => persisted && !holdsUnsaved && lose();
  if (facade === "game") addEventListener("pagehide", letGo);

  worker.onerror = lose;
  worker.onmessage = ({ data: news }: MessageEvent<Report>) => {
    if (!isOpen) return;
    if (news.kind === "reply") {
      holdsUnsaved = Boolean(news.isUnsaved);
      events.received(news.reply, holdsUnsaved);
    } else if (news.kind === "unsaved") events.warned(warningFor(news.fault));
    else if (news.kind === "lost") lose();
    else {
      events.opened();
      keepOffline();
    }
  };

  const started = download(facade).then((module) => {
    const rest = facade === "game" ? restUrl : "";
    worker.postMessage({ facade, module, rest, seed: chosenSeed() } satisfies Start);
  }, lose);
  return { send: (request) => void started.then(() => worker.postMessage(request)), close };
};
