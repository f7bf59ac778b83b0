// A teacher's week, with three pupils on computers of their own, and a restart between the days.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertGoodLayout, SIZES, screenshot, screenTest } from "./harness.mjs";
import { answer, button, cards, confirm, link, nextHand, solutions } from "./player.mjs";
import {
  choose,
  computer,
  makeClass,
  playHands,
  printOut,
  sees,
  textToSend,
  useHands,
} from "./school.mjs";

const LIST = "1. Mia Chen\n2. 王小明\n3. Li Wei\n4. Li Wei\n5. <b>Bo</b>\n6. =Ada";
const HANDS = "1 2 3 4\n1 1 3 8\n3 3 8 8";
const RIGHT = { "1 2 3 4": "1*2*3*4", "1 1 3 8": "3*8+1-1", "3 3 8 8": "8/(3-8/3)" };

async function look(page, name, options) {
  await screenshot(page, `week-${name}`, { fullPage: !options?.game });
  await assertGoodLayout(page, options);
}

async function openClass(page) {
  await button(page, "For teachers").click();
  await link(page, /Class book/).click();
  await link(page, /3a/).click();
}

async function setHomework(page) {
  await button(page, "Skip").click();
  await button(page, "For teachers").click();
  await link(page, /Class book/).click();
  await makeClass(page, "3a", LIST);
  await look(page, "new-class");
  await link(page, /New worksheet/).click();
  await useHands(page, "Monday", HANDS);
  const { pages } = await printOut(page);
  assert.equal(pages.length, 6 + 1);
  assert.match(pages[3], /Li Wei.*3a.*4/);
  assert.match(pages[4], /<b>Bo<\/b>/);
  await button(page, "Set as homework").click();
  await sees(page, "A pupil could use a solver");
  await look(page, "set-homework");
  const message = await textToSend(page);
  assert.doesNotMatch(message, /http|file:/, "pupils could not reach that address");
  await page.keyboard.press("Escape");
  await link(page, "Tick papers in the class book").click();
  await sees(page, "0 of 6 handed in.");
  return message;
}

async function beginHomework(page, message, name) {
  await page.locator('a[href="#/homework"]').click();
  await page.getByRole("textbox").fill(message);
  await page.locator("main .primary").click();
  await page.locator(".questions input").fill(name);
  await page.keyboard.press("Enter");
}

/** Solves the next hands, but for those that are named. */
async function solve(page, count, ...missed) {
  for (let hand = 0; hand < count; hand++) {
    const dealt = (await cards(page)).join(" ");
    await playHands(page, [missed.includes(dealt) ? "" : RIGHT[dealt]]);
  }
}

async function handIn(page) {
  await page.locator(".finale .primary").click();
  return textToSend(page);
}

async function doHomework(world, message) {
  const mia = computer(world, "mia");
  let page = await mia();
  await beginHomework(page, message, "mia");
  await solve(page, 1);
  await look(page, "homework", { game: true });
  page = await mia("#/homework");
  await sees(page, "Hand 2 of 3");
  await link(page, "Carry on").click();
  await solve(page, 2);
  await look(page, "finale", { game: true });
  await button(page, "Home").click();
  page = await mia("#/homework");
  await link(page, "Hand in").click();
  const results = [await handIn(page)];
  assert.match(results[0], /^make24 result: mia\nMonday\n3 of 3 right in \d+:\d\d\n✓✓✓\nM24UZ\w+$/);
  await look(page, "hand-in");

  page = await computer(world, "ming", { language: "zh" })();
  await beginHomework(page, message, "王小明");
  await solve(page, 3, "3 3 8 8", "1 1 3 8");
  results.push(await handIn(page));
  assert.match(results[1], /^算24点成绩：王小明\nMonday\n共 3 题，做对 1 题/);
  await page.keyboard.press("Escape");
  await button(page, "重新开始").click();
  await confirm(page);
  await page.locator(".questions input").fill("王小明");
  await page.keyboard.press("Enter");
  await solve(page, 3, "3 3 8 8");
  results.push(await handIn(page));

  page = await computer(world, "wei")();
  await beginHomework(page, message, "Li Wei");
  await solve(page, 3, "1 2 3 4", "3 3 8 8");
  return [...results, await handIn(page)];
}

function chatOf(message, [mia, ming, mingAgain, wei]) {
  const wrapped = wei
    .replace(/\w{30}/g, "$&\n> ")
    .toLowerCase()
    .replace("li wei", "Li Wei");
  return [
    `[31/12, 16:00] Teacher: ${message}`,
    `[31/12, 17:02] Mia's dad: ${mia.replaceAll("\n", " ")} thanks!`,
    `王小明妈妈 17:30\n${ming}\n王小明妈妈 18:00\n又做了一遍\n${mingAgain.replace("2 题", "3 题")}`,
    `[31/12, 19:00] Bo: ${mia.replace("mia", "Bo").slice(0, -20)}`,
    wrapped,
  ].join("\n");
}

async function takeResults(page, chat) {
  await openClass(page);
  await link(page, /Paste results/).click();
  await page.getByLabel("Paste the whole chat here").fill(chat);
  await sees(page, "4 results were found.");
  await sees(page, "The result of “Bo” cannot be read.");
  await sees(page, "Perhaps Mia Chen.");
  await button(page, "Take the suggested name").click();
  await page.getByLabel(/Who is “Li Wei”/).selectOption({ label: "Li Wei (4)" });
  await choose(page, "Take the second: 2/3");
  await sees(page, "4 results were found. 4 are new.");
  await look(page, "paste");
  await button(page, "Put in the class book").click();
  await sees(page, "3 are in the book already. 1 is left out.");
  await button(page, "Back").click();
  await sees(page, "Not handed in: Li Wei (3), <b>Bo</b>, =Ada");
}

async function tickPapers(page) {
  await openClass(page);
  await button(page, /Tick papers/).click();
  await button(page, /Monday/).click();
  await button(page, "Li Wei (3) missed hand 3").click();
  await button(page, /Mark as absent:.*=Ada/).click();
  await look(page, "grid");
  await page.reload();
  await page.locator('[aria-label="Li Wei (3) missed hand 3"][aria-pressed=true]').waitFor();
  await button(page, "Put in the class book").click();
  await button(page, "Full marks").click();
  await sees(page, "5 of 6 handed in. 73% of their hands are right.");
  await page.locator("summary", { hasText: "王小明" }).click();
  await sees(page, /1.*×.*2.*×.*3.*×.*4/);
  await look(page, "task");
}

async function beginKnockout(page, home) {
  await link(page, "A knockout of the best").click();
  await sees(page, "5 pupils play 4 ties. 3 have a bye.");
  await button(page, "Points to win a tie: less").click();
  await look(page, "knockout-setup");
  await button(page, "Show the bracket").click();
  await page.setViewportSize(SIZES.old_projector);
  await button(page, "Next tie").click();
  await sees(page, "Li Wei (3) against Li Wei (4)");
  await link(page, "They play a duel on this screen").click();
  await button(page, /Li Wei \(4\): I see it/).click();
  await page.locator("[data-action=op]").first().waitFor();
  await answer(page, (await solutions(page, home))[0]);
  await nextHand(page);
  await button(page, "Back to the bracket").waitFor();
  await button(page, "Back").click();
  await page.locator(".tie-won", { hasText: "Li Wei (4)" }).waitFor();
  await button(page, "Next tie").click();
  await button(page, "Li Wei (4)").click();
  await button(page, "Take back").click();
  await sees(page, "The win of Li Wei (4) will be taken back.");
  await confirm(page);
  await page.locator(".tie[aria-current]", { hasText: "Mia Chen" }).waitFor();
  await look(page, "bracket", { game: true });
  await button(page, "Next tie").click();
  await button(page, "They call out their answers").click();
  await button(page, "Give a point to Mia Chen").click();
  await button(page, "Mia Chen goes on").waitFor();
  await look(page, "called", { game: true });
}

async function finishKnockout(page) {
  await button(page, "Mia Chen goes on").click();
  for (const winner of ["<b>Bo</b>", "Mia Chen"]) {
    await button(page, "Next tie").click();
    await button(page, winner).click();
    await page.locator(".tie-won, .podium li", { hasText: winner }).first().waitFor();
  }
  await sees(page, "Mia Chen is the champion!");
  await look(page, "podium", { game: true });
  await button(page, "Certificates").click();
  await sees(page, "Page 1 of 4");
  await look(page, "certificates");
  const { size, pages } = await printOut(page);
  assert(size[0] > size[1], "a certificate lies on its side");
  assert.equal(pages.length, 4);
  assert.match(pages[0], /Mia Chen Champion/);
  assert.match(pages[1], /<b>Bo<\/b> Second place/);
}

screenTest("a whole week, from homework to a knockout", async (world) => {
  const teacher = computer(world, "teacher", { size: "large" });
  const message = await setHomework(await teacher());
  const chat = chatOf(message, await doHomework(world, message));
  await takeResults(await teacher(), chat);

  const saved = join(world.home.folder, "chat.txt");
  writeFileSync(saved, chat);
  assert.throws(
    () => world.home.make24("mark", saved, "--csv"),
    ({ status, stdout }) =>
      status === 2 && /^1,mia,3,0,0,3/m.test(stdout) && /Line \d+: The result of “Bo”/.test(stdout),
  );

  const thursday = await teacher();
  await tickPapers(thursday);
  await beginKnockout(thursday, world.home);
  await finishKnockout(await teacher("#/knockout"));
});

screenTest("negative cards go from a sheet through homework into the book", async (world) => {
  const teacher = computer(world, "teacher", { size: "large" });
  let page = await teacher();
  await button(page, "Skip").click();
  await button(page, "For teachers").click();
  await link(page, /Class book/).click();
  await makeClass(page, "3a", "Mia\nBo");
  await link(page, /New worksheet/).click();
  await choose(page, "Below zero");
  await page.locator('.worksheet-page[aria-busy="false"]', { hasText: "(−3)" }).waitFor();
  await look(page, "signed-sheet");
  await useHands(page, "Signs", "-3 -8 5 4\n-3 3 8 = -16");
  await button(page, "Set as homework").click();
  const message = await textToSend(page);

  page = await computer(world, "mia")();
  await beginHomework(page, message, "Mia");
  assert.deepEqual(await cards(page), ["−3", "−8", "5", "4"]);
  await playHands(page, ["-3*(-8)*(5-4)", ""]);
  const result = await handIn(page);

  page = await teacher();
  await openClass(page);
  await link(page, /Paste results/).click();
  await page.getByLabel("Paste the whole chat here").fill(result);
  await button(page, "Put in the class book").click();
  await sees(page, "1 of 2 handed in. 50% of their hands are right.");
});
