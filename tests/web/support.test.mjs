// The oldest browsers that the manual names cannot be run here, so the built files are read instead.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isNative, PROGRAM, SITE } from "./hosts.mjs";
import { tooNewInScript, tooNewInStyles } from "./support.mjs";

const BUILT = isNative ? join(PROGRAM, "../../apps/host/interface") : SITE;

const HARMLESS = {
  "our own or a library's methods":
    /^\.(bytes|destroy|fetch|handle|lost|move|opened|reconnect|subscribe)\(/,
  "asked for before use":
    /fullscreen|share|userActivation|hasBeenActive|moveBefore|togglePopover|changedTouches/i,
  "only a nicety":
    /^(cursor|resize|text-wrap|:?-webkit-|@keyframes translate|@media \(forced-colors)/,
  "lacking in flex boxes, and used in grids": /^(align|place)-content: (start|end)$/,
};

function tooNew(ending, find) {
  const files = readdirSync(join(BUILT, "assets")).filter((name) => name.endsWith(ending));
  assert(files.length > 0);
  return files.flatMap((file) =>
    Object.entries(find(readFileSync(join(BUILT, "assets", file), "utf8")))
      .filter(([feature]) => !Object.values(HARMLESS).some((known) => known.test(feature)))
      .map(([feature, browsers]) => `${file}: ${feature} is not in ${browsers.join(", ")}`),
  );
}

test("the scripts need nothing that the oldest browsers lack", () => {
  assert.deepEqual(tooNew(".js", tooNewInScript), []);
});

test("the styles need nothing that the oldest browsers lack", () => {
  assert.deepEqual(tooNew(".css", tooNewInStyles), []);
});

test("what is too new is found", () => {
  const script = "structuredClone([].toSorted(), Object.groupBy, /(?<=a)b/)";
  const styles =
    "@layer a { p:has(b) { width: 1cqw; height: 1dvh; rotate: 1deg; color: color-mix(in srgb, red, blue) } }";
  assert.deepEqual(Object.keys({ ...tooNewInScript(script), ...tooNewInStyles(styles) }).sort(), [
    "(?<=)",
    ".groupBy",
    ".toSorted",
    ":has",
    "@layer",
    "Object.groupBy",
    "color-mix()",
    "container_query_length_units",
    "rotate",
    "structuredClone",
    "viewport_percentage_units_dynamic",
  ]);
});
