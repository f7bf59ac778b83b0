import assert from "node:assert/strict";
import { assertGoodLayout, eventually, screenshot, screenTest } from "./harness.mjs";
import { button } from "./player.mjs";
import { choose, printOut } from "./school.mjs";

/** Waits until the preview is up to date and holds this text. */
const previewShows = (page, hasText) =>
  page.locator('.worksheet-page[aria-busy="false"]', { hasText }).waitFor();

screenTest("a phone shows a sheet at once, in the teacher's language", async ({ open }) => {
  const page = await open("#/worksheet", { size: "phone", language: "zh" });
  await previewShows(page, /姓名.*班级.*学号.*卷号/);
  await assertGoodLayout(page);
  await button(page, "下一页").click();
  await previewShows(page, "参考答案");
});

screenTest("the browser prints exactly the chosen pages", async ({ open }) => {
  const page = await open("#/worksheet", { size: "large", theme: "dark" });
  await page.getByLabel("Title").fill("<b>Quiz</b>");
  await button(page, "Versions: more").click();
  await previewShows(page, /<b>Quiz<\/b>Version A/);
  await assertGoodLayout(page);

  const all = await printOut(page);
  assert.ok(Math.abs(all.size[0] - 595) <= 1 && Math.abs(all.size[1] - 842) <= 1, `${all.size}`);
  assert.deepEqual(
    all.pages.map((text) => /Version \w|Answer key/.exec(text)?.[0]),
    ["Version A", "Version B", "Answer key"],
  );
  assert.doesNotMatch(all.pages.join(), /Print|Layout/);

  await choose(page, "US Letter");
  await choose(page, "Sheets");
  await page.locator('.worksheet-page[aria-busy="false"] > svg[width="612pt"]').waitFor();
  const sheets = await printOut(page);
  assert.deepEqual([sheets.size, sheets.pages.length], [[612, 792], 2]);
  await choose(page, "Key");
  assert.match((await printOut(page)).pages.join("\f"), /^[^\f]*Answer key[^\f]*$/);
});

screenTest("a reload keeps the settings and the very sheet", async ({ open }) => {
  const page = await open("#/worksheet", { size: "large" });
  await choose(page, "Steps");
  await page.getByLabel("Strategy to practise").selectOption("three_eights");
  await previewShows(page, "See an 8?");
  const sheet = () => page.locator(".worksheet-page").innerHTML();
  const before = await sheet();
  const seed = await page.getByLabel("Seed").inputValue();
  await page.reload();
  await previewShows(page, "See an 8?");
  assert.equal(await sheet(), before);

  await button(page, "Leave out this sheet's hands").click();
  const leftOut = await page.getByLabel("Hands to leave out").inputValue();
  assert.equal(leftOut.trim().split("\n").length, 6);
  assert.notEqual(await page.getByLabel("Seed").inputValue(), seed);
  await page.getByLabel("Seed").fill("42");
  await previewShows(page, "seed 42");
  await button(page, "Other hands").click();
  await previewShows(page, /seed (?!42$)/);
  await button(page, "Back to the last sheet").click();
  await previewShows(page, "seed 42");

  await page.reload();
  await button(page, "Open").click();
  await previewShows(page, `seed ${seed}`);
  assert.equal(await sheet(), before);
  await screenshot(page, "worksheet-made", { fullPage: true });
});

screenTest("what a browser's own storage holds moves into the store", async ({ open, host }) => {
  const page = await open(new URL("check.js", host.url).href);
  const setup = { values: [{ key: "place", value: "projector" }], hands: "1 2 3 4 = 24\n" };
  const progress = {
    setup,
    stage: "revealed",
    hand: 0,
    points: [7],
    spent_ms: 0,
    running_since: null,
  };
  await page.evaluate((held) => Object.assign(localStorage, held), {
    "make24.worksheet.typed": "seed=4711&title=Friday",
    "make24.worksheet.fields": "count=4",
    "make24.contest.choices": "source=own&own_hands=4+6",
    "make24.contest.projector": JSON.stringify(progress),
  });
  await page.goto(`${host.url}#/worksheet`);
  await previewShows(page, "seed 4711");
  await eventually(() =>
    page.evaluate(() => !Object.keys(localStorage).some((key) => /worksheet|contest/.test(key))),
  );
  assert.equal(await page.getByLabel("Hands on a sheet", { exact: true }).inputValue(), "4");
  const contest = await open("#/contest");
  assert.equal(await contest.getByLabel("My hands").inputValue(), "4 6");
  await contest.getByRole("link", { name: "Carry on" }).click();
  await contest.locator(".score-points", { hasText: "7" }).waitFor();
  // The script that stood in for a page had no icon.
  page.faults = page.faults.filter((fault) => !fault.includes("404"));
});

screenTest("own hands are checked, and come back in the table to fill in", async ({ open }) => {
  const page = await open("#/worksheet", { size: "large" });
  await choose(page, "My list");
  await page.getByLabel("My hands").fill("3 3 8 8\n1 2 ? 4");
  await page.getByRole("alert").filter({ hasText: "Line 2" }).waitFor();
  assert.ok(await button(page, "Print").isDisabled());

  await page.getByLabel("My hands").fill("3 3 8 8\n1 1 1 1");
  await page.getByText("1 1 1 1 can't make 24").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Table to fill in").click(),
  ]);
  assert.equal(download.suggestedFilename(), "Make 24.xlsx");

  await page.getByRole("link", { name: "Mark the filled-in table" }).click();
  await button(page, "Choose a file").waitFor();
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await page.getByText("No pupil is in the table yet.").waitFor();
  await page.getByText("How the table was read").click();
  await page.getByText(/^Q\d: 3 3 8 8$/).waitFor();
});
