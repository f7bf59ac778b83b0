// The same C++ must deal the same under another compiler, library and width of size_t.
import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeHome, newContext, ROOT, startNative, webPackage, withBrowser } from "./harness.mjs";

globalThis.crypto ??= webcrypto; // Node 18 has it only as a module.

async function askingTheModule(seed) {
  const source = readFileSync(join(ROOT, "web/src/host/wasm/engine.ts"), "utf8");
  const code = webPackage("typescript").transpile(source, { target: "es2022", module: "es2022" });
  const { Engine } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const engine = await Engine.of(readFileSync(join(ROOT, "build/wasm/bin/game.wasm")));
  engine.startGame(seed);
  return (request) => engine.answer(request).reply;
}

async function askingTheHost(page, url) {
  await page.goto(new URL("/check.js", url).href);
  await page.evaluate(
    async (address) => {
      window.socket = new WebSocket(address);
      await new Promise((opened) => socket.addEventListener("open", opened));
    },
    url.replace("http", "ws").replace("/?", "/game?"),
  );
  return (request) =>
    page.evaluate((text) => {
      socket.send(text);
      return new Promise((resolve) => (socket.onmessage = ({ data }) => resolve(data)));
    }, request);
}

/** Gives up hand after hand, and notes each with its target and the solution that is shown. */
async function deals(send, link, count) {
  const ask = async (route, body) => {
    const { screen, error } = JSON.parse(await send(JSON.stringify({ route, body })));
    assert.equal(error, undefined);
    return screen;
  };
  const [name, query = ""] = link.split("?");
  const values = [...new URLSearchParams(query)].map(([key, value]) => ({ key, value }));
  let screen = await ask("game.start", { link: { screen: name, query: values } });
  if (screen.opening) screen = await ask("game.enter");
  const hands = [];
  while (hands.length < count && screen.table) {
    const { cards, target } = screen.table;
    screen = await ask("game.move", { action: "give_up" });
    const solution = screen.workings.at(-1)?.formula.join("");
    hands.push(`${cards.map(({ value }) => value).join(" ")}: ${solution} for ${target}`);
    screen = await ask("game.enter");
  }
  assert(hands.length > 0, link);
  return hands;
}

const LINKS = [
  "play",
  "find-all",
  "daily?five=classic",
  "daily?five=junior",
  "countdown?large=2&clock=0&daily=0",
  "countdown?large=1&clock=0&daily=1",
];

test("every way to play deals as the native host does", (t) =>
  withBrowser(async (browser) => {
    const home = makeHome();
    t.after(home.remove);
    const host = await startNative(home, ["play", "--browser", "--seed", "18446744073709551557"]);
    t.after(() => host.stop());
    const context = await newContext(browser);
    t.after(() => context.close());
    const native = await askingTheHost(await context.newPage(), host.url);
    const module = await askingTheModule(18446744073709551557n);
    for (const link of LINKS) {
      const count = link === "play" ? 40 : 5;
      assert.deepEqual(await deals(module, link, count), await deals(native, link, count), link);
    }
  }));

// tests/play/game/modes_test.cpp pins the same five.
test("the daily five of a fixed day, by the device's own calendar", async (t) => {
  process.env.TZ = "Asia/Shanghai"; // Where the day has begun, though it has not in UTC.
  t.mock.method(Date, "now", () => new Date(2026, 2, 18, 0, 30).getTime());
  const hands = await deals(await askingTheModule(), "daily?five=classic", 5);
  assert.equal(
    hands.map((hand) => hand.split(":")[0]).join(", "),
    "4 8 12 1, 1 5 4 3, 2 6 1 12, 11 1 7 9, 9 9 8 12",
  );
});
