// Finds what in built scripts and styles is too new for the oldest browsers, by MDN's tables.
import { webPackage } from "./hosts.mjs";

const tables = webPackage("@mdn/browser-compat-data");
const acorn = webPackage("acorn");
const walk = webPackage("acorn-walk");
const postcss = webPackage("postcss");
const parseValue = webPackage("postcss-value-parser");

const stated = webPackage("./build/oldest.json");
const OLDEST = { ...stated, chrome_android: stated.chrome, safari_ios: stated.safari };

const order = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true });

/** The oldest browsers that lack a feature. One that only a prefix gives counts as lacking. */
function lacking(feature) {
  if (!feature?.__compat) return [];
  return Object.entries(OLDEST)
    .filter(
      ([browser, version]) =>
        ![feature.__compat.support[browser]]
          .flat()
          .some(
            ({ version_added, version_removed, prefix, flags, alternative_name }) =>
              version_added &&
              order(version_added, version) <= 0 &&
              !(version_removed && order(version_removed, version) <= 0) &&
              !(prefix || flags || alternative_name),
          ),
    )
    .map(([browser]) => browser);
}

/** Every feature below the tables that has a name, by that name. */
function byName(...parents) {
  const found = new Map();
  for (const [key, feature] of parents.flatMap(Object.entries)) {
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
  }
  return found;
}

const { api, css, javascript } = tables;
const builtIn = {
  ...api,
  ...javascript.builtins,
  ...javascript.builtins.Intl,
  WebAssembly: tables.webassembly.api,
};
const globals = { ...api.Window, ...builtIn };
const members = byName(...Object.values(builtIn));
const functions = byName(
  css.types,
  ...Object.values(css.types),
  ...Object.values(css.types.gradient),
);
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^[dls]v/,
  lh: /^r?lh$/,
};

/** A name of ours may be that of something obscure, so a member of one word counts only if it is called. */
export function tooNewInScript(code) {
  const found = {};
  const note = (name, ...meanings) => {
    const lacks = meanings.map(lacking);
    if (lacks.length > 0 && lacks.every((browsers) => browsers.length > 0)) found[name] = lacks[0];
  };
  // The syntax of 2022 is the newest that all of them read, but for these two parts of it.
  walk.simple(acorn.parse(code, { ecmaVersion: 2022, sourceType: "module" }), {
    StaticBlock: () => note("static {}", javascript.classes.static.initialization_blocks),
    Literal({ regex, value }) {
      if (/\(\?<[=!]/.test(regex?.pattern ?? value)) {
        note("(?<=)", javascript.regular_expressions.lookbehind_assertion);
      }
    },
    Identifier: ({ name }) => name.length > 3 && note(name, globals[name]),
    MemberExpression({ object, property, computed }) {
      const owner =
        builtIn[object.name?.replace(/^[a-z](?=\w{4})/, (first) => first.toUpperCase())];
      const { name } = property;
      if (computed) return;
      if (/^[a-z]+[A-Z]/.test(name)) note(`.${name}`, ...(members.get(name) ?? []));
      if (owner) note(`${object.name}.${name}`, owner[`${name}_static`] ?? owner[name]);
    },
    CallExpression({ callee, optional }) {
      const name = callee.property?.name;
      if (!optional && /^[a-z]{3,}$/.test(name)) note(`.${name}()`, ...(members.get(name) ?? []));
    },
  });
  return found;
}

export function tooNewInStyles(code) {
  const found = {};
  const note = (name, feature) => {
    if (lacking(feature).length > 0) found[name] = lacking(feature);
  };
  postcss.parse(code).walk((node) => {
    if (node.type === "atrule") {
      const rule = css["at-rules"][node.name];
      note(`@${node.name}`, rule);
      for (const [, name] of node.params.matchAll(/\(([a-z-]+)/g))
        note(`@${node.name} (${name})`, rule?.[name]);
      if (/[<>]/.test(node.params)) note("@media (<)", rule?.range_syntax);
    } else if (node.type === "rule") {
      if (node.parent.type === "rule") note("&", css.selectors.nesting);
      for (const [, name] of node.selector.matchAll(/:([a-z-]+)/g))
        note(`:${name}`, css.selectors[name]);
    } else if (node.type === "decl") {
      const property = css.properties[node.prop];
      const hasPrefixed = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
      const isMotion = node.parent.parent?.name === "keyframes";
      if (!hasPrefixed) note(isMotion ? `@keyframes ${node.prop}` : node.prop, property);
      parseValue(node.value).walk(({ type, value }) => {
        if (type === "function") note(`${value}()`, functions.get(value)?.[0]);
        if (type !== "word") return;
        const keyword = property?.[value] ?? property?.flex_context?.[`${value}_unsafe`];
        if (!hasPrefixed) note(`${node.prop}: ${value}`, keyword);
        for (const [kind, units] of Object.entries(UNITS)) {
          if (units.test(parseValue.unit(value).unit)) note(kind, css.types.length[kind]);
        }
      });
    }
  });
  return found;
}
