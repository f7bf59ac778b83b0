// What the tests in this folder import. One runs by `node NAME.test.mjs`, on the host that
// MAKE24_HOST names: native, which is the default, or site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, launchOptions, newContext, openPage } from "./browser.mjs";
import { isNative, makeHome, startNative, startSite } from "./hosts.mjs";

export * from "./browser.mjs";
export * from "./hosts.mjs";

let shared;
let closing;

/** One browser serves test after test, and closes when no further one comes. */
export async function withBrowser(use) {
  clearTimeout(closing);
  shared ??= chromium.launch(launchOptions());
  const browser = await shared;
  try {
    return await use(browser);
  } finally {
    closing = setTimeout(() => {
      shared = undefined;
      browser.close();
    }, 500);
  }
}

async function startHost(home, { seed, command = ["play", "--browser", "--port", "0"], alter }) {
  if (isNative)
    return startNative(home, seed === undefined ? command : [...command, "--seed", `${seed}`]);
  const site = await startSite({ alter });
  return { ...site, url: seed === undefined ? site.url : `${site.url}?seed=${seed}` };
}

/**
 * A test from a fresh start. It fails too if a page has an error, unless it empties `page.faults`.
 *
 *     screenTest("name", { seed: 7 }, async ({ open, home, host }) => {
 *       const page = await open("#/play", { size: "large", language: "zh", theme: "dark" });
 *
 * The options may be left out. They are `seed`; `command` and `prepare(home)` for the native host;
 * `alter` for the site; and those of node:test. `open` takes a link or a whole address. Pages share
 * a browser's storage if they agree in `language` and in `device`, which is any name, and may pass
 * Playwright's options for it. Nothing moves, which is quicker, unless `reducedMotion` says so.
 */
export function screenTest(name, ...rest) {
  const body = rest.pop();
  const [options = {}] = rest;
  test(name, options, (t) =>
    withBrowser(async (browser) => {
      const home = makeHome();
      const contexts = new Map();
      const pages = [];
      let host;
      const open = async (link = "", { size, theme, device, ...wanted } = {}) => {
        const key = `${device} ${wanted.language ?? "en"}`;
        if (!contexts.has(key))
          contexts.set(key, newContext(browser, { reducedMotion: "reduce", ...wanted }));
        const address = /^\w+:/.test(link) ? link : host.url + link;
        const page = await openPage(await contexts.get(key), address, { size, theme });
        pages.push(page);
        return page;
      };
      try {
        await options.prepare?.(home);
        host = await startHost(home, options);
        await body({ open, home, host, t });
        assert.deepEqual(
          pages.flatMap((page) => page.faults),
          [],
        );
      } finally {
        for (const context of contexts.values()) await (await context).close();
        await host?.stop();
        home.remove();
      }
    }),
  );
}
