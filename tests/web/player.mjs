// Plays as a person would: by what is on the screen, with taps and keys.
import assert from "node:assert/strict";
import { assertGoodLayout, fitFaults, SIZES } from "./browser.mjs";
import { eventually, isNative } from "./hosts.mjs";

const SIGNS = { "+": 0, "-": 1, "*": 2, "/": 3 };
const SIGN_KEYS = "[data-action=op]";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });
export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const sign = (page, symbol) => page.locator(SIGN_KEYS).nth(SIGNS[symbol]);
export const coach = (page) => page.locator(".coach p").first();

/** What the owl says, with plain spaces. */
export const advice = async (page) => (await coach(page).textContent()).replace(/\s/g, " ");

/** The screen suits a screen reader, and fits every size from a phone to a projector. */
export async function fits(page) {
  // The site has the same markup and styles, so one host is enough for the whole sweep.
  if (!isNative) return eventually(async () => assert.deepEqual(await fitFaults(page), []));
  await assertGoodLayout(page, { game: true });
  const own = page.viewportSize();
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    // The cards follow a new size a frame later.
    await eventually(async () =>
      assert.deepEqual({ [name]: await fitFaults(page) }, { [name]: [] }),
    );
  }
  await page.setViewportSize(own);
}

/** The numbers on the table. */
export async function cards(page) {
  await page.locator("[data-card]").first().waitFor();
  return page.locator("[data-card]").evaluateAll((all) => all.map((card) => card.dataset.card));
}

/** Does something, and waits for the screen to answer it. */
export async function changing(page, act, within = "main") {
  const look = () =>
    page.evaluate((selector) => {
      const copy = document.querySelector(selector)?.cloneNode(true);
      copy?.querySelector("[role=timer]")?.remove();
      return copy?.innerHTML;
    }, within);
  const before = await look();
  await act();
  await eventually(async () => (await look()) !== before);
}

export const tap = (page, locator, within) => changing(page, () => locator.click(), within);

const freeCard = (page, value) => page.locator(`[data-card="${value}"].free`).first();

/** Taps cards and keys in turn: `"8", "/", "(", "3"`. */
export async function press(page, ...keys) {
  const brackets = { "(": "open", ")": "close" };
  for (const key of keys) {
    if (key in SIGNS) await tap(page, sign(page, key));
    else await tap(page, key in brackets ? action(page, brackets[key]) : freeCard(page, key));
  }
}

export async function merge(page, left, symbol, right) {
  const isChosen = await page.locator(`[data-card="${left}"].chosen`).count();
  await press(page, ...(isChosen ? [] : [left]), symbol, right);
}

/** Merges the cards as an answer like `(8-2)*4` says. Its steps must be whole, and not below zero. */
export async function mergeAs(page, written) {
  for (let rest = `(${written})`; rest.includes("("); rest = rest.replace(/\((\d+)\)/g, "$1")) {
    const [inner] = rest.match(/\([^()]+\)/);
    const step = inner.match(/(\d+)([*/])(\d+)/) ?? inner.match(/(\d+)([+-])(\d+)/);
    if (!step) continue;
    const [left, symbol, right] = [Number(step[1]), step[2], Number(step[3])];
    await merge(page, `${left}`, symbol, `${right}`);
    const value = { "+": left + right, "-": left - right, "*": left * right, "/": left / right };
    rest = rest.replace(inner, inner.replace(step[0], value[symbol]));
  }
}

export async function useInput(page, wanted) {
  await cards(page);
  const isMerging = (await page.locator(".keys.merging").count()) > 0;
  if (isMerging !== (wanted === "merging")) await tap(page, action(page, "switch_input"));
}

export async function answer(page, text) {
  await cards(page);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** The solutions of the hand on the table, by the command line. */
export async function solutions(page, home, ...flags) {
  const target = await page.locator(".task b").innerText();
  const words = [...(await cards(page)), "--target", target, "--json", ...flags];
  return JSON.parse(home.make24("solve", ...words)).solutions;
}

/** Types a solution that any house rules allow, if there is one. */
export async function win(page, home, ...flags) {
  const [solution] = await solutions(page, home, ...flags);
  await answer(page, solution);
}

/** Says yes to the question that is asked. */
export const confirm = (page) => page.locator(".dialog-actions > :last-child").click();

export async function giveUp(page) {
  await action(page, "give_up").click();
  await confirm(page);
  await page.locator(".ending").waitFor();
}

export const roundEnd = (page) => page.locator(".ending h2").innerText();

export async function nextHand(page) {
  await page.locator(".ending .primary").click();
  await page.locator(".ending").waitFor({ state: "detached" });
}

/** Wins every hand of a game whose goal is any answer in whole steps, up to its finale. */
export async function winLevel(page, home) {
  while ((await page.locator(".finale").count()) === 0) {
    await win(page, home, "--whole", "--no-negatives", ...(await signsFlag(page)));
    await nextHand(page);
  }
}

async function signsFlag(page) {
  await cards(page);
  return (await page.locator(SIGN_KEYS).count()) === 2 ? ["--ops", "+-"] : [];
}

/** Taps whatever the finger points at, until the round is over. */
export async function followFinger(page) {
  const pointedAt = page.locator("button:has(.finger)");
  for (;;) {
    await pointedAt.or(page.locator(".ending, .finale")).first().waitFor();
    if ((await pointedAt.count()) === 0) return;
    await tap(page, pointedAt.first());
  }
}

export const says = (page, pattern) =>
  eventually(async () => assert.match(await advice(page), pattern));

/** The step tiles on the mat, like `8 ÷ 3 = 8/3`. */
export const tiles = (page) => page.locator(".mat .step-tiles li").allTextContents();
