import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";
import { readCatalogues } from "./catalogues";
import { fromRoot } from "./paths";

const require = createRequire(import.meta.url);
const CACHE = fromRoot("web/node_modules/.cache/fonts");
const MODULE = "virtual:fonts.css";

/** A device that has one of the `installed` faces downloads no Chinese font. */
const WEIGHTS = [
  {
    weight: 500,
    serves: "100 550",
    installed: ["PingFangSC-Regular", "NotoSansCJKsc-Regular", "MicrosoftYaHei"],
  },
  {
    weight: 700,
    serves: "551 900",
    installed: ["PingFangSC-Semibold", "NotoSansCJKsc-Bold", "MicrosoftYaHei-Bold"],
  },
];
/** The site also makes do with the faces of other phones and desktops. */
const ALSO_INSTALLED = ["SourceHanSansSC-Regular", "HarmonyOS Sans SC", "WenQuanYi Micro Hei"];
/** A second weight of Chinese would take a tenth of the site's first download. */
const ONLY_WEIGHT = 500;

/** Each is built in if a translation has letters in its range, and is cut down to those. */
const SCRIPTS = [
  { family: "Quicksand", font: "quicksand", script: "latin-ext", from: 0x100, to: 0x2ff },
  { family: "Quicksand", font: "quicksand", script: "vietnamese", from: 0x1ea0, to: 0x1ef9 },
  { family: "Noto Sans SC", font: "noto-sans-sc", script: "cyrillic", from: 0x400, to: 0x4ff },
  {
    family: "Noto Sans SC",
    font: "noto-sans-sc",
    script: "chinese-simplified",
    from: 0x2e80,
    to: 0xffef,
  },
];

const fileOf = (font: string, script: string, weight: number, extension: string) =>
  require.resolve(`@fontsource/${font}/files/${font}-${script}-${weight}-normal.${extension}`);

/** Cutting a font down takes seconds, so each result is kept under a digest of its input. */
async function subset(file: string, script: string, characters: string): Promise<string> {
  const whole = readFileSync(file);
  const digest = createHash("sha256").update(whole).update(characters).digest("hex");
  const path = join(CACHE, `${script}-${digest.slice(0, 8)}.woff2`);
  if (!existsSync(path)) {
    const part = await require("subset-font")(whole, characters, { targetFormat: "woff2" });
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, part);
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

async function fontFaces(isDownloaded: boolean): Promise<string> {
  const texts = readCatalogues().flatMap(({ texts }) => [...texts.values()].flat());
  const used = [...new Set(texts.join(""))].sort();
  let css = "";
  for (const { weight, serves, installed } of WEIGHTS) {
    const face = (family: string, rest: string) =>
      `@font-face { font-family: "${family}"; font-weight: ${serves}; font-display: swap; ${rest} }`;
    css += face("Quicksand", `src: url("${fileOf("quicksand", "latin", weight, "woff2")}");`);

    for (const { family, font, script, from, to } of SCRIPTS) {
      const letters = used.filter((one) => one.charCodeAt(0) >= from && one.charCodeAt(0) <= to);
      if (letters.length === 0) continue;
      const isChinese = script.startsWith("chinese");
      const file = fileOf(font, script, isChinese && isDownloaded ? ONLY_WEIGHT : weight, "woff");
      const local = isChinese ? [...installed, ...(isDownloaded ? ALSO_INSTALLED : [])] : [];
      const sources = [
        ...local.map((name) => `local("${name}")`),
        `url("${await subset(file, script, letters.join(""))}")`,
      ];
      css += face(
        family,
        `src: ${sources}; unicode-range: U+${from.toString(16)}-${to.toString(16)};`,
      );
    }
  }
  return css;
}

/** The fonts for the translations. The device's own show typed names, and any other script. */
export function fonts({ isDownloaded }: { isDownloaded: boolean }): Plugin {
  const path = join(CACHE, "fonts.css");
  return {
    name: "make24:fonts",
    enforce: "pre",
    resolveId: (id) => (id === MODULE ? path : null),
    load: (id) => (id === path ? fontFaces(isDownloaded) : null),
  };
}
