// What teachers and pupils do in several tests.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isNative, makeHome, ROOT, startNative } from "./hosts.mjs";
import { answer, button, giveUp, nextHand } from "./player.mjs";

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/**
 * A computer of its own, with the program or else with make24.html. Each call of the result kills
 * what ran before, starts the game again, and gives its page.
 */
export function computer({ t, open }, device, options = {}) {
  const home = makeHome();
  let host;
  let page;
  t.after(async () => {
    await host?.stop();
    home.remove();
  });
  return async (link = "") => {
    await page?.close();
    await host?.stop("SIGKILL");
    host = isNative ? await startNative(home) : undefined;
    const address = host?.url ?? pathToFileURL(join(ROOT, "build/make24.html")).href;
    page = await open(address + link, { device, ...options });
    return page;
  };
}

/** From the class book's first page. */
export async function makeClass(page, name, list) {
  await page.getByLabel("The name of the class").fill(name);
  await page.getByLabel("The pupils").fill(list);
  await button(page, "Make the class").click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

/** On the worksheet page. */
export async function useHands(page, title, hands) {
  await page.getByLabel("Title").fill(title);
  await choose(page, "My list");
  await page.getByLabel("My hands").fill(hands);
  await page.locator('.worksheet-page[aria-busy="false"]', { hasText: title }).waitFor();
}

/** Gives each answer in turn, and gives up where there is none. */
export async function playHands(page, answers) {
  for (const text of answers) {
    await (text ? answer(page, text) : giveUp(page));
    await nextHand(page);
  }
}

export const textToSend = (page) => page.locator("dialog textarea").inputValue();

/** The text of each page that the browser would print, and the pages' size. */
export async function printOut(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const read = (...command) => execFileSync(command.shift(), command, { input, encoding: "utf8" });
  const size = /Page size: +(\d+)\S* x (\d+)/.exec(read("pdfinfo", "-")).slice(1).map(Number);
  const pages = read("pdftotext", "-layout", "-", "-").split("\f").slice(0, -1);
  return { size, pages: pages.map((text) => text.replace(/\s+/g, " ")) };
}
