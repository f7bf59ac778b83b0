// The class book, homework and contests with names, apart from the week's own path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { assertGoodLayout, eventually, isNative, screenshot, screenTest } from "./harness.mjs";
import { action, button, cards, confirm, fits, link, nextHand } from "./player.mjs";
import { choose, computer, makeClass, playHands, sees, textToSend, useHands } from "./school.mjs";

const names = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at + 1}`).join("\n");

async function look(page, name, options) {
  await screenshot(page, `classes-${name}`);
  await assertGoodLayout(page, options);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

/** From the class's page, by way of a new sheet for one strategy, to its grid. */
async function openGrid(page, hands = 10) {
  await link(page, /New worksheet/).click();
  await page.getByLabel("Hands on a sheet", { exact: true }).fill(`${hands}`);
  await page.keyboard.press("Tab");
  await page.getByLabel("Strategy to practise").selectOption("three_eights");
  await page.locator('.worksheet-page[aria-busy="false"]', { hasText: "See an 8?" }).waitFor();
  await download(page, "Table to fill in");
  await link(page, "Tick papers in the class book").click();
  await button(page, /Tick papers/).click();
  await button(page, /Make 24/).click();
  await button(page, "Pupil 1 missed hand 1").waitFor();
}

screenTest(
  "forty papers take a key for each miss, and lead to a sheet for the weak",
  async ({ open }) => {
    const page = await open("#/classes", { size: "large" });
    await makeClass(page, "4b", names(40));
    await openGrid(page);
    await page.keyboard.type("135790\n23456\n-\n");
    for (let pupil = 4; pupil <= 40; pupil++) await page.keyboard.type("890\n");
    await look(page, "grid");
    await page.keyboard.press("Enter");
    await sees(page, "39 of 40 handed in. 69% of their hands are right.");
    await button(page, "Back").click();
    await choose(page, "Who needs what");
    await look(page, "map");

    const xlsx = await download(page, "Export as xlsx");
    const script =
      "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read('xl/sharedStrings.xml'))";
    assert.match(
      execFileSync("python3", ["-c", script, xlsx], { encoding: "utf8" }),
      /4 of 10: needs practice/,
    );

    await button(page, "A sheet for these 2 pupils").click();
    await page
      .locator('.worksheet-page[aria-busy="false"]', { hasText: /Practice: Make 3 × 8.*Pupil 1/ })
      .waitFor();
    await sees(page, "Page 1 of 3");
    await button(page, "Set as homework").click();
    await textToSend(page);
    await page.keyboard.press("Escape");
    await link(page, "Tick papers in the class book").click();
    await sees(page, "0 of 2 handed in.");
  },
);

screenTest(
  "on a phone, a pupil is moved with their results, and the export has the book",
  async ({ open }) => {
    const page = await open("#/classes", { hasTouch: true });
    await makeClass(page, "4a", "Ann");
    await button(page, "Back").click();
    await link(page, /A new class/).click();
    await makeClass(page, "4b", names(3));
    await openGrid(page);
    await button(page, "Pupil 2 missed hand 7").tap();
    await look(page, "grid-phone");
    const other = await open(`#${page.url().split("#")[1]}`, { hasTouch: true });
    await button(other, "Pupil 3 missed hand 1").tap();
    await page.bringToFront();
    await button(page, "Pupil 2 missed hand 8").tap();
    await button(page, "Pupil 2 missed hand 8").press("Space");
    await button(page, "Save").tap();
    await sees(page, "You have tapped nothing for 1 pupil.");
    await button(page, "Full marks").tap();
    await sees(page, "3 of 3 handed in. 93%");
    await button(page, "Back").click();
    await look(page, "class-phone");
    await choose(page, "Pupils");
    await look(page, "pupils-phone");
    await link(page, "Pupil 2").click();
    await button(page, "Rename, move or remove").click();
    await page.getByLabel("Name", { exact: true }).fill("Ann");
    await page.getByLabel("Class", { exact: true }).selectOption({ label: "4a" });
    await button(page, "Save").click();
    await link(page, "Pupil 3").click();
    await button(page, "Rename, move or remove").click();
    await button(page, "Remove").click();
    await sees(page, "All their results will be gone for good.");
    await confirm(page);
    await link(page, "Pupil 1").waitFor();
    assert.equal(await page.locator("tbody tr").count(), 1);

    await page.evaluate(() => location.assign("#/players"));
    const exported = await download(page, "Export");
    await page.evaluate(() => location.assign("#/classes"));
    await link(page, /4b/).click();
    await button(page, "Rename or delete").click();
    await button(page, "Delete").click();
    await sees(page, "all its results will be gone");
    await confirm(page);
    await link(page, /4a/).waitFor();
    assert.equal(await link(page, /4b/).count(), 0);

    await page.evaluate(() => location.assign("#/players"));
    await page.locator("input[type=file]").setInputFiles(exported);
    await page.locator(".toast, .notice").first().waitFor();
    await page.evaluate(() => location.assign("#/classes?"));
    await link(page, /4a/).click();
    await choose(page, "Pupils");
    await link(page, "Ann (2)").click();
    await sees(page, "9/10");
    await look(page, "pupil-phone");
  },
);

screenTest(
  "a marked table goes into the book, once its strangers are explained",
  async ({ open }) => {
    const page = await open("#/classes", { size: "large" });
    await makeClass(page, "4b", "Ann\nBo\nCy");
    await page.evaluate(() => location.assign("#/marking"));
    await page
      .getByLabel("Or paste its cells")
      .fill("name\t1 2 3 4\t3 3 8 8\nann\t1*2*3*4; (1+3)*(2+4)\t✓\nBo\t\t\nDee\t✗\t✓");
    await button(page, "Put in the class book").click();
    await page.getByLabel(/Who is “Dee”/).selectOption({ label: "A new pupil" });
    await sees(page, "2 are new.");
    await page.locator("dialog .primary").click();
    await sees(page, "2 of 4 handed in. 75%");
    await page.getByLabel("A point for each different way").click();
    await page.locator("summary", { hasText: /Ann\s*3$/ }).waitFor();
  },
);

screenTest("homework has a link only where pupils can reach one", async ({ open, host, t }) => {
  const page = await open("#/worksheet", { size: "large" });
  await useHands(page, "Quiz", "1 1 1 1\n2 3 7 = 17");
  await button(page, "Set as homework").click();
  if (isNative) {
    await page.getByLabel("An address where pupils").fill("school");
    await sees(page, "An address starts with");
    await page.getByLabel("An address where pupils").fill("https://example.org/24/?key=1#/play");
  }
  const address = isNative ? "https://example.org/24/" : host.url;
  await eventually(async () => (await textToSend(page)).includes(`\n${address}#/set?code=M24UX`));
  const hash = (await page.locator(".qr").getAttribute("data-link")).slice(address.length);

  const pupil = await open(hash.slice(0, -1), { device: "pupil" });
  await sees(pupil, "Its code is cut short or changed.");
  await pupil.evaluate((whole) => location.assign(whole), hash);
  await sees(pupil, "Your homework has 2 hands.");
  await fits(pupil);
  await pupil.keyboard.press("Enter");
  for (let hand = 0; hand < 2; hand++) {
    await action(pupil, "claim").click();
    await confirm(pupil);
    await nextHand(pupil);
  }
  await sees(pupil, "1/2");
  await button(pupil, "Hand in").click();
  await pupil.keyboard.type("Ann\n");
  assert.match(await textToSend(pupil), /^make24 result: Ann\nQuiz\n1 of 2 right/);

  // A classmate gets Ann's address, and her brother the same device.
  const classmate = await computer({ t, open }, "classmate")(`#${pupil.url().split("#")[1]}`);
  await sees(classmate, "Your name, as your teacher knows it");
  await pupil.evaluate((whole) => location.assign(whole), hash);
  await sees(pupil, "Keep the name to carry on.");
  await pupil.locator(".questions input").fill("Bo");
  await pupil.keyboard.press("Enter");
  await cards(pupil);
  await pupil.evaluate(() => location.assign("#/homework"));
  await pupil.locator("li", { hasText: /Ann · Quiz.*Finished/ }).waitFor();
  await pupil.locator("li", { hasText: /Bo · Quiz.*Hand 1 of 2/ }).waitFor();
});

screenTest(
  "a long sheet takes whole numbers, and papers that are not marked get no marks",
  async ({ open }) => {
    const page = await open("#/classes", { size: "large" });
    await makeClass(page, "4b", names(3));
    await openGrid(page, 12);
    await page.keyboard.type("12 10\n");
    await button(page, "Save").click();
    await button(page, "Not marked yet").click();
    await sees(page, "1 of 3 handed in. 83%");
    await link(page, "Tick papers").click();
    const misses = page.locator(".ticks-cells [aria-pressed=true]");
    await eventually(async () => assert.deepEqual(await misses.allInnerTexts(), ["10", "12"]));
  },
);

screenTest("a link plays its hands in order, under its rules", async ({ open }) => {
  const page = await open(
    `#/set?hands=4,3,2,1;2,3,7=17${";3,3,8,8".repeat(10)}&title=<i>Set</i>&whole_steps=1`,
  );
  assert.deepEqual(await cards(page), ["4", "3", "2", "1"]);
  await page.getByRole("heading", { name: "<i>Set</i>" }).waitFor();
  await sees(page, "No step may be a fraction.");
  await fits(page);
  await playHands(page, ["1*2*3*4"]);
  await page.reload();
  await playHands(page, ["2*7+3"]);
  assert.deepEqual(await cards(page), ["3", "3", "8", "8"]);
});

screenTest("teams and a knockout of 64 take their names from the class", async ({ open }) => {
  const page = await open("#/classes", { size: "old_projector" });
  await makeClass(page, "4b", `Maria Fernanda Rodriguez Garcia\n${names(69)}`);
  await link(page, /Knockout/).click();
  await sees(page, "64 pupils play 63 ties. The last 6 of the list are left out.");
  await choose(page, "Seeded, best first");
  await button(page, "Show the bracket").click();
  await sees(page, "Round of 64, part 1 of 8");
  await look(page, "bracket-64", { game: true });
  const size = await page
    .locator(".tie bdi", { hasText: "Pupil 63" })
    .evaluate((name) => getComputedStyle(name).fontSize);
  assert(Number.parseFloat(size) >= 30, `the back row cannot read ${size}`);
  await button(page, "Next page").click();
  await sees(page, "part 2 of 8");

  await page.evaluate(() => location.assign("#/contest"));
  if (isNative) await choose(page, "Aloud or on paper");
  await page.getByLabel("Teams").selectOption("4");
  await page.getByLabel("For the class").selectOption({ label: "4b" });
  await button(page, "Show on the projector").click();
  await page.locator(".team-lists li", { hasText: "Maria Fernanda" }).waitFor();
  await look(page, "teams", { game: true });
});
