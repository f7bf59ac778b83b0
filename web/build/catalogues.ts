import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { po } from "gettext-parser";
import type { Plugin } from "vite";
import { fromRoot } from "./paths";

const LOCALES = process.env.MAKE24_LOCALES ?? fromRoot("locales");
const SOURCES = fromRoot("web/src");
const MODULE = "virtual:catalogues";

const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const CALL = new RegExp(
  String.raw`(?<![\w.])(?:tIn\(\s*(${LITERAL})\s*,|t\(|plural\()\s*(${LITERAL})`,
  "g",
);

interface Catalogue {
  /** As a browser writes it, like `pt-BR`. */
  language: string;
  /** An expression in `n`, which is the same in C and in JavaScript. */
  plural: string;
  texts: Map<string, string[]>;
}

/** As in gettext, U+0004 joins a context to its text. */
const keyOf = (context: string | undefined, english: string) =>
  context ? `${context}\u0004${english}` : english;

function readCatalogue(language: string): Catalogue {
  const { headers, translations } = po.parse(readFileSync(join(LOCALES, `${language}.po`), "utf8"));
  const plural = headers?.["Plural-Forms"]?.match(/plural *=([^;]+)/)?.[1] ?? "n != 1";
  const texts = new Map<string, string[]>();
  for (const entry of Object.values(translations).flatMap((group) => Object.values(group))) {
    if (entry.msgid && entry.msgstr.every(Boolean) && !entry.comments?.flag?.includes("fuzzy")) {
      texts.set(keyOf(entry.msgctxt, entry.msgid), entry.msgstr);
    }
  }
  return { language: language.replace("_", "-"), plural, texts };
}

export function readCatalogues(): Catalogue[] {
  const languages: string[] =
    readFileSync(join(LOCALES, "LINGUAS"), "utf8").replace(/#.*/g, "").match(/\S+/g) ?? [];
  return languages.map(readCatalogue);
}

function* sourcesUnder(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* sourcesUnder(path);
    else if (/\.tsx?$/.test(entry.name)) yield readFileSync(path, "utf8");
  }
}

function usedKeys(): Set<string> {
  const textOf = (literal: string): string => new Function(`return ${literal}`)();
  const calls = [...sourcesUnder(SOURCES)].flatMap((source) => [...source.matchAll(CALL)]);
  return new Set(
    calls.map(([, context, english = ""]) => keyOf(context && textOf(context), textOf(english))),
  );
}

/** Makes locales/ a module, with only the texts that the interface itself uses. */
export function catalogues(): Plugin {
  return {
    name: "make24:catalogues",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const used = usedKeys();
      const members = readCatalogues().map(({ language, plural, texts }) => {
        const kept = JSON.stringify(
          Object.fromEntries([...texts].filter(([key]) => used.has(key))),
        );
        const name = JSON.stringify(texts.get(keyOf("name of this language", "English"))?.[0]);
        return `${JSON.stringify(language)}: { name: ${name}, plural: (n) => Number(${plural}), texts: ${kept} }`;
      });
      return `export const catalogues = { ${members.join(",")} };`;
    },
  };
}
