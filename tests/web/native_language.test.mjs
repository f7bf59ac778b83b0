// A third language, which tests/language adds with only a PO file and a line. Its words are long.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const usual = fileURLToPath(new URL("../../build/release/bin/make24", import.meta.url));
process.env.MAKE24 = `${process.env.MAKE24 ?? usual}-pseudo`;
const { assertGoodLayout, makeHome, screenshot, screenTest } = await import("./harness.mjs");
const { answer, cards } = await import("./player.mjs");

const PSEUDO = { locale: "art-PL" };

test("the commands speak it, and keep Chinese in its place", (t) => {
  const home = makeHome();
  t.after(home.remove);
  home.env.LANGUAGE = "art_PL";
  assert.match(home.make24("check", "--cards", "4 6", "4*6"), /[ąęłšž]/);
  assert.match(home.make24("check", "--cards", "4 6", "4*6", "--lang", "zh"), /\p{Script=Han}/u);
  assert.match(home.make24("solve", "3 3 8 8", "--all", "--lang", "art-PL"), /8\/\(3-8\/3\)/);
  home.make24("worksheet", "-o", join(home.folder, "sheet.pdf"));
});

screenTest("it has its plural forms, its letters and its button", async ({ open }) => {
  for (const [hand, form] of [
    ["3,3,8,8", /1 \S.*⁰/],
    ["1,2,3,4", /3 \S.*¹/],
    ["2,4,8,10", /11 \S.*²/],
  ]) {
    const page = await open(`#/solver?cards=${hand}`, PSEUDO);
    await page.getByText(form).first().waitFor();
  }

  const page = await open("#/play?cards=1,1,1,1", PSEUDO);
  await page.getByRole("button", { name: "No solution" }).waitFor(); // Its translation is fuzzy.
  const loaded = await page.evaluate(async () =>
    (await document.fonts.load("1em Quicksand", "ę")).map((face) => face.unicodeRange),
  );
  assert(loaded.includes("U+100-2FF"), `${loaded}`);

  const home = await open("#/", PSEUDO);
  for (const name of ["中文", "English", "Pšęudo"])
    await home.getByRole("button", { name }).click();
  await home.locator("html[lang=art-PL]").waitFor({ state: "attached" });
});

screenTest("the screens have room for it", async ({ open, host }) => {
  const page = await open("#/", PSEUDO);
  const look = async (name, options) => {
    await page.waitForLoadState("networkidle");
    await screenshot(page, `pseudo-${name}`, { fullPage: true });
    await assertGoodLayout(page, options);
  };
  const visit = async (link, selector) => {
    await page.goto(`${host.url}#/${link}`);
    await page.locator(selector).first().waitFor({ state: "attached" });
  };
  await page.locator(".welcome-answers button").first().waitFor();
  await look("welcome");
  await visit("play?cards=1,2,3,4", "[data-card]");
  await cards(page);
  await look("play", { game: true });
  await answer(page, "1*2*3*4");
  await page.locator(".ending").waitFor();
  await look("won", { game: true });
  for (const [link, selector] of [
    ["", "a[href='#/sprint']"],
    ["countdown", "[type=radio]"],
    ["learn", "a[href^='#/lesson']"],
    ["progress", "a[href='#/sprint']"],
    ["settings", "[type=radio]"],
    ["solver?cards=2,4,8,10", ".formula"],
    ["worksheet", "svg text"],
    ["contest", "[type=radio]"],
  ]) {
    await visit(link, selector);
    await look(link.match(/^\w+/)?.[0] ?? "home");
  }
});
