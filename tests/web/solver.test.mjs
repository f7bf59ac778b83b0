import assert from "node:assert/strict";
import { assertGoodLayout, screenTest } from "./harness.mjs";

const button = (page, name) => page.getByRole("button", { name });

screenTest("solves cards as typed, and leads to the game", async ({ open }) => {
  const page = await open("#/solver");
  await button(page, /^3 3 8 8/).waitFor();
  await assertGoodLayout(page);
  const cards = page.getByRole("textbox", { name: "Cards" });
  await cards.fill("3 3 8 z");
  await cards.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /“z”/);

  await cards.fill("3388");
  await cards.press("Enter");
  await page.getByText("These cards make 24.").waitFor();
  await page.getByRole("heading", { name: "1 solution" }).waitFor();
  assert.equal(await cards.inputValue(), "3 3 8 8");
  assert.match(page.url(), /#\/solver\?cards=3,3,8,8$/);
  await assertGoodLayout(page);

  await button(page, "Step by step").click();
  await page.getByRole("dialog").getByText("Put 8 on the numbers.").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Play this hand" }).click();
  await page.locator("[data-card]").nth(3).waitFor();
});

screenTest("a late result does not undo the step to another address", async ({ open }) => {
  const page = await open("#/solver?cards=1,1,1,1");
  // The browser tells of a new address a moment after it has changed. Here that moment lasts.
  await page.addInitScript(() => {
    addEventListener("popstate", (event) => event.stopImmediatePropagation());
  });
  await page.reload();
  await page.getByText("These cards cannot make 24.").waitFor();
  await page.evaluate(() => {
    location.hash = "#/solver?cards=1,5,5,5";
  });
  await page.getByRole("textbox", { name: "Cards" }).fill("3 3 8 8");
  await button(page, "Solve").click();
  await page.getByText("These cards make 24.").waitFor();
  assert.match(page.url(), /cards=1,5,5,5$/);
});

screenTest("takes cards that are tapped", async ({ open }) => {
  const page = await open("#/solver", { hasTouch: true });
  for (const name of ["A", "2", "K", "Backspace", "Q", "Solve"]) {
    await page.getByRole("button", { name, exact: true }).tap();
  }
  await page.getByText("These cards make 24.").waitFor();
  assert.match(page.url(), /cards=1,2,12$/);
});

screenTest("follows the rules and the targets, and keeps them on a reload", async ({ open }) => {
  const page = await open("#/solver?cards=1,5,5,5", { size: "large", theme: "dark" });
  await page.getByText("These cards make 24.").waitFor();
  await page.getByText("More rules").click();
  await page.getByRole("switch", { name: "No fractions" }).check();
  await page.getByText(/With fractions allowed, there is a solution. The nearest is/).waitFor();
  await button(page, "24: no solution").waitFor();
  await assertGoodLayout(page);

  await button(page, "16: can be made").click();
  await page.getByText("These cards make 16.").waitFor();
  await page.reload();
  await page.getByText("These cards make 16.").waitFor();
  await button(page, "24: no solution").waitFor();
  await button(page, "Higher targets").click();
  await button(page, "125: can be made").waitFor();
});

screenTest("lists solutions by strategy, in Chinese", async ({ open }) => {
  const page = await open("#/solver?cards=2,3,4,6,8", { language: "zh" });
  const rows = page.locator(".solver-list > li");
  await button(page, "再看一些").waitFor();
  await page.getByRole("combobox", { name: "方法" }).selectOption("凑 4 × 6");
  for (const text of await rows.allTextContents()) assert.match(text, /凑 4 × 6/);
  await rows.first().getByRole("button").click();
  assert.equal(await rows.first().locator(".step-tiles li").count(), 4);
  await assertGoodLayout(page);
});

screenTest("stops a long search, and goes on working", async ({ open }) => {
  const page = await open("#/solver?cards=1,2,3,4,5,6,7,8,9,10");
  await button(page, "List all solutions").click();
  await button(page, "Stop").click();
  await button(page, "List all solutions").waitFor();
  const cards = page.getByRole("textbox", { name: "Cards" });
  await cards.fill("1 2 3 4");
  await cards.press("Enter");
  await page.getByRole("heading", { name: "3 different solutions" }).waitFor();
});

screenTest(
  "a long search hides the last verdict, and says when it is stopped",
  async ({ open }) => {
    const page = await open("#/solver?cards=3,3,8,8", { size: "large" });
    await page.locator(".solver-outcome").waitFor();
    // The next search never arrives, and so lasts however fast the machine is.
    await page.evaluate(() => {
      for (const [line, name] of [
        [WebSocket.prototype, "send"],
        [Worker.prototype, "postMessage"],
      ]) {
        const real = line[name];
        line[name] = function (data) {
          if (!`${data}`.includes("4711")) real.call(this, data);
        };
      }
    });
    await page.getByRole("textbox").first().fill("1 2 4711");
    await page.keyboard.press("Enter");
    await page.locator(".solver-outcome").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByText("The search was stopped").waitFor();
  },
);
