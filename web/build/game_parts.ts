import { execFileSync } from "node:child_process";
import { webcrypto } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { Engine } from "../src/host/wasm/engine";
import { fromRoot } from "./paths";

// The engine expects it, as in a browser. Debian's Node 18 has it only as a module.
globalThis.crypto ??= webcrypto as Crypto;

const MODULE = "virtual:game-parts";
const WHOLE = fromRoot("build/wasm/bin/game.wasm");
const FOLDER = fromRoot("build/wasm/parts");
/** What the oldest browsers have. wasm-split refuses a module that needs more. */
const FEATURES = [
  "bulk-memory",
  "exception-handling",
  "mutable-globals",
  "nontrapping-float-to-int",
  "sign-ext",
].map((feature) => `--enable-${feature}`);
/** Deals take different paths through the solver, and few are left after this many. */
const DEALS = 100;
const DAYS = Array.from({ length: 28 }, (_, day) => `2026-02-${String(day + 1).padStart(2, "0")}`);
/** The links by which a first visit may come. */
const LINKS = [
  "play?cards=3,3,8,8",
  "play?cards=1,1,1,1",
  "sprint",
  "duel",
  "duel?owl=1",
  "daily",
  "find-all",
  "countdown?large=1&clock=0&daily=0",
  "lesson?key=pairs",
  "set?rival=M24UZ01572HENMQNJJ9Q819XK4NNM2VKEP052RGWN8H707A8233",
  "set?hands=1,2,3,4;3,3,8,8",
  "set?code=M24UX00M72HENMQNJJ9Q819XK4NG8YH5NF",
  ...Array.from({ length: 160 }, (_, at) => `level?number=${at + 1}`),
  ...DAYS.flatMap((date) =>
    ["young", "junior", "classic"].map((five) => `daily?date=${date}&five=${five}`),
  ),
];

const wasmSplit = (...options: string[]) =>
  execFileSync(process.env.MAKE24_WASM_SPLIT ?? "wasm-split", [WHOLE, ...FEATURES, ...options], {
    cwd: FOLDER,
  });

/** What a newcomer does first: Home and its question, or a game up to its first hand. */
function arrive(engine: Engine, language: string): void {
  const ask = (route: string, body = {}) => {
    const { reply } = engine.answer(JSON.stringify({ id: 1, route, language, body }));
    if (JSON.parse(reply).error) throw new Error(`${route}: ${reply}`);
  };
  const open = (link: string) => {
    const [screen, text] = link.split("?");
    const query = [...new URLSearchParams(text)].map(([key, value]) => ({ key, value }));
    ask("game.start", { link: { screen, query } });
    ask("game.begin");
  };
  engine.startGame(1n);
  for (const name of ["history.db", "settings.json"]) engine.load(name, new Uint8Array());
  engine.forgetKept();
  ask("app.hello", { locale: "zh-CN,en" });
  ask("home.show");
  LINKS.forEach(open);
  for (const link of [
    "sprint",
    "duel?owl=1",
    "find-all",
    "countdown?large=2&clock=0&daily=0",
    "play",
  ]) {
    open(link);
    for (let deal = 0; deal < DEALS; deal++) {
      ask("game.restart");
      ask("game.begin");
    }
  }
  ask("app.welcome", { answer: "school" });
  open("lesson?key=first");
  for (const [index, action] of ["card", "op", "card", "backspace"].entries()) {
    ask("game.move", { action, index });
  }
}

/** Cuts the game in two: the functions that `arrive` calls, and the rest. */
async function split(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  wasmSplit("--instrument", "-o", "counting.wasm");
  const engine = await Engine.of(readFileSync(`${FOLDER}/counting.wasm`));
  for (const language of ["en", "zh"]) arrive(engine, language);
  writeFileSync(`${FOLDER}/called`, engine.calledFunctions());
  wasmSplit("--profile=called", "--export-prefix=%", "-o1", "game.wasm", "-o2", "rest.wasm");
}

/** The addresses of the game's module. Only the site has it in two parts. */
export function gameParts({ isDownloaded }: { isDownloaded: boolean }): Plugin {
  const address = (name: string, file: string) =>
    `export { default as ${name} } from ${JSON.stringify(`${file}?url`)};`;
  return {
    name: "make24:game-parts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      if (!isDownloaded) return `${address("gameUrl", WHOLE)} export const restUrl = "";`;
      await split();
      return address("gameUrl", `${FOLDER}/game.wasm`) + address("restUrl", `${FOLDER}/rest.wasm`);
    },
  };
}
