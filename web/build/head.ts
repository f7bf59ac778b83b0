import { readFileSync } from "node:fs";
import { type HtmlTagDescriptor, type Plugin, transformWithEsbuild } from "vite";
import { readCatalogues } from "./catalogues";
import oldest from "./oldest.json";
import { fromRoot } from "./paths";

/** A paragraph in each language, for a browser that cannot run the interface to choose one. */
function t(english: string, value = ""): string {
  const translations = readCatalogues().map(({ language, texts }) => [
    language,
    texts.get(english)?.[0],
  ]);
  return [["en", english], ...translations]
    .map(
      ([language, text]) =>
        text && `<p lang="${language}">${text.replace("{}", value).replaceAll("<", "&lt;")}</p>`,
    )
    .join("");
}

/** Adds the icon, and what tells a browser that it cannot play. */
export function head(mode: string): Plugin {
  let check = "";
  return {
    name: "make24:head",
    async buildStart() {
      const path = fromRoot("web/build/too_old.js");
      const tooOld = t(
        "This browser is too old for make24. Please update it, or use {} or later.",
        `Chrome ${oldest.chrome} / Firefox ${oldest.firefox} / Safari ${oldest.safari}`,
      );
      const define = {
        NEEDS_MODULES: String(mode === "site" || mode === "one-file"),
        TOO_OLD: JSON.stringify(tooOld),
      };
      const options = { target: "es5", minify: true, define };
      check = (await transformWithEsbuild(readFileSync(path, "utf8"), path, options)).code;
      if (mode !== "one-file")
        this.emitFile({ type: "asset", fileName: "check.js", source: check });
    },
    transformIndexHtml(): HtmlTagDescriptor[] {
      const icon = encodeURIComponent(readFileSync(fromRoot("packaging/make24.svg"), "utf8"));
      return [
        {
          tag: "link",
          attrs: { rel: "icon", href: `data:image/svg+xml,${icon}` },
          injectTo: "head",
        },
        { tag: "noscript", children: t("make24 needs JavaScript."), injectTo: "body" },
        mode === "one-file"
          ? { tag: "script", children: check, injectTo: "body" }
          : { tag: "script", attrs: { src: "./check.js", async: true }, injectTo: "body" },
      ];
    },
  };
}
