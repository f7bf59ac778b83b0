// A contest with no other device.
import assert from "node:assert/strict";
import { assertGoodLayout, isNative, SIZES, screenshot, screenTest } from "./harness.mjs";
import { button } from "./player.mjs";

screenTest("a contest on the projector survives a reload", async ({ open }) => {
  const page = await open("#/contest", { size: "large" });
  const sees = (text) => page.getByText(text).first().waitFor();
  if (isNative) await page.getByRole("radio", { name: "Aloud or on paper" }).click();
  await page.getByRole("radio", { name: "My list" }).click();
  await page.getByLabel("My hands").fill("3 3 8 8\n8 3 8 3");
  await sees("This hand is in the list already.");
  await page.getByLabel("My hands").fill("3 3 8 8\n1 2 3 4");
  await page.getByLabel("Teams").selectOption("2");
  const other = await open("#/contest", { size: "large" });
  await button(other, "Show on the projector").waitFor();
  await page.bringToFront();
  await button(page, "Show on the projector").click();
  await button(page, "Start").click();
  await page.getByRole("timer").waitFor();
  await button(other, "Show on the projector").click();
  await other.getByText("Begin a new contest?").waitFor();
  await other.close();
  assert.equal(await page.locator(".formula").count(), 0);
  await assertGoodLayout(page, { game: true });

  await button(page, "Check an answer").click();
  await page.keyboard.type("3*8");
  await sees("Use each card exactly once.");
  await page.keyboard.press("Escape");
  await button(page, "Give a point to Blue team").click();
  await page.keyboard.press("Enter");
  await sees("There is 1 solution.");
  await button(page, "Next hand").click();
  await sees("Hand 2 of 2");

  await page.goBack();
  await button(page, "Leave").click();
  await sees("is not finished");
  assert(await page.getByLabel("My hands").isHidden(), "the class would see the coming hands");
  await button(page, "Show on the projector").click();
  await button(page, "Cancel").click();
  await page.getByRole("link", { name: "Carry on" }).click();
  await page.setViewportSize(SIZES.old_projector);
  await button(page, "Go on").waitFor();
  await assertGoodLayout(page, { game: true });
  await screenshot(page, "projector-1024");
  await page.reload();
  await button(page, "Reveal").click();
  await sees("There are 3 different solutions.");
  await assertGoodLayout(page, { game: true });
  await button(page, "See the result").click();
  await sees("Blue team wins!");
  assert.deepEqual(await page.locator(".score-points").allTextContents(), ["0", "1"]);
});

screenTest("a contest takes negative cards and a negative target", async ({ open }) => {
  const page = await open("#/contest", { size: "large" });
  if (isNative) await page.getByRole("radio", { name: "Aloud or on paper" }).click();
  await page.getByRole("radio", { name: "My list" }).click();
  await page.getByLabel("My hands").fill("-3 4 -6 10 = -24");
  await button(page, "Show on the projector").click();
  await button(page, "Start").click();
  await page.locator(".task b", { hasText: "−24" }).waitFor();
  await page.locator(".arena-cards text", { hasText: "−6" }).first().waitFor();
  await button(page, "Check an answer").click();
  await page.keyboard.type("-3*(4+10+(-6))");
  await page.getByText("Right: that makes −24.").waitFor();
  await screenshot(page, "projector-signed");
});
