import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertGoodLayout, ROOT, screenshot, screenTest } from "./harness.mjs";
import { cardsOn, HAND, inStorage, showsText, storedStats, win } from "./rounds.mjs";

/** Runs the code in the worker before anything else, as a browser's own setting would act. */
const inWorker = (code) => ({
  alter: (name, bytes) => (/worker-.*\.js$/.test(name) ? `${code};${bytes}` : bytes),
});

screenTest("a native history opens in the browser", async ({ open, home }) => {
  home.play("set 1 2 3 4\n1*2*3*4\n");
  const page = await open("#/");
  await showsText(page, /\w/);
  await win(await open(HAND));
  await inStorage(page, "put", [...readFileSync(join(home.folder, "history.db"))], "history.db");
  await inStorage(page, "delete", "stamp");
  await win(await open("#/play?cards=8,8,3,3"));
  const { won } = await storedStats(page, home);
  assert.equal(won, 2);
});

screenTest("a damaged image is kept aside, and play goes on", async ({ open, home }) => {
  const first = await open(HAND);
  await win(first);
  const damage = [
    ...Buffer.from("This is no database, though it is long enough for one.".repeat(40)),
  ];
  await inStorage(first, "put", damage, "history.db");
  await first.close();

  const page = await open("#/play?cards=8,8,3,3");
  await showsText(page, /history\.damaged-1\.db/);
  await win(page);
  assert.equal((await storedStats(page, home)).won, 1);
  const [kept] = (await inStorage(page, "getAllKeys")).filter(Array.isArray);
  assert.deepEqual(await inStorage(page, "get", kept), damage);
});

const BLOCKED = `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }`;
screenTest(
  "with storage blocked, play goes on with a warning",
  inWorker(BLOCKED),
  async ({ open }) => {
    const page = await open(HAND);
    await showsText(page, /does not let the game save/);
    await win(page);
    await assertGoodLayout(page, { game: true });
    await screenshot(page, "unsaved");

    await page.evaluate(() => location.assign("#/players"));
    await page
      .locator("input[type=file]")
      .setInputFiles(join(ROOT, "tests/compatibility/v2/home/history.db"));
    await page.getByRole("button", { name: /^Someone else/ }).click();
    await page.getByRole("button", { name: /^Someone else/ }).click();
    await page.getByText("this device cannot save it").waitFor();
    assert.equal(await page.getByText("have been added").count(), 0);
    await page.getByText("Not saved yet").waitFor();
  },
);

screenTest(
  "with storage full there is a warning, and the rounds are saved once there is room",
  async ({ open, home, host }) => {
    const page = await open("#/");
    const tools = await page.context().newCDPSession(page);
    const { origin } = new URL(host.url);
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(host.url + HAND);
    await win(page);
    await showsText(page, /no room to save/);
    await page.getByText("Not saved yet").waitFor();
    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await page.getByText("Not saved yet").waitFor({ state: "detached" });
    assert.equal((await storedStats(page, home)).won, 1);
  },
);

screenTest(
  "a round that could not be saved outlasts what another tab saves",
  async ({ open, home, host }) => {
    const page = await open("#/");
    const tools = await page.context().newCDPSession(page);
    const { origin } = new URL(host.url);
    await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(host.url + HAND);
    await win(page);
    await showsText(page, /no room to save/);
    await tools.send("Storage.overrideQuotaForOrigin", { origin });
    await win(await open("#/play?cards=1,2,3,4"), "1*2*3*4");
    await page.goto(`${host.url}#/play?cards=8,8,3,3`);
    await page.locator(".ending").waitFor({ state: "detached" });
    await win(page);
    assert.equal((await storedStats(page, home)).won, 3);
  },
);

const CLOSED = `const real = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...all) { const made = real.apply(this, all); this.close(); return made }`;
screenTest(
  "a connection that the browser closes is opened again",
  inWorker(CLOSED),
  async ({ open, home }) => {
    const page = await open(HAND);
    await cardsOn(page);
    await win(page);
    assert.equal((await storedStats(page, home)).won, 1);
  },
);
