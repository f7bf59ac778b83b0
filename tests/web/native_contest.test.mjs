// A live contest, with a teacher at a projector and pupils on phones.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { assertGoodLayout, eventually, screenTest, startNative } from "./harness.mjs";
import { answer, button, cards, link, merge } from "./player.mjs";
import { makeClass, sees } from "./school.mjs";

const SERVE = ["serve", "--host", "127.0.0.1", "--port", "0"];

const scoreIs = (page, score) =>
  eventually(async () => (await page.locator(".title-bar .score").innerText()).trim() === score);
const fits = (page) => assertGoodLayout(page, { game: true });

async function openRoom(teacher, hands, ...choices) {
  for (const choice of ["My list", ...choices])
    await teacher.getByRole("radio", { name: choice }).click();
  await teacher.getByLabel("My hands").fill(hands);
  await teacher.getByLabel("Seconds for a hand", { exact: true }).fill("900");
  await button(teacher, "Open the room").click();
  return teacher.locator(".qr").getAttribute("data-link");
}

async function join(page, name) {
  await page.getByRole("textbox", { name: /Your name|你的名字/ }).fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name, exact: true }).waitFor();
  return page;
}

screenTest(
  "a teacher and three pupils play a whole contest",
  { command: SERVE },
  async ({ open, host, home }) => {
    const teacher = await open("", { size: "large" });
    const scanned = await openRoom(teacher, "1 2 3 4\n1 1 1 8\n3 3 8 8", "Many ways");
    const code = await teacher.locator(".invitation-code").innerText();
    assert.match(await teacher.locator(".qr path").getAttribute("d"), /^M4 4h7/);

    const tapper = await join(await open(scanned, { device: "tapper", language: "zh" }), "王");
    const reloader = await open(host.join_url, { device: "reloader" });
    await reloader.getByRole("textbox").fill("000000");
    await reloader.keyboard.press("Enter");
    await sees(reloader, "No contest has this code");
    await reloader.getByRole("textbox").fill(code);
    await reloader.keyboard.press("Enter");
    await join(reloader, "<b>Bo</b>");
    await sees(teacher, "<b>Bo</b>");
    await fits(teacher);
    await button(teacher, "Start").click();

    assert.deepEqual(await cards(tapper), ["1", "2", "3", "4"]);
    await merge(tapper, "1", "+", "2");
    await merge(tapper, "3", "+", "3");
    await merge(tapper, "6", "*", "4");
    await scoreIs(tapper, "1");
    await fits(tapper);
    await answer(reloader, "1*2*3*4");
    await scoreIs(reloader, "1");
    await reloader.reload();
    await answer(reloader, "(3+2+1)*4");
    await scoreIs(reloader, "2");

    const late = await join(await open(scanned, { device: "late" }), "Late");
    await answer(late, "1+2+3+4");
    await scoreIs(late, "−1");
    await button(teacher, "Pause").click();
    await sees(late, "Paused");
    assert.equal(await late.locator("[data-card]").count(), 0);
    await teacher.reload();
    await button(teacher, "Go on").click();
    await button(teacher, "Pause").waitFor();
    await button(teacher, "Reveal").click();
    await sees(teacher, "The class found 2 of 3 different solutions.");
    assert.deepEqual((await teacher.locator(".idea-count").allInnerTexts()).map(Number), [2, 1]);
    await sees(late, "One way");
    await fits(teacher);
    await fits(late);

    await button(teacher, "Next hand").click();
    await button(teacher, "Skip").click();
    await sees(late, "Hand 3 of 3");
    await answer(late, "8/(3-8/3)");
    await scoreIs(late, "0");
    await button(teacher, "Pupils").click();
    await button(teacher, "Change <b>Bo</b>").click();
    await teacher.getByRole("textbox", { name: "Name" }).fill("Bo");
    await teacher.keyboard.press("Enter");
    await reloader.getByRole("heading", { name: "Bo", exact: true }).waitFor();
    await button(teacher, "Close").click();
    await button(teacher, "Reveal").click();
    await button(teacher, "See the result").click();
    await sees(teacher, "Bo wins!");
    await sees(tapper, "你排第 2 名");
    await fits(teacher);

    const [download] = await Promise.all([
      teacher.waitForEvent("download"),
      button(teacher, "Download the answers").click(),
    ]);
    const path = `${home.folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    assert.ok(readFileSync(path, "utf8").startsWith("\uFEFF"));
    const marks = home
      .make24("mark", path, "--json")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      marks.map(({ name, score }) => `${name} ${score}`),
      ["Bo 2", "王 1", "Late 0"],
    );
  },
);

screenTest(
  "phones find their way back to a server that was killed",
  { command: SERVE },
  async ({ open, host, home }) => {
    const teacher = await open("", { size: "large" });
    const scanned = await openRoom(teacher, "1 2 3 4", "Many ways");
    const pupil = await join(await open(scanned, { device: "phone" }), "Ann");
    await button(teacher, "Start").click();
    await answer(pupil, "1*2*3*4");
    await scoreIs(pupil, "1");
    await host.stop("SIGKILL");
    await sees(pupil, "Your score is safe");

    const again = await startNative(home, [...SERVE.slice(0, -1), new URL(host.url).port]);
    try {
      await sees(pupil, "Paused");
      await teacher.goto(again.url);
      await link(teacher, "Carry on").first().click();
      await button(teacher, "Go on").click();
      await answer(pupil, "(1+3)*(2+4)");
      await scoreIs(pupil, "2");

      await pupil.close();
      const newTab = await open(scanned, { device: "phone" });
      await button(newTab, "Carry on as Ann").click();
      await scoreIs(newTab, "2");
      await Promise.all([newTab.close(), teacher.close()]);
    } finally {
      await again.stop();
    }
    // Browsers report each refused connection.
    for (const page of [teacher, pupil])
      page.faults = page.faults.filter((fault) => !/WebSocket/.test(fault));
  },
);

screenTest(
  "Back asks before it leaves a live hand, and closing leads to the list",
  { command: SERVE },
  async ({ open }) => {
    const teacher = await open("", { size: "large" });
    await openRoom(teacher, "1 2 3 4\n3 3 8 8");
    await button(teacher, "Start").click();
    await teacher.getByRole("timer").waitFor();
    await teacher.goBack();
    await button(teacher, "Close the room").click();
    await link(teacher, "Carry on").first().waitFor();
    assert(await teacher.getByLabel("My hands").isHidden());
  },
);

/** Passes connections on to a port. While `isDown`, new ones stall, and `fail` silences the old. */
async function badNetwork(port) {
  const sockets = [];
  const network = { isDown: false, stalled: 0 };
  const server = createServer((near) => {
    sockets.push(near.on("error", () => {}));
    if (network.isDown) return network.stalled++;
    const far = connect(port, "127.0.0.1").on("error", () => {});
    sockets.push(far);
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(network, {
    port: server.address().port,
    fail() {
      network.isDown = true;
      for (const socket of sockets) socket.unpipe();
    },
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  });
}

screenTest(
  "a phone is back soon after its network, whatever stalled",
  { command: SERVE },
  async ({ open, t }) => {
    const teacher = await open("", { size: "large" });
    const scanned = new URL(await openRoom(teacher, "1 2 3 4"));
    const network = await badNetwork(scanned.port);
    t.after(network.stop);
    scanned.port = network.port;
    const pupil = await join(await open(scanned.href, { device: "phone" }), "Ann");
    network.fail();
    await button(teacher, "Start").click();
    await eventually(() => network.stalled > 0);
    network.isDown = false;
    const began = Date.now();
    await cards(pupil);
    t.diagnostic(`back after ${Date.now() - began} ms`);
    pupil.faults.length = 0;
  },
);

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });

screenTest(
  "the game's own button serves a class until the room is closed",
  { prepare: (home) => Object.assign(home.env, { MAKE24_SERVE_HOST: "127.0.0.1" }) },
  async ({ open, host }) => {
    const teacher = await open("#/contest", { size: "large" });
    const scanned = await openRoom(teacher, "1 2 3 4");
    const { port } = new URL(scanned);
    assert.notEqual(port, new URL(host.url).port);
    const pupil = await join(await open(scanned, { device: "phone" }), "Ann");
    await button(teacher, "Start").click();
    await answer(pupil, "1*2*3*4");
    await button(teacher, "See the result").click();
    await sees(teacher, "Ann wins!");
    await button(teacher, "Back").click();
    await link(teacher, "Results").waitFor();
    assert.equal(await isListening(Number(port)), false);
    await sees(pupil, "You are number 1 of 1.");
  },
);

screenTest(
  "a class plays in teams under its own names, and the results go into the book",
  { command: SERVE },
  async ({ open, host }) => {
    const long = "Maria Fernanda Rodriguez Garcia";
    const teacher = await open(`${host.url.replace(/#.*/, "")}#/classes`, { size: "large" });
    await makeClass(teacher, "4b", `${long}\nBo\nBo`);
    await teacher.evaluate(() => location.assign("#/contest"));
    await teacher.getByLabel("For the class").selectOption({ label: "4b" });
    await teacher.getByLabel("Teams").selectOption("2");
    const scanned = await openRoom(teacher, "1 2 3 4\n3 3 8 8");
    const pupils = [];
    for (const name of [long, "Bo (3)"]) {
      const page = await open(scanned, { device: name });
      await page.getByLabel("Find your name").selectOption(name);
      await button(page, "Join").click();
      await sees(page, "You are in!");
      pupils.push(page);
    }
    await button(teacher, "Start").click();
    await answer(pupils[1], "1*2*3*4");
    await sees(teacher, "Solved by 1 of 2");
    await button(teacher, "More").click();
    await button(teacher, "Finish now").click();
    await teacher.locator(".dialog-actions .primary").click();
    await button(teacher, "Put in the class book").click();
    await sees(teacher, "2 results were found. 2 are new.");
    await teacher.locator("dialog .primary").click();
    await teacher.locator("summary", { hasText: /Bo \(3\).*1\/1/ }).waitFor();
    await sees(teacher, "Bo (2)");
  },
);
