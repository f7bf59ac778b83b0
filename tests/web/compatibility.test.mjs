// The links that each release gave out, and what it stored, still open on every host.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, isNative, makeHome, PROGRAM, ROOT, screenTest } from "./harness.mjs";
import { button, link } from "./player.mjs";
import { cardsOn, inStorage, roundsIn, showsText, storedStats, win } from "./rounds.mjs";
import { makeClass, sees } from "./school.mjs";

const FROZEN = join(ROOT, "tests/compatibility");

/** The paths of a file in those releases that have it. */
const frozen = (name) =>
  readdirSync(FROZEN)
    .map((release) => join(FROZEN, release, name))
    .filter(existsSync);

async function follow(page, home, { link: address, answer, stored, cards, shows }) {
  if (answer) {
    await win(page, answer);
    await storedStats(page, home);
    const round = roundsIn(home).at(-1);
    assert.deepEqual(round, { ...round, ...stored }, address);
  } else if (cards) {
    await eventually(async () => {
      if (await page.locator("[data-card]").count()) return true;
      await page.keyboard.press("Enter");
      return false;
    });
    assert.equal((await cardsOn(page)).length, cards, address);
  } else {
    await page.getByRole("heading").first().waitFor();
    if (shows) await showsText(page, new RegExp(shows));
    assert.equal(new URL(page.url()).hash.split("?")[0], address.split("?")[0]);
  }
}

for (const file of frozen("links.jsonl")) {
  screenTest(`the links of ${file}`, async ({ open, home }) => {
    for (const line of readFileSync(file, "utf8").trim().split("\n")) {
      const expected = JSON.parse(line);
      const page = await open(expected.link, { reducedMotion: "reduce" });
      await follow(page, home, expected);
      await page.close();
    }
  });
}

const LIST_PLAYERS = `import json, sqlite3, sys
print(json.dumps([name for name, in sqlite3.connect(sys.argv[1]).execute(
    "SELECT name FROM players WHERE id IN (SELECT player FROM rounds) ORDER BY name")]))`;

function everyRound(home) {
  const names = execFileSync("python3", ["-c", LIST_PLAYERS, join(home.folder, "history.db")]);
  return JSON.parse(names).flatMap((name) => roundsIn(home, "--player", name));
}

function frozenRounds(history) {
  const home = makeHome();
  try {
    home.adopt(history);
    return everyRound(home);
  } finally {
    home.remove();
  }
}

/** Puts what a release left behind into this host's store, with no game running. */
async function restore(folder, { open, home, host }) {
  if (isNative) {
    rmSync(home.folder, { recursive: true });
    cpSync(folder, home.folder, { recursive: true });
    return open("about:blank");
  }
  const page = await open(`${host.url}check.js`);
  await inStorage(page, "clear");
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/^(history\.db|settings\.json|kept\/.+)$/.test(name)) continue;
    const key = name.replace(/^(kept.*)\.json$/, "$1");
    await inStorage(page, "put", [...readFileSync(join(folder, name))], key);
  }
  return page;
}

async function assertRoundsOf(history, page, home) {
  await storedStats(page, home);
  const expected = frozenRounds(history);
  assert(expected.length > 0);
  assert.deepEqual(everyRound(home), expected);
}

/** What a teacher and a pupil had begun when the files of format 3 were written. */
async function assertWorkGoesOn(open) {
  let page = await open("#/classes", { size: "large" });
  await link(page, /3a/).click();
  await link(page, /Monday/)
    .first()
    .click();
  await sees(page, "2 of 4 handed in. 83% of their hands are right.");
  await button(page, "Back").click();
  await button(page, /Tick papers/).click();
  await button(page, /Monday/).click();
  await page.locator('[aria-label="Li Wei missed hand 3"][aria-pressed=true]').waitFor();
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");

  await sees(await open("#/knockout"), "Mia Chen is the champion!");
  await sees(await open("#/contest"), "is not finished");
  await (await open("#/worksheet", { size: "large" }))
    .locator(".worksheet-page", { hasText: "Monday" })
    .waitFor();
  await sees(await open("#/homework"), "Hand 2 of 3");
  page = await open("#/play?cards=2,3,5,9");
  assert.deepEqual(await cardsOn(page), ["2", "27", "5"]);
}

const hasWork = (path) => path.startsWith(join(FROZEN, "v3"));

for (const folder of [...frozen("home"), ...(isNative ? [] : frozen("browser"))]) {
  screenTest(`the store of ${folder}`, async (world) => {
    await restore(folder, world);
    const page = await world.open("#/progress");
    await page.getByRole("heading").first().waitFor();
    await assertRoundsOf(join(folder, "history.db"), page, world.home);
    if (hasWork(folder)) await assertWorkGoesOn(world.open);
  });
}

for (const folder of isNative ? [] : frozen("browser")) {
  screenTest(`the round that was left in ${folder}`, async (world) => {
    const { home, host } = world;
    const {
      player,
      link: address,
      cards,
      rest_of_answer,
      ...shelves
    } = JSON.parse(readFileSync(join(folder, "page.json")));
    const page = await restore(folder, world);
    await page.evaluate(({ local_storage, session_storage }) => {
      Object.assign(localStorage, local_storage);
      Object.assign(sessionStorage, session_storage);
    }, shelves);

    await page.goto(host.url + address);
    assert.deepEqual(await cardsOn(page), cards);
    const { language } = JSON.parse(shelves.local_storage["make24.look"]);
    assert.equal(await page.getAttribute("html", "lang"), language);
    await win(page, rest_of_answer);
    await storedStats(page, home);
    const rounds = everyRound(home);
    const [resumed] = rounds.splice(
      rounds.findLastIndex((round) => round.player === player),
      1,
    );
    assert.equal(resumed.ending, "won");
    assert.deepEqual(rounds, frozenRounds(join(folder, "history.db")));
  });
}

for (const file of [...frozen("home/history.db"), ...frozen("export.db")]) {
  screenTest(`an import of ${file}`, async ({ open, home }) => {
    const page = await open("#/players");
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Import" }).click();
    await (await chooser).setFiles(file);
    await showsText(page, /have been added/);
    await assertRoundsOf(file, page, home);
    if (file.endsWith("export.db")) await assertWorkGoesOn(open);
  });
}

/** SQLite keeps a journal beside the history for as long as it migrates. */
async function killWhileMigrating(home, delay) {
  const child = spawn(PROGRAM, ["stats"], { env: home.env, stdio: "ignore" });
  const watcher = watch(home.folder, (_change, name) => {
    if (name.endsWith("-journal")) setTimeout(() => child.kill("SIGKILL"), delay);
  });
  await once(child, "exit");
  watcher.close();
}

/** The game starts, and so migrates, once its module has come. */
async function crashWhileMigrating(page, { url }, delay) {
  const tools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("worker"), page.goto(`${url}#/progress`)]);
  await sleep(30 * delay);
  tools.send("Page.crash").catch(() => {}); // It never answers.
  await page.waitForEvent("crash");
  await page.close();
  page.faults.length = 0;
}

for (const folder of frozen("home").filter((path) => !hasWork(path))) {
  screenTest(`a killed migration of ${folder}`, async (world) => {
    for (const delay of [0, 2, 6]) {
      const before = await restore(folder, world);
      await (isNative
        ? killWhileMigrating(world.home, delay)
        : crashWhileMigrating(before, world.host, delay));
      const page = await world.open("#/progress");
      await page.getByRole("heading").first().waitFor();
      await assertRoundsOf(join(folder, "history.db"), page, world.home);
      await page.close();
    }
  });
}

screenTest("homework and its results can still be pasted", async ({ open }) => {
  const read = (name) => readFileSync(join(FROZEN, "v3", name), "utf8");
  const pupil = await open("#/homework");
  await pupil.getByRole("textbox").fill(read("homework.txt"));
  await pupil.locator("main .primary").click();
  await pupil.locator(".questions input").fill("Bo");
  await pupil.keyboard.press("Enter");
  assert.deepEqual(await cardsOn(pupil), ["1", "2", "3", "4"]);

  const teacher = await open("#/classes");
  await makeClass(teacher, "3a", "Mia Chen\n王小明");
  await link(teacher, /Paste results/).click();
  await teacher.getByLabel("Paste the whole chat here").fill(read("results.txt"));
  await sees(teacher, "2 results were found.");
});

for (const file of isNative ? frozen("contest.jsonl") : []) {
  const prepare = (home) => {
    cpSync(file, join(home.folder, "contests/1.jsonl"));
    home.env.MAKE24_SERVE_HOST = "127.0.0.1";
  };
  screenTest(`the contest ${file}`, { prepare }, async ({ open }) => {
    const page = await open("#/contest", { size: "large" });
    await link(page, /Carry on|Results/)
      .first()
      .click();
    await sees(page, "Renée");
    await sees(page, "甲");
  });
}
