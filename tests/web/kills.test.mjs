// Ends the page, or the native host, in the moments round a win. KILLS=100 makes it a stress test.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isNative, screenTest, startNative } from "./harness.mjs";
import { ANSWER, cardsOn, HAND, storedStats, win } from "./rounds.mjs";

const KILLS = Number(process.env.KILLS ?? 3);

/** Answers HAND, and kills at some moment of the time that a win takes. Gives whether it showed. */
async function winAndKill(page, delay, kill) {
  let isShown = false;
  page.on("console", (line) => {
    isShown ||= line.text() === "shown";
  });
  await cardsOn(page);
  await page.keyboard.press("Delete"); // The last kill may have left half an answer.
  await page.evaluate(() =>
    new MutationObserver(() => document.querySelector(".ending") && console.log("shown")).observe(
      document.body,
      { subtree: true, childList: true },
    ),
  );
  await page.keyboard.type(ANSWER);
  await page.keyboard.press("Enter");
  await (delay === undefined ? page.waitForSelector(".ending") : sleep(delay));
  await kill();
  await page.close();
  page.faults.length = 0;
  return isShown;
}

/** Every third kill comes as soon as the win shows. The others are scattered over 60 ms. */
const delayOf = (turn) => (turn % 3 === 0 ? undefined : 60 * ((turn * 0.618) % 1) ** 2);

async function assertEachKill(t, { killOnce, wins }) {
  let before = 0;
  let shown = 0;
  // A kill between storing a win and saving the game lets that round be won again. It counts once.
  let isStoredUnseen = false;
  for (let turn = 0; turn < KILLS; turn++) {
    const isShown = await killOnce(delayOf(turn));
    const added = (await wins()) - before;
    const mayAddNone = !isShown || isStoredUnseen;
    assert(added === 1 || (added === 0 && mayAddNone), `kill ${turn} left ${added} new wins`);
    isStoredUnseen = !isShown && (isStoredUnseen || added === 1);
    before += added;
    shown += Number(isShown);
  }
  t.diagnostic(`${KILLS} kills: ${shown} wins had been shown, and ${before} are stored`);
  return before;
}

screenTest("a crashed page loses no win that it has shown", async ({ open, home, t }) => {
  const wins = async () => {
    const witness = await open("#/progress");
    await witness
      .getByRole("link", { name: /Play|Stars/ })
      .first()
      .waitFor();
    const { won } = await storedStats(witness, home);
    await witness.close();
    return won;
  };
  const killOnce = async (delay) => {
    const page = await open(HAND);
    const tools = await page.context().newCDPSession(page);
    return winAndKill(page, delay, () => {
      tools.send("Page.crash").catch(() => {}); // It never answers.
      return page.waitForEvent("crash");
    });
  };
  const stored = await assertEachKill(t, { killOnce, wins });
  const last = await open(HAND);
  await cardsOn(last);
  await last.keyboard.press("Delete");
  await win(last);
  assert.equal(await wins(), stored + 1);
});

screenTest(
  "a killed host loses no win that it has shown",
  { skip: !isNative },
  async ({ open, home, t }) => {
    const killOnce = async (delay) => {
      const host = await startNative(home);
      try {
        return await winAndKill(await open(host.url + HAND), delay, () => host.stop("SIGKILL"));
      } finally {
        await host.stop();
      }
    };
    await assertEachKill(t, { killOnce, wins: () => home.stats().won });
  },
);
