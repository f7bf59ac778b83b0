// Firefox and WebKit: a round, an export and an import, and on the site a start with no network.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { withDisplay } from "./display.mjs";
import {
  eventually,
  isNative,
  makeHome,
  onPath,
  PATIENCE_MS,
  startNative,
  startSite,
  webPackage,
} from "./harness.mjs";
import { ANSWER, HAND } from "./rounds.mjs";

// Each gives `use` a page with `goto(address)`, `evaluate(code, value)` and `type(keys)`.

async function inFirefox(use) {
  const browser = await webPackage("puppeteer-core").launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    timeout: 2 * PATIENCE_MS,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await use({
      goto: (address) => page.goto(address),
      evaluate: (code, value) => page.evaluate(code, value),
      type: (keys) => page.keyboard.type(keys),
    });
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const inWebKit = (use) =>
  withDisplay(async ({ start }) => {
    const port = await freePort();
    start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], "ignore");
    async function command(path, body, method = "POST") {
      const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
        method,
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      assert(response.ok, JSON.stringify(value));
      return value;
    }
    const { sessionId } = await eventually(() => command("", { capabilities: {} }));
    const strokes = (keys) =>
      [...keys.replace("\n", "\uE007")].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
    try {
      await use({
        goto: (url) => command(`/${sessionId}/url`, { url }),
        evaluate: (code, value = null) =>
          command(`/${sessionId}/execute/sync`, {
            script: `return (${code})(arguments[0])`,
            args: [value],
          }),
        type: (keys) =>
          command(`/${sessionId}/actions`, {
            actions: [{ type: "key", id: "keys", actions: strokes(keys) }],
          }),
      });
    } finally {
      await command(`/${sessionId}`, undefined, "DELETE");
    }
  });

const has = (page, selector) =>
  eventually(() => page.evaluate((wanted) => document.querySelector(wanted) !== null, selector));
const shows = (page, text) =>
  eventually(async () => assert.match(await page.evaluate(() => document.body.textContent), text));

async function winOn(page, host) {
  await page.goto(host.url + HAND);
  await has(page, "[data-card]");
  await page.type(`${ANSWER}\n`);
  await has(page, ".ending .won");
}

/** Runs in the page: presses Export, and keeps the bytes that are handed to the browser. */
function pressExport() {
  HTMLAnchorElement.prototype.click = () => {};
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    blob.arrayBuffer().then((bytes) => {
      window.exported = [...new Uint8Array(bytes)];
    });
    return createObjectURL(blob);
  };
  document.querySelector(".players-transfer button").click();
}

/** Runs in the page. */
function pick(bytes) {
  const picked = new DataTransfer();
  picked.items.add(new File([new Uint8Array(bytes)], "make24.db"));
  const picker = document.querySelector("input[type=file]");
  picker.files = picked.files;
  picker.dispatchEvent(new Event("change"));
}

for (const [name, inBrowser] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`a round goes to another device in ${name}`, async (t) => {
    const hosts = [];
    for (const home of [makeHome(), makeHome()]) {
      const host = await (isNative ? startNative(home) : startSite());
      t.after(async () => {
        await host.stop();
        home.remove();
      });
      hosts.push(host);
    }
    await inBrowser(async (page) => {
      await winOn(page, hosts[0]);
      await page.evaluate(() => location.assign("#/players"));
      await has(page, ".players-transfer");
      await page.evaluate(pressExport);
      const file = await eventually(() => page.evaluate(() => window.exported ?? false));
      await page.goto(hosts[1].url);
      await has(page, ".welcome input[type=file]");
      await page.evaluate(pick, file);
      await shows(page, /1 round has been added/);
      if (isNative) return;

      await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
      hosts[1].stop();
      // The page is left in the middle of a save, which must not keep the next one from the store.
      await page.evaluate(() => location.assign("#/play"));
      await has(page, "[data-card]");
      await page.evaluate(() => {
        setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 5);
      });
      await page.goto("about:blank");
      await winOn(page, { url: `${hosts[1].url}?offline` });
      await page.evaluate(() => location.assign("#/progress"));
      await shows(page, /2\s*Hands won/);
    });
  });
}
