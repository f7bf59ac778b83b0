import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertGoodLayout, makeHome, ROOT, screenshot, screenTest } from "./harness.mjs";
import { cardsOn, HAND, storedStats, win } from "./rounds.mjs";

const frozen = (name) => join(ROOT, "tests/compatibility", name);
const button = (page, name) => page.getByRole("button", { name });

async function importFile(page, file, outcome) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles(file);
  await page.getByText(outcome).first().waitFor();
}

async function download(page, name) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  const file = await started;
  return { name: file.suggestedFilename(), mimeType: "", buffer: readFileSync(await file.path()) };
}

screenTest("a player is added, renamed and removed", async ({ open }) => {
  const page = await open("#/players");
  await button(page, "New player").click();
  await button(page, "Save").click();
  await page.getByText("Type a name.").waitFor();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>小明</b>");
  await page.getByRole("radio", { name: "Owl" }).check();
  await assertGoodLayout(page);
  await page.keyboard.press("Enter");
  await page.getByText("What can you do already?").waitFor();

  const list = await open("#/players");
  await button(list, "Change <b>小明</b>").click();
  assert(await list.getByRole("radio", { name: "Owl" }).isChecked());
  await list.getByRole("textbox", { name: "Name" }).fill("Ming");
  await button(list, "Save").click();
  await list.getByRole("button", { name: /^Ming/, pressed: true }).waitFor();
  await assertGoodLayout(list);

  await button(list, "Change Ming").click();
  await button(list, "Remove").click();
  await list.getByRole("dialog", { name: "Remove Ming?" }).waitFor();
  await button(list, "Remove").click();
  await list.getByRole("button", { name: /^Player/, pressed: true }).waitFor();
});

screenTest("each player has their own rules, and all share the look", async ({ open }) => {
  const page = await open("#/settings");
  await button(page, /^Little ones/).click();
  await page.getByRole("button", { name: /^Little ones/, pressed: true }).waitFor();
  await page.getByText("Change the rules one by one").click();
  const target = page.getByRole("spinbutton", { name: "Number to make" });
  await target.fill("999");
  await target.press("Enter");
  await page.getByRole("alert").waitFor();
  await page.waitForFunction((field) => field.value === "10", await target.elementHandle());
  await assertGoodLayout(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.locator("html[data-theme=dark]").waitFor();

  await page.getByRole("link", { name: "Players" }).click();
  await button(page, "New player").click();
  await page.keyboard.type("Ann\n");
  await page.getByText("Hello, Ann! What can you do already?").waitFor();
  const later = await open("#/settings");
  await later.getByRole("button", { name: /^Classic/, pressed: true }).waitFor();
  await later.locator("html[data-theme=dark]").waitFor();
  await later.getByRole("radio", { name: "中文" }).check();
  await later.getByRole("button", { name: /^经典/, pressed: true }).waitFor();
  await assertGoodLayout(later);
});

screenTest("a released history imports whole, and only once", async ({ open }) => {
  const page = await open("#/players");
  await importFile(page, frozen("v3/options.txt"), "This file is not a make24 history.");
  await importFile(page, frozen("v1/home/history.db"), "5 rounds have been added.");
  await importFile(page, await download(page, "Export"), "5 rounds were here already.");
  await assertGoodLayout(page);
  await importFile(page, frozen("v1/home/settings.json"), "The settings have been imported.");
  await page.getByRole("button", { name: /^甲/, pressed: true }).waitFor();
  await page.locator("html[lang=zh]").waitFor();
});

screenTest(
  "an import asks about two children with no name, and keeps them apart",
  async ({ open, home }) => {
    await win(await open(HAND));
    const other = makeHome();
    other.play("set 1 2 3 4\n1*2*3*4\nset 4 6\n4*6\n");
    const page = await open("#/players");
    await importFile(page, join(other.folder, "history.db"), "The file has 2 rounds");
    await assertGoodLayout(page);
    await screenshot(page, "import-question");
    await button(page, "Someone else").click();
    await page.getByText("2 rounds have been added.").waitFor();
    await importFile(page, join(other.folder, "history.db"), "Nothing is new.");
    other.remove();
    assert.equal((await storedStats(page, home)).won, 1);
    assert.equal(home.stats("--player", "player 2").won, 2);
  },
);

screenTest(
  "a new device offers the import first, and is left with no empty player",
  async ({ open }) => {
    const page = await open("#/", { size: "small" });
    await button(page, "Import").waitFor();
    await assertGoodLayout(page, { game: true });
    await importFile(page, frozen("v2/home/history.db"), "have been added.");
    await page.getByRole("link", { name: "Ann" }).click();
    await button(page, "Change 乙").waitFor();
    assert.equal(await page.locator(".players-row").count(), 2);
  },
);

screenTest("a player who is renamed in another tab is still one", async ({ open, home }) => {
  const game = await open(HAND);
  await cardsOn(game);
  const list = await open("#/players");
  await button(list, "Change Player").click();
  await list.keyboard.type("Ren\u00E9e\n");
  await button(list, "Change Ren").waitFor();
  await button(list, "New player").click();
  await list.keyboard.type("RENE\u0301E\n");
  await list.getByText("There is a player with that name already.").waitFor();
  await win(game);
  await list.reload();
  await button(list, "Change Ren").waitFor();
  assert.equal(await list.locator(".players-row").count(), 1);
  await storedStats(list, home);
  assert.equal(home.stats("--player", "Ren\u00E9e").won, 1);
  await button(game, "Back").click();
  await game.getByRole("link", { name: /^Daily five/ }).waitFor();
});

screenTest("a tab keeps its player through a reload", async ({ open }) => {
  const add = async (name) => {
    const page = await open("#/players");
    await button(page, "New player").click();
    await page.keyboard.type(`${name}\n`);
    await page.getByText(`Hello, ${name}!`).waitFor();
    return page;
  };
  const first = await add("Ann");
  await add("Bob");
  await first.reload();
  await first.getByText("Hello, Ann!").waitFor();
});

screenTest("inside a chat app, saving a file says what to do if none arrives", async ({ open }) => {
  const page = await open("#/players", {
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv) MicroMessenger/8.0",
  });
  await button(page, "Export").click();
  await page.getByText("open this page in your browser").waitFor();
});

screenTest("Progress shows a child's feats, and leads to practice", async ({ open }) => {
  const empty = await open("#/progress");
  await empty.getByRole("link", { name: "Play", exact: true }).waitFor();
  await assertGoodLayout(empty);

  await importFile(await open("#/players"), frozen("v2/home/history.db"), "have been added.");
  const page = await open("#/progress");
  await page.getByRole("link", { name: /^5 Stars/ }).waitFor();
  await page.getByText("2 games, with 8.5 points on average.").waitFor();
  await assertGoodLayout(page);
  await button(page, /^Bullseye/).click();
  await page.getByRole("dialog").getByText("Earned").waitFor();
  await page.keyboard.press("Escape");

  const csv = await download(page, "Export as CSV");
  assert.match(csv.name, /^make24-Ann-/);
  assert.match(csv.buffer.toString(), /^\uFEFFplayer,date,.*\r\nAnn,2026-/);
  await page.getByRole("link", { name: "Practise" }).click();
  await page.locator("[data-card]").first().waitFor();
  assert.match(page.url(), /strategy=fraction/);
});
