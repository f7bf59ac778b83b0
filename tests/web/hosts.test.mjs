// What must be the same on both hosts.
import assert from "node:assert/strict";
import { screenTest } from "./harness.mjs";
import { nextHand, win as solve } from "./player.mjs";
import { cardsOn, HAND, roundsIn, showsText, storedStats, win } from "./rounds.mjs";

screenTest("two tabs lose nothing", async ({ open, home }) => {
  const play = async (mode) => {
    const page = await open(mode);
    for (let round = 0; round < 2; round++) {
      await solve(page, home);
      await nextHand(page);
    }
    return page;
  };
  const [page] = await Promise.all([play("#/play"), play("#/daily?five=classic")]);
  assert.equal((await storedStats(page, home)).won, 4);
});

screenTest("a round that is won in two tabs is stored once", async ({ open, home }) => {
  const tabs = [await open(HAND)];
  await cardsOn(tabs[0]);
  tabs.push(await open(HAND));
  await cardsOn(tabs[1]);
  await win(tabs[0]);
  await nextHand(tabs[0]);
  await win(tabs[1]);
  assert.equal((await storedStats(tabs[0], home)).rounds, 1);
});

screenTest("a seed deals as it does in the terminal", { seed: 7 }, async ({ open, home }) => {
  const cards = await cardsOn(await open("#/play"));
  home.play("give up\n", "--seed", "7");
  assert.equal(cards.join(" "), roundsIn(home)[0].cards);
});

screenTest("a cancelled search does not hold up the next", async ({ open }) => {
  const page = await open("#/solver?cards=101,103,107,109,113,127,131,137,139&target=999983");
  await page.getByRole("textbox").first().fill("3 3 8 8");
  await page.evaluate(() => {
    location.hash = "#/solver?cards=1,5,5,5";
  });
  await showsText(page, /5 − 1 ÷ 5/);
});
