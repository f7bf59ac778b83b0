import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, makeHome, PATIENCE_MS, PROGRAM, screenTest, startNative } from "./harness.mjs";
import { giveUp } from "./player.mjs";
import { cardsOn, HAND, roundsIn, showsText, win } from "./rounds.mjs";

const IN_BROWSER = ["play", "--browser", "--port", "0"];

function withHome(t) {
  const home = makeHome();
  t.after(home.remove);
  return home;
}

/** The status of the response; 101 is a WebSocket. */
function statusOf(address, headers = {}) {
  return new Promise((resolve, reject) => {
    const done = (response) => {
      response.socket.destroy();
      resolve(response.statusCode);
    };
    http.get(address, { headers }).on("upgrade", done).on("response", done).on("error", reject);
  });
}

/** A display that no window can open on, and a script that stands for the browser. */
function withBrokenDisplay(home, browser) {
  writeFileSync(join(home.folder, "xdg-open"), `#!/bin/sh\n${browser}\n`, { mode: 0o755 });
  Object.assign(home.env, {
    DISPLAY: "no display",
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    PATH: `${home.folder}:${home.env.PATH}`,
  });
}

test("only the owner's page reaches the facade", async (t) => {
  const host = await startNative(withHome(t));
  t.after(() => host.stop());
  const { origin, search } = new URL(host.url);
  const upgrade = (path, headers) =>
    statusOf(origin + path, {
      Connection: "Upgrade",
      Upgrade: "websocket",
      "Sec-WebSocket-Version": 13,
      "Sec-WebSocket-Key": "dHdlbnR5LWZvdXIgY2FyZA==",
      ...headers,
    });
  for (const path of ["/game", "/tools"]) {
    assert.equal(await upgrade(path + search, { Origin: origin }), 101);
    assert.equal(await upgrade(path, { Origin: origin }), 403);
    assert.equal(await upgrade(path + search, {}), 403);
    assert.equal(await upgrade(path + search, { Origin: "http://other.invalid" }), 403);
    const renamed = { Host: "other.invalid", Origin: "http://other.invalid" };
    assert.equal(await upgrade(path + search, renamed), 403);
  }
});

screenTest("the key leaves the address, and only our scripts run", async ({ open }) => {
  const page = await open(HAND);
  await cardsOn(page);
  assert.doesNotMatch(page.url(), /key=/);
  await page.reload();
  await cardsOn(page);
  await assert.rejects(
    page.addScriptTag({ content: "window.ran = true" }),
    /Content Security Policy/,
  );
  assert.equal(await page.evaluate(() => window.ran), undefined);
  page.faults.length = 0;
});

const OPTIONS = ["--player", "小明", "--size", "3", "--target", "12", "--lang", "zh"];
screenTest(
  "the options apply, and are not saved",
  { command: [...IN_BROWSER, ...OPTIONS] },
  async ({ open, home }) => {
    const page = await open("#/play");
    assert.equal((await cardsOn(page)).length, 3);
    await showsText(page, /12/);
    assert.match(await page.getAttribute("html", "lang"), /^zh/);
    await giveUp(page);
    await eventually(() => home.stats("--player", "小明").rounds === 1);
    assert.match(home.play(""), /Make 24/);
  },
);

const RULES = ["--whole", "--ops", "+-*", "--faces", "10", "--spare", "--no-negatives"];
screenTest(
  "the rules and the level apply, and a seed deals as in the terminal",
  { command: [...IN_BROWSER, ...RULES, "--level", "medium"], seed: 5 },
  async ({ open, home }) => {
    const page = await open("#/play");
    await cardsOn(page);
    await giveUp(page);
    await page.waitForSelector(".ending");
    const [round] = roundsIn(home);
    const rules = { whole_steps: "true", operators: "'+-*", faces: "10", spare_cards: "true" };
    assert.deepEqual(round, { ...round, ...rules, no_negatives: "true", level: "medium" });

    const other = makeHome();
    other.play("give up\n", ...RULES, "--level", "medium", "--seed", "5");
    const [inTerminal] = roundsIn(other);
    other.remove();
    assert.equal(round.cards, inTerminal.cards);
  },
);

screenTest(
  "an option that the player overrules stays overruled",
  { command: [...IN_BROWSER, "--lang", "zh"] },
  async ({ open }) => {
    const page = await open("#/settings");
    await page.getByRole("radio", { name: "English" }).check();
    await showsText(page, /Language/);
    await page.reload();
    await showsText(page, /Language/);
    assert.match(await page.getAttribute("html", "lang"), /^en/);
  },
);

screenTest("a round goes on after the line has dropped", async ({ open, home }) => {
  const page = await open("#/");
  await page.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        sockets.push(this);
      }
    };
  });
  await page.goto(page.url().replace(/#.*/, HAND));
  await page.reload();
  await cardsOn(page);
  await page.evaluate(() => sockets[0].close());
  await eventually(() => page.evaluate(() => sockets[1]?.readyState === WebSocket.OPEN));
  await win(page);
  assert.equal(home.stats().won, 1);
});

screenTest(
  "a killed host has kept the win, and the page says that it is gone",
  async ({ open, home, host }) => {
    const page = await open(HAND);
    await win(page);
    await host.stop("SIGKILL");
    assert.equal(home.stats().won, 1);
    await page.keyboard.press("Enter");
    await showsText(page, /Is make24 still running/);
    await page.close();
    page.faults.length = 0;
  },
);

test("a busy port is named, and a signal ends the host quietly", async (t) => {
  const home = withHome(t);
  const host = await startNative(home);
  const { port } = new URL(host.url);
  const second = spawnSync(PROGRAM, ["play", "--browser", "--port", port], { env: home.env });
  assert.deepEqual(await host.stop("SIGINT"), [0, null]);
  assert.equal(second.status, 3);
  assert.match(`${second.stderr}`, new RegExp(`Port ${port} is in use`));
});

test("without a window the browser opens, by an address that works once", async (t) => {
  const home = withHome(t);
  const note = join(home.folder, "opened");
  withBrokenDisplay(home, `echo "$1" >"${note}.new" && mv "${note}.new" "${note}"`);
  const host = await startNative(home, ["play"]);
  t.after(() => host.stop());
  const opened = await eventually(() => readFileSync(note, "utf8").trim());
  assert(!opened.includes(new URL(host.url).searchParams.get("key")));
  assert.equal((await fetch(opened)).url, host.url);
  assert.equal((await fetch(opened)).url, opened);
});

test("without a window or a browser, the terminal takes over with the same options", (t) => {
  const home = withHome(t);
  withBrokenDisplay(home, "exit 3");
  const input = "set 1 2 3 4\n1+2+3+4\n";
  const words = ["play", "--target", "10", "--whole", "--player", "A b"];
  const { status } = spawnSync(PROGRAM, words, { env: home.env, input, timeout: PATIENCE_MS });
  assert.equal(status, 0);
  assert.equal(home.stats("--player", "A b").won, 1);
});
