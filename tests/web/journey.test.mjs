// The map, its prizes, the owl, the calendar and a challenge, as a child meets them.
import assert from "node:assert/strict";
import { assertGoodLayout, eventually, screenTest } from "./harness.mjs";
import {
  action,
  button,
  cards,
  fits,
  giveUp,
  link,
  merge,
  nextHand,
  says,
  tap,
  useInput,
  win,
  winLevel,
} from "./player.mjs";

const hat = (page) => page.locator(".owl").first().locator("> g[transform^=rotate]");

screenTest(
  "levels open the road, and their stars earn a hat that stays",
  async ({ open, home }) => {
    const page = await open("");
    await page.locator(".welcome-answers button").first().click();
    await link(page, "Skip").click();
    await page.locator(".home-tiles a").first().click();
    await page.getByRole("heading", { name: "Sunny Meadow" }).waitFor();
    await assertGoodLayout(page);
    assert.equal(await link(page, /^Level 2 /).count(), 0);

    await link(page, "Level 1.").click();
    await cards(page);
    await fits(page);
    await winLevel(page, home);
    await page.locator(".finale .primary").click();
    await page.locator(".finale").waitFor({ state: "detached" });
    await says(page, /new number/);
    await winLevel(page, home);
    await fits(page);
    await page.getByRole("button", { name: "New: Party hat" }).click();
    await hat(page).waitFor();

    await button(page, "Map").click();
    await page.locator(".path-stop.next", { hasText: "Three in a row" }).waitFor();
    assert.equal(await page.locator(".path-stop.passed").count(), 2);
    await page.getByRole("link", { name: /Little Sprout/ }).click();
    await page.getByRole("button", { name: "Crown" }).click();
    await page.getByText("359 more stars").waitFor();
    await page.reload();
    await page.getByRole("button", { name: "Party hat", pressed: true }).waitFor();
    await assertGoodLayout(page);
  },
);

screenTest("a strong player tests out of a world", async ({ open, home }) => {
  const page = await open("#/learn", { language: "zh" });
  await link(page, "直接考一考").click();
  await winLevel(page, home);
  await page.locator(".postcard").waitFor();
  await fits(page);
  await page.locator(".finale .primary").click();
  await page.getByRole("heading", { name: "珊瑚海" }).waitFor();
  await button(page, "蘑菇森林").click();
  await link(page, "第 39 关").waitFor();
});

screenTest(
  "the owl takes a hand that is given up, and can be beaten",
  { seed: 1 },
  async ({ open, home }) => {
    const page = await open("#/duel");
    await fits(page);
    await button(page, "Sleepy owl").click();
    await page.getByRole("img", { name: "The owl is thinking" }).waitFor();
    await fits(page);
    await giveUp(page);
    await page.getByText("The owl's way").waitFor();
    for (let point = 0; point < 5; point++) {
      await nextHand(page);
      await win(page, home);
    }
    await nextHand(page);
    await page.getByText("5 : 1").waitFor();
    await fits(page);
    await button(page, "Try: Clever owl").click();
    await page.locator(".duel-score", { hasText: "Clever owl" }).waitFor();
  },
);

screenTest(
  "a past day is played from the calendar, and sent to a friend",
  async ({ open, home }) => {
    const page = await open("#/calendar?month=2026-02&game=young");
    await link(page, "2026-02-14").click();
    const first = await cards(page);
    await winLevel(page, home);
    await page.getByText("Played late.").waitFor();
    await fits(page);
    await button(page, "Challenge a friend").click();
    const message = await page.locator("dialog textarea").inputValue();
    await page.keyboard.press("Escape");
    await button(page, "Other days").click();
    await link(page, "2026-02-14: 5 of 5. Played late.").waitFor();
    await assertGoodLayout(page);

    const friend = await open("#/homework", { device: "friend" });
    await friend.locator("textarea").fill(message);
    await friend.locator(".primary").click();
    assert.deepEqual(await cards(friend), first);
    await giveUp(friend);
    await nextHand(friend);
    await winLevel(friend, home);
    await friend.getByText("Your friend wins!").waitFor();
    assert.match(await friend.locator(".versus thead").innerText(), /4\/5.*5\/5/s);
    await fits(friend);
  },
);

/** Runs in the page, and keeps what is said in `window.said`. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  Object.defineProperty(window, "speechSynthesis", {
    value: { getVoices: () => voices, cancel() {}, speak },
  });
}

screenTest(
  "the owl reads aloud with an offline voice, and else has no button",
  async ({ open }) => {
    const online = { name: "online", lang: "en-US", localService: false, default: true };
    const chinese = { name: "Chinese", lang: "zh-CN", localService: true };
    const withVoices = async (...voices) => {
      const page = await open("#/level?number=48");
      await page.addInitScript(installVoices, voices);
      await page.reload();
      await cards(page);
      return page;
    };
    assert.equal(await button(await withVoices(online, chinese), "Read aloud").count(), 0);

    const page = await withVoices(online, chinese, {
      name: "own",
      lang: "en_GB",
      localService: true,
    });
    await fits(page);
    const said = () => page.evaluate(() => window.said);
    assert.deepEqual(await said(), []);
    await button(page, "Read aloud").click();
    assert.deepEqual(await said(), ["own: Can you do it without  Times ?"]);

    await page.evaluate(() => location.assign("#/settings"));
    await page.getByText("The owl reads everything aloud").click({ force: true });
    await page.getByText("Cards with one large number").click({ force: true });
    await page.goBack();
    await cards(page);
    assert.equal(await page.locator("[data-card] text").count(), 4);
    await tap(page, action(page, "hint"));
    await eventually(async () => assert.match((await said()).at(-1), /Adding is all it takes/));
  },
);

screenTest("red cards are negative in a preset, a lesson and a level", async ({ open, home }) => {
  const page = await open("#/settings");
  await tap(page, page.getByText("Below zero", { exact: true }));
  await page.evaluate(() => location.assign("#/learn"));
  await page.getByRole("heading", { name: "Frozen Peaks" }).waitFor();
  await page.locator(".path-stop.next", { hasText: "Red cards pull down" }).waitFor();
  await assertGoodLayout(page);

  await page.evaluate(() => location.assign("#/level?number=150"));
  const dealt = await cards(page);
  assert(dealt.some((card) => card.startsWith("−")));
  await useInput(page, "merging");
  await merge(page, dealt[0], "+", dealt[1]);
  await tap(page, action(page, "backspace"));
  await action(page, "hint").click();
  await says(page, /negative/);
  await fits(page);
  await page.reload();
  assert.deepEqual(await cards(page), dealt);
  await win(page, home, "--whole");
  await page.locator(".ending").waitFor();
  await fits(page);
});

screenTest("Krypto and Make 10 are dealt as tiles, and won", async ({ open, home }) => {
  const page = await open("#/settings");
  for (const [preset, count] of [
    ["Krypto", 5],
    ["Make 10", 4],
  ]) {
    await page.evaluate(() => location.assign("#/settings"));
    await tap(page, page.getByText(preset, { exact: true }));
    await page.evaluate(() => location.assign("#/play"));
    assert.equal((await cards(page)).length, count);
    await fits(page);
    await win(page, home, ...(preset === "Krypto" ? ["--whole"] : []));
    await page.locator(".ending").waitFor();
  }
});
