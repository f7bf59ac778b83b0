import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { credits } from "./credits";

/** Keeps a text from ending the element that holds it. */
const inScript = (code: string) => code.replace(/<(\/script|!--)/gi, "\\x3c$1");

/**
 * Allows the page's own scripts, and no request to anywhere. The oldest browsers allow WebAssembly
 * only together with `eval`.
 */
function policyFor(page: string): string {
  const scripts = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`,
  );
  return (
    `default-src data: blob:; script-src ${scripts.join(" ")} 'unsafe-eval'; ` +
    "worker-src data: blob:; style-src 'unsafe-inline'; object-src 'none'; base-uri 'none'"
  );
}

/** Puts everything into make24.html, since a page opened from a disk may fetch nothing. */
export function oneFile(): Plugin[] {
  const inlineWorker: Plugin = {
    name: "make24:inline-worker",
    enforce: "pre",
    resolveId(id, importer) {
      return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : null;
    },
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        rollupOptions: { output: { inlineDynamicImports: true } },
      },
    }),
  };

  const gather: Plugin = {
    name: "make24:one-file",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const take = (name: string) => {
          const file = bundle[name] ?? this.error(`${name} was not built`);
          delete bundle[name];
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        let script = "";
        const page = take("index.html")
          .replace(/<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/, (_, name) => {
            script = `<script type="module">${inScript(take(name))}</script>`;
            return "";
          })
          .replace(
            /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/,
            (_, name) => `<style>${take(name)}</style>`,
          )
          .replace("</body>", () => `${script}</body>`);
        if (Object.keys(bundle).length > 0) this.error(`Not inlined: ${Object.keys(bundle)}`);

        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}">`;
        const source = `${page.replace("<title>", `${policy}<title>`)}<!--\n${credits().replace(/--(!?)>/g, "--$1 >")}-->\n`;
        this.emitFile({ type: "asset", fileName: "make24.html", source });
      },
    },
  };
  return [inlineWorker, gather];
}
