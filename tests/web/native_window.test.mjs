// The real window, on an X server of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { withDisplay } from "./display.mjs";
import { eventually, PROGRAM, startNative } from "./hosts.mjs";

const WINDOW = process.env.MAKE24_WINDOW ?? join(dirname(PROGRAM), "make24-window");

/** Whether the check comes true soon, as it does unless a key was lost. */
const soon = (check, milliseconds) =>
  eventually(check, milliseconds).then(
    () => true,
    () => false,
  );

/** A window gives no sign of being ready for keys, so they are pressed until they have worked. */
const pressUntil = (xdotool, keys, check) =>
  eventually(async () => {
    if (!(await check())) await xdotool("key", ...keys);
    return soon(check, 700);
  });

test("make24 opens the window, which ends with its host", () =>
  withDisplay(async ({ start, xdotool, focus }) => {
    const game = start(PROGRAM);
    await focus("make24");
    game.kill("SIGKILL");
    await eventually(() => assert.rejects(xdotool("search", "--name", "24")));
  }));

test("closing the window ends make24", () =>
  withDisplay(async ({ start, xdotool, focus }) => {
    const game = start(PROGRAM);
    await focus("make24");
    await pressUntil(xdotool, ["ctrl+q", "Return"], () => game.exitCode !== null);
    assert.equal(game.exitCode, 0);
  }));

test("the window fits a screen of 1366×768 at 125%", () =>
  withDisplay(async ({ start, xdotool, focus }) => {
    start(PROGRAM);
    const place = await xdotool("getwindowgeometry", await focus("make24"));
    const [width, height] = /Geometry: (\d+)x(\d+)/.exec(place).slice(1).map(Number);
    assert(width > 900 && width <= 1092 && height > 500 && height <= 614 - 40, place);
  }, "1092x614"));

/** The frame alone, so that it can be opened on a link. */
const inFrame = (link, title, use) =>
  withDisplay(async (display) => {
    const { DISPLAY, ...unseen } = display.home.env;
    const host = await startNative({ env: unseen });
    try {
      const frame = display.start(WINDOW);
      frame.stdin.write(`${host.url}${link}\n`);
      await display.focus(title);
      await use({ ...display, frame });
    } finally {
      await host.stop();
    }
  });

const inRound = (use) => inFrame("#/play?cards=1,2,3,4", "^Play", use);
const ANSWER = ["Delete", "1", "asterisk", "2", "asterisk", "3", "asterisk", "4", "Return"];

/** Works the print dialog, which has been asked for, and gives the PDF's text. */
async function printToFile({ home, run, xdotool, focus }) {
  const dialog = await focus("^Print$");
  const printed = () => readdirSync(home.folder).find((name) => name.endsWith(".pdf"));
  const chooseFile = ["mousemove", "--window", dialog, "90", "86", "click", "1"];
  await eventually(async () => {
    if (!printed()) await xdotool(...chooseFile, "key", "alt+p");
    return soon(() => printed() !== undefined, 700);
  });
  return eventually(() => run("pdftotext", printed(), "-"));
}

test("the window asks before it quits", () =>
  inRound(async ({ frame, xdotool, focus, brightness }) => {
    await eventually(() => brightness() > 100);
    const bright = brightness();
    await xdotool("key", "ctrl+q");
    await eventually(() => brightness() < 0.9 * bright); // The question dims the page.
    await focus("^Play");
    assert.equal(frame.exitCode, null);
    await pressUntil(xdotool, ["Return"], () => frame.exitCode !== null);
    assert.equal(frame.exitCode, 0);
  }));

test("a round by keyboard", () =>
  inRound(async ({ home, xdotool }) => {
    await pressUntil(xdotool, ANSWER, () => home.stats().won > 0);
  }));

test("after a crash of its page, the window is back in the round", () =>
  inRound(async ({ frame, home, run, xdotool }) => {
    const page = async () => Number(await run("pgrep", "-P", `${frame.pid}`, "WebKitWebProc"));
    const crashed = await page();
    process.kill(crashed, "SIGKILL");
    await eventually(async () => (await page()) !== crashed);
    await pressUntil(xdotool, ANSWER, () => home.stats().won > 0);
  }));

test("a worksheet prints page for page", () =>
  inFrame("#/worksheet", "^Worksheets", async (display) => {
    // Until the sheet has been made, it is the form that prints.
    const pages = await eventually(async () => {
      await display.run("sh", "-c", "rm -f *.pdf");
      await display.focus("24");
      await display.xdotool("key", "ctrl+p");
      const text = await printToFile(display);
      assert.doesNotMatch(text, /Other hands|The sheet/);
      return text.split("\f").slice(0, -1);
    });
    assert.equal(pages.length, 2);
    assert.match(pages[0], /Name/);
    assert.match(pages[1], /Answer/);
    const words = await display.run("sh", "-c", "pdftotext -l 1 -bbox *.pdf -");
    const [, height] = words.match(/height="([\d.]+)"/);
    const lowest = Math.max(...[...words.matchAll(/yMax="([\d.]+)"/g)].map(([, y]) => y));
    assert(lowest > 0.85 * height, "the sheet fills the paper");
  }));

/** Does on each key what the interface asks of a browser, and reports the outcome. */
const BENCH = `<!doctype html><meta charset="utf-8"><title>bench</title>
<input id="text" autofocus><input id="file" type="file"><p>算24点 on paper</p>
<script>
  const report = (what) => fetch("/report", { method: "POST", body: what });
  text.oninput = () => report("typed " + text.value);
  file.onchange = async () => report("opened " + (await file.files[0].text()));
  const actions = {
    F1: () => report("ready"),
    F2() {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob(["小明,24"]));
      link.download = "rounds.csv";
      link.click();
    },
    F3: () => file.click(),
    F4: () => print(),
    F5: () => navigator.clipboard.writeText("复制 24").then(() => report("copied")),
    async F6() {
      const sound = new OfflineAudioContext(1, 4410, 44100);
      const tone = new OscillatorNode(sound);
      tone.connect(sound.destination);
      tone.start();
      const samples = (await sound.startRendering()).getChannelData(0);
      report(samples.some((sample) => sample > 0.5) && new AudioContext() && "sounded");
    },
  };
  onkeydown = (event) => actions[event.key] && (event.preventDefault(), actions[event.key]());
</script>`;

test("the frame types Chinese, saves, opens, prints, copies and makes sound", () =>
  withDisplay(async ({ home, start, run, xdotool, focus }) => {
    const reports = [];
    const server = http.createServer(async (request, response) => {
      reports.push(`${Buffer.concat(await request.toArray())}`);
      response.writeHead(200, { "Content-Type": "text/html" }).end(BENCH);
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const reported = (text) =>
      eventually(() => assert(reports.includes(text), `${text}: ${reports}`));
    const press = async (key) => {
      await focus("^bench$");
      await xdotool("key", key);
    };
    const pickFile = async (key, title, path) => {
      await press(key);
      await focus(title);
      await xdotool("key", "slash"); // Brings up the field for a path.
      await eventually(async () => {
        await xdotool("key", "ctrl+a", "type", "--delay", "40", path);
        await xdotool("key", "Return");
        return soon(
          () => assert.rejects(xdotool("search", "--onlyvisible", "--name", title)),
          1000,
        );
      });
    };

    const frame = start(WINDOW);
    frame.stdin.write(`http://127.0.0.1:${server.address().port}/?\n`);
    await focus("^bench$");
    await pressUntil(xdotool, ["F1"], () => reports.includes("ready"));

    // GTK's own input method, which composes as one for Chinese does.
    await xdotool("key", "--delay", "100", "ctrl+shift+u", "7", "b", "9", "7", "space");
    await reported("typed 算");

    await press("F5");
    await reported("copied");
    assert.equal(await run("xclip", "-out", "-selection", "clipboard"), "复制 24");
    await press("ctrl+v");
    await reported("typed 算复制 24");

    await press("F6");
    await reported("sounded");

    const saved = join(home.folder, "saved.csv");
    await pickFile("F2", "^rounds.csv$", saved);
    await eventually(() => assert.equal(readFileSync(saved, "utf8"), "小明,24"));

    writeFileSync(saved, "小红,12");
    await pickFile("F3", "^Select File", saved);
    await reported("opened 小红,12");

    await press("F4");
    assert.match(await printToFile({ home, run, xdotool, focus }), /on paper/);

    // This page does not answer, as a stuck one would not.
    await press("ctrl+q");
    await press("ctrl+q");
    assert.deepEqual(await frame.ended, [0, null]);
    server.close();
    server.closeAllConnections();
  }));
