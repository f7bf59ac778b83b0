import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertGoodLayout, screenshot, screenTest } from "./harness.mjs";
import { confirm } from "./player.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const choose = (page, name, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer });

async function paste(page, text) {
  await button(page, "Choose a file").waitFor();
  await page.evaluate((cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", cells);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** Waits for a pupil's row to end with this score. */
const scores = (page, name, score) =>
  page
    .locator("tr", { hasText: name })
    .locator(".marking-score", { hasText: new RegExp(`^${score}$`) })
    .waitFor();

screenTest("a phone marks the example, by pupil and by hand", async ({ open }) => {
  const page = await open("#/marking", { size: "phone", language: "zh" });
  await button(page, "看个例子").waitFor();
  await assertGoodLayout(page);
  await screenshot(page, "marking-empty");
  await button(page, "看个例子").click();
  await scores(page, "学生 A", "4");
  await page.getByRole("button", { name: "学生 D" }).click();
  await shows(page, "1+2+3+4");
  await assertGoodLayout(page);
  await screenshot(page, "marking-pupils");
  await page.getByRole("radio", { name: "按题目" }).check();
  await shows(page, /最常见的错误：“3×8”/);
  await assertGoodLayout(page);
  await screenshot(page, "marking-hands");
});

screenTest("each doubt is asked about before the marks, which are saved", async ({ open }) => {
  const page = await open("#/marking", { size: "large", theme: "dark" });
  const table =
    'Timestamp,class,name,"Make 24 with 3, 3, 8, 8",4 6,Extra\n1 Dec,3a,Opção,8/(3-8/3),4+6,6*4\n1 Dec,3b,<b>Zo</b>,,4*6,\n';
  await button(page, "Choose a file").waitFor();
  await choose(page, "week 1.csv", Buffer.from(table, "latin1"));
  await shows(page, "Which of these looks right?");
  await screenshot(page, "marking-encodings");
  await page.getByRole("button", { name: /Opção.*Windows-1252/ }).click();
  await shows(page, /“Extra” seems to hold answers/);
  assert.equal(await page.locator(".marking-score").count(), 0);
  assert.doesNotMatch(await page.locator("main").innerText(), /--\w/);
  await assertGoodLayout(page);
  await screenshot(page, "marking-column");

  await page.getByLabel("What column F holds").selectOption("answer");
  await scores(page, "Opção", "1");
  await scores(page, "<b>Zo</b>", "1");
  await page.getByText("The rules to mark by").click();
  await page.getByRole("switch", { name: "No fractions" }).check();
  await scores(page, "Opção", "−1");
  await page.getByRole("button", { name: "Opção" }).click();
  await assertGoodLayout(page);
  await screenshot(page, "marking-large");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save marks").click(),
  ]);
  assert.equal(download.suggestedFilename(), "week 1-marks.csv");
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /^\uFEFFrank,name,.*class\r\n2,Opção,1,0,2,-1,.*,3a\r\n1,<b>Zo/,
  );

  // Only the encoding holds for the next table.
  await choose(page, "week 2.csv", Buffer.from("name,3 3 8 8\nZoé,8/(3-8/3)\n", "latin1"));
  await confirm(page);
  await scores(page, "Zoé", "1");
});

screenTest(
  "a dropped table in GBK with numbered questions asks for its hands",
  async ({ open }) => {
    const page = await open("#/marking", { size: "large", language: "zh" });
    await button(page, "选择文件").waitFor();
    const dataTransfer = await page.evaluateHandle(() => {
      const bytes = Uint8Array.from("\xd0\xd5\xc3\xfb,Q1,Q2\n\xbc\xd7,4*6,3*8\n", (byte) =>
        byte.charCodeAt(0),
      );
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], "class.csv"));
      return transfer;
    });
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await page
      .getByRole("button", { name: /^姓名|甲/ })
      .first()
      .click();
    await page.getByLabel("各题的牌").waitFor();
    await screenshot(page, "marking-numbered");
    await page.getByLabel("各题的牌").fill("1. 4 6\n2. 3 8");
    await scores(page, "甲", "2");
  },
);

screenTest("cells that are pasted anywhere are marked, on a phone too", async ({ open }) => {
  const page = await open("#/marking", { size: "phone" });
  await paste(page, 'name\t1 2 3 4\r\nAnn\t"1+3=4\n2+4=6\n4×6=24"\r\nBo\t4+3\r\nCy\tsick\r\n');
  await scores(page, "Ann", "1");
  await scores(page, "Bo", "−1");
  await scores(page, "Cy", "0");
  await page.getByText("The rules to mark by").click();
  await page.getByRole("switch", { name: "costs a point" }).uncheck();
  await scores(page, "Bo", "0");
});

screenTest("a double tap settles only one doubt, and each tab has its own", async ({ open }) => {
  const page = await open("#/marking", { size: "phone", language: "zh" });
  await button(page, "选择文件").waitFor();
  await choose(page, "甲.csv", Buffer.from("姓名,4 6\n甲,24\n乙,24\n丙,24\n"));
  await shows(page, "有 3 处需要你看一下");
  await assertGoodLayout(page);
  await screenshot(page, "marking-doubts-zh");
  await button(page, "正确").first().click();
  // The next doubt has moved under the finger.
  await shows(page, "有 2 处需要你看一下");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "看个例子").click();
  await scores(other, "学生 A", "4");
  await page.reload();
  await scores(page, "甲", "1");
  assert.equal(await page.locator(".marking-doubts li").count(), 2);
});

screenTest("corrections outlast a reload, but not the table", async ({ open }) => {
  const page = await open("#/marking", { size: "phone" });
  const table =
    "name\t4 6\tUse 1 2 3 4 and get 10 in 2 ways\t3 8\nAnn\t24\t1+2+3+4\t3+8\nBo\t4+6\t\t3*8\n\t4*6\n";
  await paste(page, table);
  await shows(page, /beside its hand/);
  await assertGoodLayout(page);
  await screenshot(page, "marking-heading");
  await enter(page.getByLabel("The hand of column C"), "1 2 3 4 = 10");
  await shows(page, "2 places need your eye");
  await assertGoodLayout(page);
  await screenshot(page, "marking-doubts");

  await button(page, "Right").click();
  await shows(page, "1 place needs your eye");
  await enter(page.getByLabel("What the cell should say"), "Cy");
  await scores(page, "Cy", "1");
  await scores(page, "Ann", "1");

  await page.getByRole("button", { name: "Bo", exact: true }).click();
  await page
    .getByRole("group", { name: "The verdict on 4+6" })
    .getByRole("radio", { name: "No point" })
    .check();
  await scores(page, "Bo", "1");
  await assertGoodLayout(page);
  await screenshot(page, "marking-verdict");

  await page.getByRole("radio", { name: "Each hand" }).check();
  await button(page, "Correct the hand 3 8").click();
  await screenshot(page, "marking-hand");
  await enter(page.getByLabel("The hand, and after ="), "3 8 = 11");
  await shows(page, "3 8 = 11");

  await page.reload();
  await scores(page, "Ann", "3");
  await scores(page, "Bo", "−1");
  await scores(page, "Cy", "1");

  await paste(page, "name\t4 6\t3 8\nAnn\t4+6\t3*8\nBo\t4+6\t3*8\n");
  await page.getByText("Your corrections to it will be gone").waitFor();
  await confirm(page);
  await scores(page, "Ann", "0");
  await scores(page, "Bo", "0");
});
