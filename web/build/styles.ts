import type { AtRule, Plugin, Root } from "postcss";

/** The only sizes that a stylesheet may ask about. Each holds if any of its queries does. */
const BREAKPOINTS: Record<string, string[]> = {
  /** A tablet, a window or a projector. */
  wide: ["(min-width: 44rem) and (min-height: 30rem)"],
  /** A phone on its side, or a low window. Such a window may be wide too. */
  sideways: ["(min-aspect-ratio: 4/3) and (max-height: 40rem)"],
  /** A narrow phone, or a short one on its side. */
  small: ["(max-width: 24rem)", "(max-height: 22rem)"],
};

/**
 * Expands `(--wide)`, `(--wide), (--sideways)` and `not (--wide)`. To ask for two at once, nest two
 * rules: Safari before 16.4 cannot read brackets within brackets.
 */
function expand(rule: AtRule): void {
  const queries = rule.params
    .replace(/^not /, "")
    .split(/,\s*/)
    .flatMap((part) => {
      const found = BREAKPOINTS[/^\(--(\w+)\)$/.exec(part)?.[1] ?? ""];
      if (found && rule.name === "media") return found;
      throw rule.error(
        `Ask only about the breakpoints: --${Object.keys(BREAKPOINTS).join(", --")}`,
      );
    });
  const isNegated = rule.params.startsWith("not ");
  const [outer = "", ...inner] = isNegated
    ? queries.map((query) => `not all and ${query}`)
    : [queries.join(", ")];
  for (const params of inner) {
    const nested = rule.clone({ params });
    rule.removeAll().append(nested);
  }
  rule.params = outer;
}

/** Writes the layer and the mat's units in ways that the oldest browsers know. */
function lower(sheet: Root): void {
  sheet.walkAtRules("layer", (layer) => {
    layer.walkRules((rule) => {
      rule.selectors = rule.selectors.map((one) => (one.includes("::") ? one : `:where(${one})`));
    });
    layer.replaceWith(layer.nodes ?? []);
  });
  // pages/contest/arena.tsx measures the mat.
  sheet.replaceValues(/([\d.]+)cq([wh])\b/g, "calc($1 * var(--cq$2, 1v$2))");
}

/** Expands the breakpoints. Fails on any other size, and on a class that two stylesheets style. */
export function styles(): Plugin {
  const owners = new Map<string, string | undefined>();
  return {
    postcssPlugin: "make24:styles",
    Once(sheet) {
      const sized: AtRule[] = [];
      sheet.walkAtRules(/^(media|container)$/, (rule) => {
        if (/--|width|height|aspect|orientation|size/i.test(rule.params)) sized.push(rule);
      });
      // Inner rules come first, since `expand` copies a rule's contents.
      sized.reverse().forEach(expand);

      sheet.walkRules((rule) => {
        const file = rule.source?.input.file;
        for (const name of rule.selector.match(/\.[a-z][\w-]*/gi) ?? []) {
          const owner = owners.get(name) ?? file;
          if (owner !== file) throw rule.error(`${name} is styled in ${owner} already`);
          owners.set(name, owner);
        }
      });
      lower(sheet);
    },
  };
}
