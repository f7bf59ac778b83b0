// A stray tap costs nothing.
import assert from "node:assert/strict";
import { eventually, isNative, screenshot, screenTest, settle } from "./harness.mjs";
import { action, button, cards, changing, fits, says, sign, tap, useInput } from "./player.mjs";
import { HAND, storedStats } from "./rounds.mjs";
import { centreOf, fingerOn, PHONE } from "./touch.mjs";

const dialog = (page) => page.getByRole("dialog");

/** The second tap comes when the screen has answered the first, and nothing is settling. */
async function doubleTap(page, target, answered) {
  await target.waitFor();
  await settle(page);
  const finger = await fingerOn(page);
  await finger.doubleTap(await centreOf(target), () => answered().then(() => settle(page)));
  await settle(page);
}

screenTest("a tap outside a dialog only closes it, as Back does", async ({ open }) => {
  const page = await open("#/progress", PHONE);
  await page.evaluate((link) => location.assign(link), HAND);
  await cards(page);
  const below = await centreOf(action(page, "give_up"));
  await button(page, "Share").tap();
  await dialog(page).waitFor();
  await (await fingerOn(page)).doubleTap(below, () => dialog(page).waitFor({ state: "detached" }));
  await settle(page);
  assert.equal(await dialog(page).count(), 0);

  await button(page, "How to play").tap();
  await dialog(page).waitFor();
  await page.goBack();
  await dialog(page).waitFor({ state: "detached" });
  assert.equal((await cards(page)).length, 4);
  await button(page, "Share").click();
  await button(page, "Close").click();
  await page.goBack();
  await page.getByRole("heading", { name: "Progress" }).waitFor();
});

screenTest("a double tap on Start, or a stray G, gives up no day", async ({ open, home }) => {
  const page = await open("#/daily", PHONE);
  await doubleTap(page, button(page, "Start"), () => cards(page));
  assert.equal(await dialog(page).count(), 0);
  await page.keyboard.press("g");
  await dialog(page).waitFor();
  await fits(page);
  await screenshot(page, "give-up-question");
  await page.keyboard.press("Enter");
  await dialog(page).waitFor({ state: "detached" });
  await tap(page, action(page, "hint"));
  assert.equal((await storedStats(page, home)).rounds, 0);
});

screenTest(
  "a double tap skips one hand of a sprint, and passes for one player",
  async ({ open, home }) => {
    const sprint = await open("#/sprint", PHONE);
    await doubleTap(sprint, action(sprint, "give_up"), () => says(sprint, /The last one/));
    await changing(sprint, () => sprint.keyboard.press("p"));
    assert.equal((await storedStats(sprint, home)).gave_up, 1);

    const duel = await open("#/duel?first=A&second=B&head_start=none", PHONE);
    await action(duel, "buzz").first().tap();
    await doubleTap(duel, button(duel, "Pass"), () => says(duel, /B, it is your turn/));
    await changing(duel, () => duel.keyboard.press("i"));
    await button(duel, "Pass").click();
    await doubleTap(duel, button(duel, "Next hand"), () => action(duel, "buzz").first().waitFor());
    await changing(duel, () => duel.keyboard.press("i"), ".stage");
    assert.equal(await duel.locator(".answering").count(), 0);
  },
);

screenTest(
  "a key counts twice, and a button that changes under the finger not at all",
  async ({ open }) => {
    const page = await open(HAND, PHONE);
    await useInput(page, "keypad");
    await doubleTap(page, action(page, "open"), async () => {});
    await page.locator(".line", { hasText: /^\(\s*\($/ }).waitFor();

    const finger = await fingerOn(page);
    await finger.down(await centreOf(action(page, "switch_input")));
    await page.keyboard.press("i");
    await page.locator(".keys.merging").waitFor();
    await finger.up();
    await tap(page, page.locator("[data-card]").first());
    await tap(page, sign(page, "+"));
    await page.locator(".waiting-sign").waitFor();
  },
);

screenTest("a double click on the projector reveals, and goes no further", async ({ open }) => {
  const page = await open("#/contest", { size: "large" });
  if (isNative) await page.getByRole("radio", { name: "Aloud or on paper" }).click();
  await button(page, "Show on the projector").dblclick();
  await button(page, "Start").click();
  await button(page, "Reveal").dblclick();
  await button(page, "Next hand").waitFor();
  await settle(page);
  await page.getByText("Hand 1 of 8").waitFor();
});

screenTest("a tap wakes the sound after iOS has interrupted it", async ({ open }) => {
  const page = await open(HAND, PHONE);
  await page.evaluate(() => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
    AudioContext.prototype.resume = async () => {
      window.isResumed = true;
    };
  });
  await eventually(async () => {
    await page.locator("[data-card]").first().tap();
    return page.evaluate(() => window.isResumed === true);
  });
});

screenTest("a double tap changes a card's sign once", async ({ open }) => {
  const page = await open("#/solver", PHONE);
  await page.getByRole("button", { name: "7", exact: true }).tap();
  await doubleTap(page, button(page, "Change the last card's sign"), () => settle(page));
  assert.equal(await page.getByRole("textbox", { name: "Cards" }).inputValue(), "−7");
});
