import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { Engine } from "../src/host/wasm/engine";
import { fromRoot } from "./paths";

const MODULE = "virtual:game-parts";
const WHOLE = fromRoot("build/wasm/bin/game.wasm");
const FOLDER = fromRoot("build/wasm/parts");
/** What the module is compiled with. More would let wasm-split write what browsers lack. */
const FEATURES = [
  "bulk-memory",
  "exception-handling",
  "mutable-globals",
  "nontrapping-float-to-int",
  "sign-ext",
  "simd",
].map((feature) => `--enable-${feature}`);
/** Deals take different paths through the solver, and few are left after this many. */
const DEALS = 300;

const wasmSplit = (...options: string[]) =>
  execFileSync(process.env.MAKE24_WASM_SPLIT ?? "wasm-split", [WHOLE, ...FEATURES, ...options], {
    cwd: FOLDER,
  });

/** What a newcomer does first: Home and its question, or practice, up to the first steps. */
function arrive(engine: Engine): void {
  const ask = (route: string, body = {}) => {
    const { reply } = engine.answer(JSON.stringify({ id: 1, route, language: "zh", body }));
    if (JSON.parse(reply).error) throw new Error(`${route}: ${reply}`);
  };
  const play = (screen: string, query: object[] = []) => {
    ask("game.start", { link: { screen, query } });
    for (const action of ["card", "op", "card", "backspace"]) {
      ask("game.move", { action, index: action === "op" ? 0 : ++taps % 2 });
    }
    ask("game.tick");
  };
  let taps = 0;
  engine.startGame(1n);
  for (const name of ["history.db", "settings.json"]) engine.load(name, new Uint8Array());
  engine.forgetKept();
  ask("app.hello", { locale: "zh-CN,en" });
  ask("home.show");
  play("play");
  for (let deal = 0; deal < DEALS; deal++) ask("game.restart");
  ask("app.welcome", { answer: "school" });
  play("lesson", [{ key: "key", value: "first" }]);
}

/** Cuts the game in two: the functions that `arrive` calls, and the rest. */
async function split(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  wasmSplit("--instrument", "-o", "counting.wasm");
  const engine = await Engine.of(readFileSync(`${FOLDER}/counting.wasm`));
  arrive(engine);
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
