import { catalogues } from "virtual:catalogues";

// Only the interface's labels are translated here. Sentences about the game come worded from C++.

type Filling = string | number;

export const language = (): string => document.documentElement.lang;

const codes = ["en", ...Object.keys(catalogues)];
const withoutRegion = (tag: string) => tag.toLowerCase().split("-")[0];

/** The first of the browser's languages that the game speaks. */
export function browserLanguage(): string {
  const nearest = (tag: string) =>
    codes.includes(tag) ? tag : codes.find((code) => withoutRegion(code) === withoutRegion(tag));
  return navigator.languages.map(nearest).find(Boolean) ?? "en";
}

/** The language that a button turns to, with its own name for itself. */
export function nextLanguage(): { code: string; name: string } {
  const code = codes[(codes.indexOf(language()) + 1) % codes.length] ?? "en";
  return { code, name: catalogues[code]?.name ?? "English" };
}

const formsOf = (key: string): string[] | undefined => catalogues[language()]?.texts[key];

/** Fills `{}` in order, and `{1}` by position. */
function fill(pattern: string, values: Filling[]): string {
  let next = 0;
  return pattern.replace(/\{(\d*)\}/g, (_, at: string) => String(values[at ? Number(at) : next++]));
}

export function t(english: string, ...values: Filling[]): string {
  return fill(formsOf(english)?.[0] ?? english, values);
}

/** For a short text that is translated otherwise elsewhere. */
export function tIn(context: string, english: string, ...values: Filling[]): string {
  return fill(formsOf(`${context}\u0004${english}`)?.[0] ?? english, values);
}

export function plural(one: string, many: string, count: number, ...values: Filling[]): string {
  const translated = formsOf(one)?.[catalogues[language()]?.plural(count) ?? 0];
  return fill(translated ?? (count === 1 ? one : many), [count, ...values]);
}
