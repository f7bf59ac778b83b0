// A seeded child taps, double-taps, goes Back, reloads and changes player on every screen. Nothing
// is given up, lost or counted twice unless it was chosen. SEED and STEPS make other, longer runs.
import assert from "node:assert/strict";
import { eventually, screenTest, settle } from "./harness.mjs";
import { button, win } from "./player.mjs";
import { roundsIn, storedStats } from "./rounds.mjs";
import { countRequests, fingerOn, PHONE } from "./touch.mjs";

const SEED = Number(process.env.SEED ?? 19);
const STEPS = Number(process.env.STEPS ?? 6);
const SCREENS =
  `play play?cards=1,2,3,4 daily sprint duel countdown countdown?daily=1&clock=0 find-all
  lesson?key=pairs learn progress settings solver?cards=3,3,8,8 worksheet marking contest players
  home`.split(/\s+/);
const PLAYERS = ["Ann", "Bob"];

/** These lead out of the page, or change whom and what the test has to look at. */
const AVOIDED =
  /^(Print|Import|Choose a file|Send|Open the room|Full screen|中文|Change |New player)/;

function generator(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Runs in the page: notes each control that a tap has reached. */
function noteClicks() {
  window.clicks = [];
  const note = ({ target }) => {
    const control = target.closest("button, a");
    const forfeits =
      "[data-action=claim], .dialog .danger, .stage:has(.clock) [data-action=give_up]";
    if (control)
      clicks.push({ repeats: "repeats" in control.dataset, forfeits: control.matches(forfeits) });
  };
  document.addEventListener("click", note, { capture: true });
}

/** Runs in the page: the middle of each control that a finger can reach. */
function reachable(avoided) {
  return [...document.querySelectorAll("button:enabled, a[href^='#']")].flatMap((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: left + width / 2, y: top + height / 2 };
    const isOnTop = control.contains(document.elementFromPoint(point.x, point.y));
    return isOnTop && !avoided.test((control.ariaLabel ?? control.textContent).trim())
      ? [point]
      : [];
  });
}

/** Runs in the page: what a game must show again. It is empty on other screens. */
function game() {
  const cards = [...document.querySelectorAll(".stage .board button.table-card")];
  const words = [...document.querySelectorAll(".ending h2, .finale .prize, .line")];
  if (cards.length + words.length === 0 || document.querySelector(".clock")) return "";
  return [
    location.hash,
    ...cards.map((card) => card.dataset.card),
    ...words.map((one) => one.textContent),
  ].join();
}

screenTest(
  "nothing is given up, lost or counted twice by chance",
  { seed: SEED },
  async ({ open, home, host }) => {
    const below = generator(SEED);
    const page = await open("#/players", { ...PHONE, size: { width: 390, height: 720 } });
    for (const script of [countRequests, noteClicks]) await page.addInitScript(script);
    const finger = await fingerOn(page);
    /** The old page stays until the new one has loaded, and must not be taken for it. */
    async function visit(link) {
      const old = await page.evaluateHandle((hash) => {
        const main = location.hash !== hash && document.querySelector("main");
        location.assign(hash);
        return main;
      }, link);
      await page.waitForFunction((main) => !main?.isConnected, old);
    }
    async function rest() {
      for (let calm = 0; calm < 2; calm++) {
        await page.waitForFunction(
          () =>
            unanswered === 0 &&
            document.querySelector("main") &&
            !document.querySelector("main > .busy"),
        );
        await settle(page);
      }
    }
    async function choose(name) {
      await visit("#/players");
      await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
      await page.locator(".home").waitFor();
    }
    for (const name of PLAYERS) {
      await visit("#/players");
      await button(page, "New player").click();
      await page.keyboard.type(`${name}\n`);
      await button(page, "Skip").click();
      await page.locator(".home-tiles").waitFor();
    }
    await page.reload();

    let chosen = 0;
    async function touch(how) {
      const points = await page.evaluate(reachable, AVOIDED);
      if (points.length === 0) return;
      await page.evaluate(() => clicks.splice(0));
      await finger[how](points[below(points.length)]);
      await rest();
      const clicks = await page.evaluate(() => clicks.splice(0));
      assert(clicks.length < 2 || clicks[1].repeats, "a double tap acted twice");
      chosen += clicks.filter(({ forfeits }) => forfeits).length;
    }
    const showsAgain = (before) =>
      before && eventually(async () => assert.equal(await page.evaluate(game), before));
    const steps = {
      tap: () => touch("tap"),
      doubleTap: () => touch("doubleTap"),
      async reload() {
        const before = await page.evaluate(game);
        await page.reload();
        await showsAgain(before);
      },
      async back() {
        const [address, dialogs] = [page.url(), await page.getByRole("dialog").count()];
        if (dialogs > 0 || address.includes("projector")) {
          await page.goBack();
          await rest();
          if (dialogs > 0) assert.equal(page.url(), address, "Back left the page under a dialog");
        } else {
          const before = await page.evaluate(game);
          await visit("#/progress?aside");
          await page.getByRole("heading", { name: "Progress" }).waitFor();
          await page.goBack();
          await showsAgain(before);
        }
      },
      async sibling() {
        const [before, { hash }] = [await page.evaluate(game), new URL(page.url())];
        const isResting = await page.locator(".ending, .finale").count();
        await visit("#/players");
        const own = await page.locator(".players-choice[aria-pressed=true] strong").innerText();
        await choose(PLAYERS.find((name) => name !== own));
        await visit(hash);
        await rest();
        await touch("tap");
        await choose(own);
        await visit(hash);
        if (!isResting) await showsAgain(before);
      },
      async win() {
        if (await page.locator(".questions, .ending").count()) await page.keyboard.press("Enter");
        await rest();
        const isOpen = await page.locator("[data-action=hint]").count();
        if (!isOpen || page.url().includes("countdown") || (await page.getByRole("dialog").count()))
          return;
        await page.keyboard.press("Delete");
        await rest();
        // The rules may have been changed to some under which this hand has no solution.
        await win(page, home).catch((error) => assert(error.status, error));
      },
    };
    const kinds = ["tap", "tap", "doubleTap", "doubleTap", "win", ...Object.keys(steps)];

    const stored = new Map(PLAYERS.map((name) => [name, []]));
    for (const screen of SCREENS) {
      await visit(`#/${screen}`);
      const taken = [];
      for (let step = 0; step < STEPS; step++) {
        await rest();
        taken.push(kinds[below(kinds.length)]);
        await steps[taken.at(-1)]().catch((error) => {
          error.message += ` on ${screen} after ${taken}`;
          throw error;
        });
        if (!page.url().startsWith(new URL(host.url).origin)) await page.goForward();
      }
      await rest();
      await storedStats(page, home);
      for (const [name, before] of stored) {
        const rounds = roundsIn(home, "--player", name);
        assert.deepEqual(
          rounds.slice(0, before.length),
          before,
          `${name} lost a round on ${screen}`,
        );
        const hands = rounds.map(({ mode, cards, seconds }) => `${mode} ${cards} ${seconds}`);
        assert.equal(new Set(hands).size, hands.length, `${name} has a round twice on ${screen}`);
        stored.set(name, rounds);
      }
      const lost = [...stored.values()].flat().filter(({ ending }) => ending === "gave_up");
      assert(lost.length <= chosen, `a hand was given up unasked on ${screen} after ${taken}`);
    }
    assert([...stored.values()].flat().length > 0);
  },
);
