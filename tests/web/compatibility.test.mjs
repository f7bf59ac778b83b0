// The links that each release gave out, and what it left in a browser, still open.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, isNative, makeHome, ROOT, screenTest } from "./harness.mjs";
import { cardsOn, inStorage, roundsIn, showsText, storedStats, win } from "./rounds.mjs";

const FROZEN = join(ROOT, "tests/compatibility");

/** The paths of a file in those releases that have it. */
const frozen = (name) =>
  readdirSync(FROZEN)
    .map((release) => join(FROZEN, release, name))
    .filter(existsSync);

async function follow(page, home, { link, answer, stored, cards, shows }) {
  if (answer) {
    await win(page, answer);
    await storedStats(page, home);
    const round = roundsIn(home).at(-1);
    assert.deepEqual(round, { ...round, ...stored }, link);
  } else if (cards) {
    await eventually(async () => {
      if (await page.locator("[data-card]").count()) return true;
      await page.keyboard.press("Enter");
      return false;
    });
    assert.equal((await cardsOn(page)).length, cards, link);
  } else {
    await page.getByRole("heading").first().waitFor();
    if (shows) await showsText(page, new RegExp(shows));
    assert.equal(new URL(page.url()).hash.split("?")[0], link.split("?")[0]);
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

for (const folder of isNative ? [] : frozen("browser")) {
  screenTest(`the storage of ${folder}`, async ({ open, home, host }) => {
    const read = (name) => readFileSync(join(folder, name));
    const { player, link, cards, rest_of_answer, ...shelves } = JSON.parse(read("page.json"));
    const page = await open(`${host.url}check.js`); // The site's origin, with no game running.
    await page.evaluate(({ local_storage, session_storage }) => {
      Object.assign(localStorage, local_storage);
      Object.assign(sessionStorage, session_storage);
    }, shelves);
    for (const name of ["history.db", "settings.json"]) {
      await inStorage(page, "put", [...read(name)], name);
    }

    await page.goto(host.url + link);
    assert.deepEqual(await cardsOn(page), cards);
    assert.equal(await page.getAttribute("html", "lang"), "zh");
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

for (const history of frozen("home/history.db")) {
  screenTest(`an import of ${history}`, async ({ open, home }) => {
    const page = await open("#/players");
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Import" }).click();
    await (await chooser).setFiles(history);
    await showsText(page, /have been added/);
    await storedStats(page, home);
    const expected = frozenRounds(history);
    assert(expected.length > 0);
    assert.deepEqual(everyRound(home), expected);
  });
}
