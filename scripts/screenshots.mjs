#!/usr/bin/env node
// Plays through the game, takes a picture of every screen, and prints the faults of its layout.
//
//   node scripts/screenshots.mjs [VIEW...] [TOUR...]   into build/screenshots
//   node scripts/screenshots.mjs --manual              renews the pictures in docs/images
//
// A view is like phone,zh,dark. Its size is phone, sideways, large, projector or WIDTHxHEIGHT.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { layoutFaults, newContext, openPage, screenshot, settle } from "../tests/web/browser.mjs";
import { withBrowser } from "../tests/web/harness.mjs";
import { makeHome, PROGRAM, ROOT, startNative } from "../tests/web/hosts.mjs";
import * as player from "../tests/web/player.mjs";

const { action, answer, cards, followFinger, merge, nextHand, press, tap, useInput, win } = player;

const LANDS = ["meadow", "forest", "sea", "desert", "volcano", "clouds", "space", "ice"];

/** Each plays on a fresh history. `shoot` takes a picture, and `visit` opens a link. */
const tours = {
  async first({ page, shoot, visit, home }) {
    await page.locator(".welcome-answers button").first().waitFor();
    await shoot("welcome");
    await page.locator(".welcome-answers button").nth(1).click();
    await tap(page, page.locator("button:has(.finger)"));
    await shoot("guided");
    await followFinger(page);
    await shoot("first-win");
    await page.keyboard.press("Enter");
    await page.locator(".finale .primary").waitFor();
    await shoot("first-finale");
    await page.locator(".finale .primary").click();
    await page.locator(".example-lead").waitFor();
    await shoot("example");
    await page.keyboard.press("Enter");
    await shoot("example-step");
    await page.locator(".helpers button").click();
    await followFinger(page);
    await nextHand(page);
    await shoot("lesson");
    while ((await page.locator(".finale").count()) === 0) {
      await win(page, home);
      await nextHand(page);
    }
    await shoot("lesson-finale");
    await visit("#/learn", ".path-stop");
    await shoot("path");
    await visit("#/", ".home-tile");
    await shoot("home");
    await page.locator(".home-bar button").nth(1).click();
    await page.locator(".how .table-card").first().waitFor();
    await shoot("how-to-play");
  },

  async classic({ page, shoot, visit }) {
    await visit("#/play?cards=4,12,7,13", "[data-card]");
    await press(page, "13", "-");
    await shoot("chosen");
    await useInput(page, "keypad");
    await press(page, "(", "13", "-", "7", ")", "*");
    await shoot("keypad");
    await press(page, "4", "+", "12");
    await tap(page, action(page, "done"));
    await shoot("wrong");
    await player.giveUp(page);
    await shoot("given-up");
    await visit("#/play?cards=3,3,8,8", "[data-card]");
    await useInput(page, "merging");
    await tap(page, action(page, "hint"));
    await shoot("hint");
    await merge(page, "8", "/", "3");
    await press(page, "3", "-");
    await shoot("merge");
    await press(page, "8/3");
    await merge(page, "8", "/", "1/3");
    await shoot("won");
    await page.keyboard.press("e");
    await page.locator(".pile").first().waitFor();
    for (let step = 0; step < 7; step++) await page.keyboard.press("Enter");
    await shoot("stacks");
    await page.keyboard.press("Escape");
    await page.keyboard.press("s");
    await shoot("set-cards");
    await page.locator("dialog input").fill("2 3 4 Q");
    await page.keyboard.press("Enter");
    await page.locator("[data-card='12']").waitFor();
    await answer(page, "12*(2+3-4)");
    await page.locator(".working").waitFor();
    await player.giveUp(page);
    await page.keyboard.press("l");
    await page.locator(".solution").first().waitFor();
    await shoot("solutions");
  },

  async modes({ page, shoot, visit, home }) {
    await visit("#/sprint", ".count");
    await shoot("sprint-start");
    await win(page, home);
    await page.locator(".score", { hasText: "1" }).waitFor();
    await shoot("sprint");
    await page.keyboard.press("p");
    await action(page, "resume").waitFor();
    await shoot("paused");

    await visit("#/daily", ".questions");
    await page.keyboard.press("Enter");
    for (let hand = 0; hand < 5; hand++) {
      if (hand === 3) await shoot("daily");
      await (hand === 1 ? player.giveUp(page) : win(page, home));
      await nextHand(page);
    }
    await shoot("daily-finale");

    await visit("#/find-all", "[data-card]");
    await win(page, home);
    await page.locator(".found li").waitFor();
    await win(page, home);
    await page.locator(".repeated").waitFor();
    await shoot("find-all");

    await visit("#/duel", ".questions");
    await shoot("duel-questions");
    await page.keyboard.press("Enter");
    await cards(page);
    await shoot("duel");
    await tap(page, action(page, "buzz").last());
    await shoot("duel-answer");
  },

  async countdown({ page, shoot, visit }) {
    await visit("#/countdown", ".questions");
    await shoot("countdown-questions");
    await page.keyboard.press("Enter");
    const [largest, second] = (await cards(page)).sort((one, other) => other - one);
    await merge(page, largest, "*", second);
    await shoot("countdown");
    await player.giveUp(page);
    await page.locator(".ending").waitFor();
    await shoot("countdown-score");
  },

  async journey({ page, shoot, visit, home }) {
    await page.locator(".welcome-answers button").first().click();
    await cards(page);
    const play = async (number, name) => {
      await visit(`#/level?number=${number}`, "[data-card]");
      await shoot(name);
      await player.winLevel(page, home);
      await shoot(`${name}-finale`);
    };
    await play(1, "level");
    await play(2, "targets");
    await page.locator(".trinket").click();
    await play(5, "race");
    await visit("#/learn", ".path-stop");
    await shoot("map");
    await play(40, "gate");
    await visit("#/level?number=37", "[data-card]");
    await win(page, home, "--no-negatives", "--whole");
    await page.locator(".working").waitFor();
    await shoot("two-ways");
    await visit("#/level?number=48", "[data-card]");
    await tap(page, action(page, "hint"));
    await shoot("avoid");
    await visit("#/prizes", ".trinket");
    await shoot("prizes");
    await visit("#/duel?owl=3", "[data-card]");
    await shoot("owl");
    await player.giveUp(page);
    await shoot("owl-point");
    await visit("#/daily?date=2026-01-05&five=young", "[data-card]");
    await player.winLevel(page, home);
    await shoot("late-daily");
    await page.locator(".finale .helpers button").last().click();
    const challenge = await page.locator("dialog textarea").inputValue();
    await shoot("challenge");
    await visit("#/calendar?month=2026-01", ".day");
    await shoot("calendar");
    await visit(`#/set?rival=${challenge.match(/M24U\w+/)}`, "[data-card]");
    await shoot("rival");
    await player.winLevel(page, home);
    await shoot("versus");
  },

  async worlds({ page, shoot, visit }) {
    for (const [at, land] of LANDS.entries()) {
      await visit(`#/learn?world=${land}`, ".path-stop");
      await page.evaluate(() => scrollTo(0, 0));
      await shoot(land);
      await visit(`#/level?number=${20 * at + 11}`, "[data-card]");
      await shoot(`${land}-level`);
    }
  },

  async signed({ page, home, shoot, visit }) {
    const choose = async (place) => {
      await visit("#/settings", ".panel");
      await tap(page, page.locator(".settings-presets > *").nth(place));
    };
    await choose(4);
    await shoot("signed-settings");
    await visit("#/learn", ".path-stop");
    await shoot("signed-map");
    await visit("#/lesson?key=signed_two_factors", ".coach");
    await shoot("signed-lesson");
    await visit("#/play?cards=-K,-1,-10,2&red_negative=1", "[data-card]");
    await useInput(page, "merging");
    await merge(page, "−13", "-", "−1");
    await tap(page, action(page, "hint"));
    await shoot("signed-merge");
    await visit("#/play", "[data-card]");
    await useInput(page, "keypad");
    for (let clue = 0; clue < 3; clue++) await tap(page, action(page, "hint"));
    await shoot("signed-hint");
    await win(page, home, "--whole");
    await shoot("signed-won");
    await visit("#/solver?cards=-3+4+-6+10&target=-24", ".formula");
    await shoot("signed-solver");
    for (const [place, name] of [
      [5, "krypto"],
      [6, "make10"],
    ]) {
      await choose(place);
      await visit("#/play", "[data-card]");
      await shoot(name);
    }
  },

  async pages({ shoot, visit }) {
    for (const name of [
      "progress",
      "players",
      "settings",
      "solver",
      "worksheet",
      "marking",
      "contest",
      "classes",
      "knockout",
      "homework",
    ]) {
      await visit(`#/${name}`, ".panel");
      await shoot(name);
    }
  },
};

async function walk(browser, view, tour, shoot, options = {}) {
  const [named, language, theme] = view.split(",");
  const [width, height] = named.split("x").map(Number);
  const home = makeHome();
  const host = await startNative(home, ["play", "--browser", "--port", "0", "--seed", "24"]);
  const context = await newContext(browser, { language, reducedMotion: "reduce", ...options });
  try {
    const page = await openPage(context, host.url, {
      size: height ? { width, height } : named,
      theme,
    });
    const visit = async (link, selector) => {
      await page.goto("about:blank");
      await page.goto(host.url + link);
      await page.locator(selector).first().waitFor();
    };
    await tours[tour]({ page, home, visit, shoot: (name) => shoot(page, name) });
    for (const fault of page.faults) console.log(`${tour}: ${fault}`);
  } finally {
    await context.close();
    await host.stop();
    home.remove();
  }
}

/** The manual's files, by the size, the tour and the screen that they show. */
const manual = [
  ["phone", "first", { home: "home", path: "path" }],
  ["phone", "classic", { merge: "merge", wrong: "steps" }],
  ["phone", "countdown", { countdown: "countdown" }],
  ["360x480", "worlds", Object.fromEntries(LANDS.map((land) => [land, land])), { en: ".jpg" }],
  ["960x660", "classic", { chosen: "game" }],
];

/** A plain sheet, a sheet for one strategy, and the key of that one. */
function renewWorksheets(language) {
  const steps = ["--strategy", "three_eights", "--layout", "steps", "--colour"];
  for (const [number, options, page] of [
    [1, [], 1],
    [2, steps, 1],
    [3, steps, 2],
  ]) {
    const input = execFileSync(PROGRAM, [
      "worksheet",
      "-o",
      "-",
      "--seed",
      "7",
      "--lang",
      language,
      ...options,
    ]);
    const picture = join(ROOT, `docs/images/worksheet-${language}-${number}`);
    execFileSync("pdftoppm", ["-png", "-r", "64", "-singlefile", "-f", `${page}`, "-", picture], {
      input,
    });
  }
}

async function renewManual(browser) {
  ["en", "zh"].forEach(renewWorksheets);
  for (const [size, tour, files, endings = { en: ".jpg", zh: ".zh.jpg" }] of manual) {
    for (const [language, ending] of Object.entries(endings)) {
      const shoot = async (page, name) => {
        if (!(name in files)) return;
        await settle(page);
        await page.screenshot({
          path: join(ROOT, "docs/images", files[name] + ending),
          quality: 80,
        });
      };
      // A touch screen shows no button under the mouse.
      const device = { hasTouch: true, deviceScaleFactor: size === "phone" ? 1.25 : 1 };
      await walk(browser, `${size},${language},light`, tour, shoot, device);
    }
  }
}

async function lookAtAll(browser, words) {
  const views = words.filter((word) => word.includes(","));
  const wanted = words.filter((word) => word in tours);
  for (const view of views.length > 0
    ? views
    : ["phone,zh,light", "sideways,en,light", "large,en,dark"]) {
    const shoot = async (page, name) => {
      const path = await screenshot(page, `${view.replaceAll(",", "-")}/${name}`);
      const game = (await page.locator(".stage").count()) > 0;
      console.log(path, ...(await layoutFaults(page, { game })));
    };
    for (const tour of wanted.length > 0 ? wanted : Object.keys(tours))
      await walk(browser, view, tour, shoot);
  }
}

const words = process.argv.slice(2);
await withBrowser((browser) =>
  words.includes("--manual") ? renewManual(browser) : lookAtAll(browser, words),
);
