// Opens pages in Chromium, and judges how they look.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { onPath, PATIENCE_MS, ROOT, webPackage } from "./hosts.mjs";

export const SIZES = {
  small: { width: 320, height: 568 },
  short: { width: 360, height: 560 },
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  low: { width: 700, height: 320 },
  old_projector: { width: 1024, height: 768 },
  large: { width: 1280, height: 800 },
  projector: { width: 1920, height: 1080 },
};

export const chromium = webPackage("playwright-core").chromium;

export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

export async function newContext(browser, { language = "en", ...options } = {}) {
  const locale = language === "zh" ? "zh-CN" : "en-US";
  const context = await browser.newContext({ locale, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** The page gathers in `faults` its errors, and any request to another host. */
export async function openPage(context, address, { size = "phone", theme = "light" } = {}) {
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && page.faults.push(line.text()));
  page.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith("http") && host !== new URL(address).host) {
      page.faults.push(`asks ${host}`);
    }
  });
  await page.setViewportSize(SIZES[size] ?? size);
  await page.emulateMedia({ colorScheme: theme });
  await page.goto(address);
  return page;
}

/** Waits for the fonts, and for every animation that has an end. */
export function settle(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const ends = (animation) => animation.effect.getComputedTiming().endTime < 5000;
    await Promise.allSettled(
      document
        .getAnimations()
        .filter(ends)
        .map((one) => one.finished),
    );
  });
}

/** Runs in the page. */
function findLayoutFaults(isGame) {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth + 1) faults.push("the page scrolls sideways");
  if (isGame && scrollHeight > innerHeight + 1) faults.push("the game scrolls");
  for (const button of (document.querySelector(":modal") ?? document).querySelectorAll(
    "button, a.raised, a.chip-button",
  )) {
    if (!button.checkVisibility({ visibilityProperty: true }) || button.closest("[inert]"))
      continue;
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    const name = `“${button.ariaLabel ?? button.textContent}”`;
    const isOff = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    if (isGame && isOff) faults.push(`${name} is off the screen`);
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (isGame && !isOff && !button.contains(onTop)) faults.push(`${name} is covered`);
    if (Math.min(width, height) < 43.5) faults.push(`${name} is only ${width}×${height}`);
  }
  for (const words of document.querySelectorAll(".coach p, .score-name, .ending-words")) {
    const isCut =
      words.scrollHeight > words.clientHeight + 4 || words.scrollWidth > words.clientWidth + 1;
    const isTeam = words.matches(".in-team > *") && words.textContent.endsWith(" team");
    if (isGame && isCut && (isTeam || !words.matches(".score-name")))
      faults.push(`“${words.textContent}” is cut`);
  }
  return faults;
}

/** Whether a game fits the screen, with every button in reach. */
export async function fitFaults(page) {
  await settle(page);
  return page.evaluate(findLayoutFaults, true);
}

/** Faults of layout and accessibility. A game must also fit the screen without scrolling. */
export async function layoutFaults(page, { game = false } = {}) {
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window)))
    await page.evaluate(webPackage("axe-core").source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return [
    ...(await page.evaluate(findLayoutFaults, game)),
    ...grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`),
  ];
}

export async function assertGoodLayout(page, options) {
  assert.deepEqual(await layoutFaults(page, options), []);
}

/** Writes build/screenshots/NAME.png, and gives its path. */
export async function screenshot(page, name, options = {}) {
  const folder = join(ROOT, "build/screenshots");
  mkdirSync(folder, { recursive: true });
  await settle(page);
  const path = join(folder, `${name}.png`);
  await page.screenshot({ path, ...options });
  return path;
}
