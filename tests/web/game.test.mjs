// The classic game, point by point.
import assert from "node:assert/strict";
import { assertGoodLayout, eventually, screenTest, settle } from "./harness.mjs";
import {
  action,
  advice,
  answer,
  button,
  cards,
  fits,
  giveUp,
  merge,
  nextHand,
  press,
  roundEnd,
  says,
  sign,
  tap,
  tiles,
  useInput,
  win,
} from "./player.mjs";
import { storedStats } from "./rounds.mjs";

const FRACTIONS = "#/play?cards=3,3,8,8";
const moving = { reducedMotion: "no-preference" };

screenTest(
  "a random hand is dealt with pictures, and can be won",
  { seed: 7 },
  async ({ open, home }) => {
    const page = await open("#/play");
    const first = await cards(page);
    assert.equal(first.length, 4);
    assert.equal(await page.locator("[data-card] svg text").first().isVisible(), true);
    await fits(page);
    await win(page, home);
    await roundEnd(page);
    await fits(page);
    await eventually(async () => (await storedStats(page, home)).won === 1);
    await nextHand(page);
    assert.notDeepEqual(await cards(page), first);
  },
);

screenTest("the keypad lights only the keys that can come next", async ({ open }) => {
  const page = await open(FRACTIONS);
  await useInput(page, "keypad");
  const lit = () =>
    page
      .locator(".keys [aria-disabled=false]")
      .evaluateAll((keys) => [...new Set(keys.map((key) => key.dataset.action))]);
  assert.deepEqual(await lit(), ["open"]);
  await press(page, "8");
  assert.deepEqual(await lit(), ["op", "backspace", "clear"]);
  await press(page, "/", "(", "3", "-", "8", "/", "3");
  assert.equal(await action(page, "done").isEnabled(), false);
  await press(page, ")");
  assert.equal(await page.locator(".line").innerText(), "8 ÷ (3 − 8 ÷ 3)");
  await fits(page);
  await action(page, "done").click();
  await roundEnd(page);
  assert.deepEqual(await tiles(page), ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ 1/3 = 24"]);
});

screenTest("a wrong answer gets its reason and its own steps", async ({ open }) => {
  const page = await open("#/play?cards=4,12,7,13", { size: "sideways" });
  await answer(page, "(13-7)*4+12");
  await says(page, /36, not 24/);
  assert.deepEqual(await tiles(page), ["13 − 7 = 6", "6 × 4 = 24", "24 + 12 = 36"]);
  await fits(page);
  await tap(page, action(page, "retry"));
  assert.deepEqual(await tiles(page), []);
  assert.equal(await page.locator("[data-card].free").count(), 4);
});

screenTest("merged cards fly together, and come apart on undo", async ({ open }) => {
  const page = await open(FRACTIONS, moving);
  await useInput(page, "merging");
  const places = async () => {
    await settle(page);
    return page
      .locator(".table-card")
      .evaluateAll((all) => all.map((card) => card.style.transform));
  };
  const dealt = await places();
  await merge(page, "8", "/", "3");
  assert.deepEqual(await cards(page), ["8/3", "3", "8"]);
  assert.deepEqual(await places(), [dealt[0], dealt[1], dealt[0], dealt[3]]);
  assert.equal(await page.locator(".merged-value .fraction").isVisible(), true);
  await tap(page, action(page, "backspace"));
  assert.deepEqual(await cards(page), ["3", "3", "8", "8"]);
  assert.deepEqual(await places(), dealt);
});

screenTest("a sign with no card before it shakes the cards", async ({ open }) => {
  const page = await open(FRACTIONS, moving);
  await useInput(page, "merging");
  await page.evaluate(() => {
    Element.prototype.animate = function () {
      window.shaken = this.className;
    };
  });
  await sign(page, "+").click({ force: true });
  await page.waitForFunction(() => window.shaken?.includes("spread"));
});

screenTest("a harder hand gets a bigger cheer", async ({ open }) => {
  const confetti = async (hand, solution) => {
    const page = await open(`#/play?cards=${hand}`, moving);
    const counted = page.waitForFunction(() => document.querySelectorAll(".cheer i").length);
    await answer(page, solution);
    const count = await (await counted).jsonValue();
    await page.close();
    return count;
  };
  assert.ok((await confetti("6,6,6,6", "6+6+6+6")) < (await confetti("3,3,8,8", "8/(3-8/3)")));
});

screenTest("giving up shows tiles, with which the two stacks agree", async ({ open }) => {
  const page = await open("#/play?cards=9,4,9,6");
  await giveUp(page);
  await roundEnd(page);
  const steps = await tiles(page);
  assert.equal(steps.length, 3);
  await button(page, "Step by step").click();
  await page.locator(".pile").first().waitFor();
  await assertGoodLayout(page);
  const worked = [];
  while (await button(page, "Next").isVisible()) {
    await tap(page, button(page, "Next"), "dialog");
    worked.push(
      ...((await page.locator(".stacks-text").innerText()).match(/\d+ . \d+ = \d+/g) ?? []),
    );
  }
  assert.deepEqual(worked, steps);
  assert.deepEqual(await page.locator(".pile li").allInnerTexts(), ["24"]);
});

screenTest("all solutions are listed", async ({ open }) => {
  const page = await open("#/play?cards=1,2,3,4");
  await answer(page, "1*2*3*4");
  await button(page, "All solutions").click();
  await eventually(async () => (await page.locator(".solution").count()) === 3);
  assert.equal(await page.locator(".solution .chip").count(), 1);
  await assertGoodLayout(page);
});

screenTest("cards can be set, and a true “No solution” wins", async ({ open, home }) => {
  const page = await open("#/play");
  await button(page, "Set cards").click();
  await page.getByRole("textbox").fill("3 3 8 banana");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").innerText(), /banana/);
  await page.getByRole("textbox").fill("3388");
  await page.keyboard.press("Enter");
  await eventually(async () => `${await cards(page)}` === "3,3,8,8");
  await tap(page, action(page, "claim"));
  assert.equal(await page.locator(".ending .won").count(), 0);

  await button(page, "Set cards").click();
  for (let card = 0; card < 4; card++) await page.locator(".ranks button").first().click();
  await assertGoodLayout(page);
  await button(page, "Play these cards").click();
  await eventually(async () => `${await cards(page)}` === "1,1,1,1");
  await action(page, "claim").click();
  await page.locator(".ending .won").waitFor();
  await eventually(async () => (await storedStats(page, home)).won === 1);
});

screenTest("each hint adds something, and one lights the cards", async ({ open }) => {
  const page = await open("#/play?cards=1,8,2,5");
  const heard = new Set();
  await cards(page);
  while ((await page.locator("[data-card].lit").count()) === 0) {
    await tap(page, action(page, "hint"));
    const hint = await advice(page);
    assert.ok(!heard.has(hint), hint);
    heard.add(hint);
  }
  await fits(page);
});

screenTest("the keyboard alone is enough", async ({ open }) => {
  const page = await open("#/play?cards=3,8,1,1", { size: "large" });
  await useInput(page, "merging");
  const pressOn = async (target, key) => {
    while (!(await target.evaluate((element) => element.matches(":focus"))))
      await page.keyboard.press(key);
    await page.keyboard.press("Enter");
  };
  await pressOn(page.locator("[data-card='3']"), "Tab");
  await page.locator(".chosen").waitFor();
  await pressOn(sign(page, "*"), "ArrowRight");
  await page.locator(".waiting-sign").waitFor();
  await pressOn(page.locator("[data-card='8']"), "ArrowLeft");
  await eventually(async () => `${await cards(page)}` === "24,1,1");
  for (const [symbol, left] of [
    ["*", "24,1"],
    ["/", "24"],
  ]) {
    await pressOn(sign(page, symbol), "Tab");
    await page.locator(".waiting-sign").waitFor();
    await pressOn(page.locator("[data-card='1']").first(), "Shift+Tab");
    await eventually(async () => `${await cards(page)}` === left);
  }
  await page.locator(".ending .won").waitFor();
  await page.keyboard.press("Enter");
  await action(page, "give_up").waitFor();
  await page.keyboard.press("g");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await roundEnd(page);
  await page.keyboard.press("l");
  await page.locator(".solution").first().waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("d");
  await action(page, "hint").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".home").waitFor();
});

screenTest("Enter answers after a tap, and an answer can be pasted", async ({ open }) => {
  const page = await open(FRACTIONS);
  await tap(page, action(page, "hint"));
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "8 ÷ (3 − 8 ÷ 3)");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.locator(".line .formula").or(page.locator(".ending")).waitFor();
  if (await page.locator(".line").isVisible()) await page.keyboard.press("Enter");
  await page.locator(".ending .won").waitFor();
});

screenTest("a reloaded or discarded page comes back in the same round", async ({ open }) => {
  const page = await open("#/play");
  await useInput(page, "merging");
  const [first, second] = await cards(page);
  await merge(page, first, "+", second);
  const merged = await cards(page);
  await page.reload();
  assert.deepEqual(await cards(page), merged);
  await page.close();
  assert.deepEqual(await cards(await open("#/play")), merged);
});

screenTest("only the signs of the rules are offered, and six cards fit", async ({ open }) => {
  const little = await open("#/play?cards=2,3,5&target=10&operators=%2B-");
  await cards(little);
  assert.equal(await action(little, "op").count(), 2);
  await little.close();
  const page = await open("#/play?cards=1,2,3,4,5,6", { size: "sideways" });
  await useInput(page, "keypad");
  await answer(page, "1+2+3+4+5+6");
  await says(page, /21/);
  await fits(page);
});

screenTest("a hand is shared as a text", async ({ open }) => {
  const page = await open(FRACTIONS, { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Share").click();
  await button(page, "Copy").click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /3 3 8 8/);
});

screenTest("a bad link says what is wrong, and leads home", async ({ open }) => {
  const page = await open("#/play?cards=3,<b>x</b>");
  assert.match(await page.getByRole("alert").innerText(), /<b>/);
  await page.getByRole("link", { name: "Home" }).click();
  await page.locator(".home").waitFor();
});

screenTest("one switch mutes the sounds, and stays as it was left", async ({ open }) => {
  const page = await open(FRACTIONS);
  await useInput(page, "merging");
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
  });
  await press(page, "3");
  await page.waitForFunction(() => window.notes > 0);
  await button(page, "Turn the sound off").click();
  await button(page, "Turn the sound on").waitFor();
  await page.evaluate(() => {
    window.notes = 0;
  });
  await press(page, "+", "8");
  await settle(page);
  assert.equal(await page.evaluate(() => window.notes), 0);
  await page.reload();
  await button(page, "Turn the sound on").waitFor();
});

screenTest("with less motion nothing moves", async ({ open }) => {
  const page = await open(FRACTIONS);
  await answer(page, "8/(3-8/3)");
  await roundEnd(page);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

screenTest("the window asks before it quits", async ({ open }) => {
  const page = await open("#/play");
  await page.addInitScript(() => {
    window.told = [];
    window.webkit = {
      messageHandlers: { frame: { postMessage: (word) => window.told.push(word) } },
    };
  });
  await page.reload();
  await cards(page);
  const close = () => page.evaluate(() => dispatchEvent(new Event("make24-close")));
  await close();
  await button(page, "Cancel").click();
  assert.deepEqual(await page.evaluate(() => window.told), ["asked"]);
  await close();
  await button(page, "Quit").click();
  await page.waitForFunction(() => window.told.includes("quit"));
});

screenTest("a touch counts once, also while another finger rests on the mat", async ({ open }) => {
  const page = await open("#/play?cards=2,3,5,9", { hasTouch: true });
  await useInput(page, "merging");
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = async (id, locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  await page.locator('[data-card="9"]').tap();
  await sign(page, "*").tap();
  const resting = await finger(0, page.locator(".task"));
  const tapping = await finger(1, page.locator('[data-card="3"]'));
  await touch("touchStart", resting);
  await touch("touchStart", resting, tapping);
  await touch("touchEnd", tapping);
  await eventually(async () => assert.deepEqual(await cards(page), ["2", "27", "5"]));
});
