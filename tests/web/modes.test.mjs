// Each way to play, from a fresh start to its end.
import assert from "node:assert/strict";
import { eventually, isNative, screenTest } from "./harness.mjs";
import {
  action,
  answer,
  button,
  cards,
  confirm,
  fits,
  giveUp,
  link,
  mergeAs,
  nextHand,
  roundEnd,
  solutions,
  tap,
  tiles,
  win,
} from "./player.mjs";

const seeded = { seed: 24 };

async function start(page) {
  await page.locator(".questions").waitFor();
  await fits(page);
  await page.keyboard.press("Enter");
  await cards(page);
}

screenTest("home leads to every screen, and Back goes back one", async ({ open }) => {
  const page = await open("#/");
  await button(page, "Skip").click();
  await eventually(async () => (await page.locator(".home-tiles a").count()) === 7);
  await fits(page);
  const links = await page.locator(".home a").evaluateAll((all) => all.map((one) => one.hash));
  for (const hash of links) {
    await page.locator(`a[href="${hash}"]`).click();
    await button(page, "Back").click();
    await page.locator(".home-tiles a").first().waitFor();
  }
  await link(page, "Find them all").click();
  await cards(page);
  await page.goBack();
  await button(page, "For teachers").click();
  assert.equal(await page.locator("dialog a").count(), 5);
});

screenTest(
  "a finished lesson leads back to the map, and Back then leads home",
  async ({ open, home }) => {
    const page = await open("#/");
    await button(page, "Skip").click();
    await page.locator('a[href="#/learn"]').click();
    await page.locator("[aria-current=step]").click();
    await button(page, "Skip").click();
    await win(page, home);
    await nextHand(page);
    await button(page, "Back").click();
    await page.locator("[aria-current=step]").click();
    while ((await page.locator(".finale").count()) === 0) {
      await win(page, home);
      await nextHand(page);
    }
    await button(page, "Map").click();
    await page.getByText(/3 of \d+ stars/).waitFor();
    await page.goBack();
    await page.locator(".home").waitFor();
  },
);

screenTest("practice deals the level that is chosen", seeded, async ({ open }) => {
  const page = await open("#/play");
  await page.locator(".chip-button").click();
  await page.getByRole("button", { name: /^hard/i }).click();
  await eventually(async () => /hard/i.test(await page.locator(".level").innerText()));
});

screenTest(
  "a sprint counts down, scores, pauses, and waits when it is left",
  seeded,
  async ({ open, home }) => {
    const page = await open("#/");
    await button(page, "Skip").click();
    await Promise.all([
      page.waitForFunction(() => document.querySelector(".count")),
      link(page, "Sprint").click(),
    ]);
    await win(page, home);
    await page.getByRole("img", { name: "Score: 1" }).waitFor();
    const hand = await cards(page);
    await button(page, "Pause").click();
    await action(page, "resume").waitFor();
    assert.equal(await page.locator("[data-card]").count(), 0);
    await action(page, "resume").click();
    assert.deepEqual(await cards(page), hand);
    await fits(page);
    await button(page, "Back").click();
    await link(page, "Carry on where you were").click();
    await action(page, "resume").waitFor();
    await button(page, "Start again").click();
    await confirm(page);
    await page.getByRole("img", { name: "Score: 0" }).waitFor();
  },
);

screenTest("the daily five end in a result that can be shared", async ({ open, home }) => {
  const page = await open("#/daily");
  await start(page);
  for (let hand = 0; hand < 5; hand++) {
    await (hand === 1 ? giveUp(page) : win(page, home));
    await nextHand(page);
  }
  assert.equal(await page.locator(".prize").innerText(), "4/5");
  await fits(page);
  await button(page, "Share").click();
  assert.match(await page.getByRole("textbox").inputValue(), /✅❌✅✅✅/);

  await page.keyboard.press("Escape");
  await button(page, "Home").click();
  await link(page, "Today: 4 of 5").waitFor();

  const later = await open("#/");
  await link(later, "Today: 4 of 5").click();
  await button(later, "Replay").click();
  await later.getByText("This is a replay").waitFor();
  await fits(later);
  await button(later, "Back").click();
  await link(later, "Today: 4 of 5").click();
  await button(later, "Share").click();
  const shared = await later.getByRole("textbox").inputValue();
  assert.match(shared, /✅❌✅✅✅/);
  if (!isNative) assert.match(shared, /#\/daily\?date=\d{4}-\d\d-\d\d&five=classic$/);
});

screenTest(
  "find them all shows a repeat beside the earlier answer",
  seeded,
  async ({ open, home }) => {
    const page = await open("#/find-all");
    const [first, ...rest] = await solutions(page, home, "--all");
    await fits(page);
    await answer(page, first);
    await page.locator(".found li").waitFor();
    await answer(page, first);
    await page.locator(".repeated").waitFor();
    assert.equal(await page.locator(".repeated .formula").count(), 2);
    await fits(page);
    for (const solution of rest) await answer(page, solution);
    await page.locator(".ending .won").waitFor();
    assert.equal(await page.locator(".found li").count(), rest.length + 1);
  },
);

screenTest("a duel has names and buzzers, and five points win", seeded, async ({ open, home }) => {
  const page = await open("#/duel", { size: "sideways", hasTouch: true });
  await page.getByRole("textbox").first().fill("小明");
  await page.getByRole("textbox").last().fill("<i>Ann");
  await start(page);
  await fits(page);
  for (let point = 0; point < 5; point++) {
    await (point % 2 ? page.keyboard.press("m") : action(page, "buzz").last().tap());
    await page.locator(".answering", { hasText: "<i>Ann" }).waitFor();
    await win(page, home);
    await nextHand(page);
  }
  assert.equal(await page.locator(".finale h2").innerText(), "<i>Ann wins!");
  await fits(page);
  await button(page, "Play again").click();
  await tap(page, action(page, "buzz").first());
  await fits(page);
});

screenTest("Countdown is played to its score on a phone", seeded, async ({ open, home }) => {
  const page = await open("#/countdown", { hasTouch: true });
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("radio", { name: "No clock" }).check();
  await button(page, "Start").click();
  const dealt = await cards(page);
  assert.equal(dealt.length, 6);
  assert.equal(dealt.filter((tile) => tile > 10).length, 2);
  assert.equal(await page.getByRole("timer").count(), 0);
  await fits(page);

  await giveUp(page);
  assert.equal(await roundEnd(page), "0 points");
  assert.ok((await tiles(page)).length > 0);
  await fits(page);
  await nextHand(page);
  await mergeAs(page, (await solutions(page, home, "--countdown"))[0]);
  assert.equal((await roundEnd(page)).trim(), "10 points");
  await nextHand(page);

  // A near miss is declared, and then shown beside the best answer.
  const target = Number(await page.locator(".task b").innerText());
  const near = JSON.parse(
    home.make24("solve", ...(await cards(page)), "--countdown", "--json", `--target=${target + 3}`),
  );
  await tap(page, action(page, "hint"));
  await mergeAs(page, near.solutions[0]);
  await fits(page);
  await action(page, "give_up").click();
  await page.getByText(`You can still declare`).waitFor();
  await button(page, "Cancel").click();
  await action(page, "declare").tap();
  assert.equal((await roundEnd(page)).trim(), "7 points");
  await page.getByRole("img", { name: "17 points" }).waitFor();
  assert.match((await tiles(page)).at(-1), new RegExp(`= ${target}$`));
  await fits(page);
});
