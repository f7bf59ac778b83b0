// A child's first minutes, with nothing but what is on the screen.
import assert from "node:assert/strict";
import { assertGoodLayout, eventually, screenTest } from "./harness.mjs";
import {
  action,
  advice,
  button,
  cards,
  fits,
  followFinger,
  merge,
  nextHand,
  tap,
} from "./player.mjs";

const SIGNS = { "+": "+", "−": "-", "×": "*", "÷": "/" };

/** Follows the finger if there is one, and else asks for hints until one spells out a step. */
async function playHand(page) {
  await cards(page);
  if (await page.locator(".finger").count()) return followFinger(page);
  while ((await page.locator(".ending").count()) === 0) {
    const heard = await advice(page);
    const [, left, sign, right] = heard.match(/(\d+) ([+−×÷]) (\d+) =/) ?? [];
    if (sign) await merge(page, left, SIGNS[sign], right);
    else {
      await action(page, "hint").click();
      await eventually(async () => assert.notEqual(await advice(page), heard));
    }
  }
}

async function playStop(page) {
  while (await page.locator(".example-lead").isVisible())
    await tap(page, page.locator(".console .primary"));
  while ((await page.locator(".finale").count()) === 0) {
    await playHand(page);
    await nextHand(page);
  }
}

for (const language of ["zh", "en"]) {
  screenTest(
    `a newcomer wins, and sets out on the map (${language})`,
    { seed: 8 },
    async ({ open }) => {
      const page = await open("", { language });
      await page.locator(".welcome-answers button").nth(1).waitFor();
      await fits(page);
      await page.locator(".welcome-answers button").nth(1).click();
      await page.locator(".finger").waitFor();
      await fits(page);
      await followFinger(page);
      if (await page.locator(".ending").isVisible()) await nextHand(page);

      // A lesson, two levels and the next lesson.
      const stopsPlayed = language === "zh" ? 4 : 1;
      for (let stop = 0; stop < stopsPlayed; stop++) {
        await page.locator(".finale .primary").click();
        await page.locator(".example-lead, [data-card]").first().waitFor();
        if (stop === 0) await fits(page);
        await playStop(page);
        if (stop === 0) await fits(page);
        assert.ok((await page.locator(".prize .filled").count()) > 0);
        if (language === "zh")
          assert.doesNotMatch(await page.locator("main").innerText(), /[a-z]{3}/);
      }

      await page.locator(".finale .key-row:not(.helpers) button").last().click();
      const stops = page.locator(".path-stop");
      await stops.first().waitFor();
      assert.ok((await stops.count()) >= 20);
      assert.equal(await page.locator(".path-stop.passed").count(), stopsPlayed);
      assert.equal(await stops.nth(stopsPlayed).locator("[aria-current]").count(), 1);
      await assertGoodLayout(page);
    },
  );
}

screenTest("the guided round forgives a stray tap, and can be skipped", async ({ open }) => {
  const page = await open("#/lesson?key=first");
  await cards(page);
  await tap(page, page.locator("[data-card]:not(.lit)").last());
  await tap(page, page.locator("[data-action=op]").first());
  await tap(page, page.locator("[data-card]:not(.chosen)").first());
  await followFinger(page);
  await page.locator(".ending .won, .finale").waitFor();
  await page.close();

  const other = await open("#/lesson?key=first", { device: "another" });
  await other.getByRole("link", { name: "Skip" }).click();
  await other.locator(".home").waitFor();
});

screenTest("How to play is one tap away, and plays an example on the cards", async ({ open }) => {
  const page = await open("#/countdown");
  await button(page, "How to play").click();
  await page.getByRole("heading", { name: "Countdown", level: 3 }).waitFor();
  await button(page, "Next").click();
  await page.locator(".how .merged").first().waitFor();
  await assertGoodLayout(page);
  await button(page, "Got it").click();
  await page.locator(".questions").waitFor();
});

screenTest("the language can be changed on the first screen, and stays", async ({ open }) => {
  const page = await open("");
  await button(page, "中文").click();
  await button(page, "跳过").waitFor();
  await page.reload();
  await button(page, "跳过").click();
  await button(page, "怎么玩").waitFor();
});
