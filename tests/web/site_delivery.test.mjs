import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { eventually, ROOT, screenTest } from "./harness.mjs";
import { cardsOn, HAND, showsText, storedStats, win } from "./rounds.mjs";

const MOST_KB = 600;
const ONE_FILE = pathToFileURL(process.env.MAKE24_ONE_FILE ?? join(ROOT, "build/make24.html")).href;
const INSTALLING = { serviceWorkers: "allow" };

const isCached = (page) =>
  eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller));

screenTest(
  "the first hand needs only the game, and is within the budget",
  async ({ open, host }) => {
    await cardsOn(await open("#/play", { language: "zh" }));
    const kilobytes = host.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1024;
    assert(kilobytes < MOST_KB, `${kilobytes} KB`);
    assert(!host.sent.some(({ name }) => /(tools|rest).*wasm/.test(name)));
  },
);

for (const link of [
  "level?number=37",
  "daily?five=classic",
  "duel?owl=2",
  "set?hands=2,5,7,8",
  "find-all",
  "countdown?large=1&clock=0&daily=0",
]) {
  screenTest(`the first hand of ${link} does not wait for the rest`, async ({ open, host }) => {
    await cardsOn(await open(`#/${link}`));
    assert(!host.sent.some(({ name }) => /rest.*wasm/.test(name)));
  });
}

screenTest("after one visit all works offline, the tools too", async ({ open, home, host }) => {
  const first = await open("#/", INSTALLING);
  await isCached(first);
  const tools = await first.context().newCDPSession(first);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(JSON.parse(data).start_url, "./");
  host.stop();

  const page = await open(`?from=chat${HAND}`);
  await win(page);
  assert.equal((await storedStats(page, home)).won, 1);
  await showsText(await open("#/solver?cards=1,5,5,5"), /5 − 1 ÷ 5/);
});

let release = "first";
/** Marks the page with its release, and gives the worker the page's new revision. */
function asRelease(name, bytes) {
  const revision = createHash("md5").update(release).digest("hex");
  if (name === "sw.js")
    return `${bytes}`.replace(/(url:"index.html",revision:)"\w+"/, `$1"${revision}"`);
  return name === "index.html"
    ? `${bytes}`.replace("<html", `<html data-release="${release}"`)
    : bytes;
}

screenTest(
  "a new release takes over without losing the history or the round",
  { alter: asRelease },
  async ({ open, home }) => {
    const page = await open(HAND, INSTALLING);
    await isCached(page);
    await win(page);
    await page.keyboard.press("Enter");
    await page.locator(".ending").waitFor({ state: "detached" });
    const cards = await cardsOn(page);

    release = "second";
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await eventually(() =>
      page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting),
    );
    assert.equal(
      await page.getAttribute("html", "data-release"),
      "first",
      "a player is not disturbed",
    );

    await page.reload();
    await page.locator("html[data-release=second]").waitFor({ state: "attached" });
    assert.deepEqual(await cardsOn(page), cards);
    assert.equal((await storedStats(page, home)).won, 1);
  },
);

screenTest(
  "the rest of the game comes by itself, also with no service worker",
  async ({ open, host }) => {
    const page = await open(HAND);
    await cardsOn(page);
    await eventually(() => host.sent.some(({ name }) => /rest.*wasm/.test(name)));
    await page.waitForLoadState("networkidle");
    host.stop();
    await win(page);
  },
);

let isReachable = false;
function failAtFirst(name, bytes) {
  if (name.endsWith(".wasm") && !isReachable) throw new Error("not there");
  return bytes;
}

screenTest(
  "a download that fails is named, and tried again",
  { alter: failAtFirst },
  async ({ open }) => {
    const page = await open(HAND);
    await showsText(page, /could not be loaded/);
    isReachable = true;
    await win(page);
    page.faults.length = 0;
  },
);

screenTest("make24.html plays, keeps and solves from a disk", async ({ open, home }) => {
  await win(await open(ONE_FILE + HAND));
  const later = await open(`${ONE_FILE}#/solver?cards=1,5,5,5`);
  await showsText(later, /5 − 1 ÷ 5/);
  assert.equal((await storedStats(later, home)).won, 1);
});

screenTest("a browser that is too old gets a plain message", async ({ open, host }) => {
  const page = await open("about:blank");
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  for (const address of [host.url, ONE_FILE]) {
    await page.goto(address);
    await showsText(page, /too old.*太旧/);
  }
  page.faults.length = 0;
});
