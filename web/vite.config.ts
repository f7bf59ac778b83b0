import { defineConfig, type PluginOption } from "vite";
import { catalogues } from "./build/catalogues";
import { fonts } from "./build/fonts";
import { gameParts } from "./build/game_parts";
import { head } from "./build/head";
import oldest from "./build/oldest.json";
import { oneFile } from "./build/one_file";
import { fromRoot } from "./build/paths";
import { site } from "./build/site";
import { styles } from "./build/styles";

interface Host {
  transport: string;
  folder: string;
  plugins: PluginOption[];
}

/** The modes `site` and `one-file` run the facade as WebAssembly. Any other is for apps/host. */
function hostFor(mode: string): Host {
  const transport = "wasm/transport.ts";
  if (mode === "one-file") return { transport, folder: "build", plugins: oneFile() };
  if (mode !== "site") return { transport: "socket.ts", folder: "build/interface", plugins: [] };

  return { transport, folder: "build/site", plugins: [site()] };
}

export default defineConfig(({ mode }) => {
  const { transport, folder, plugins } = hostFor(mode);
  const delivery = { isDownloaded: mode === "site" };
  return {
    base: "./",
    plugins: [catalogues(), fonts(delivery), gameParts(delivery), head(mode), plugins],
    resolve: {
      alias: [
        { find: "virtual:transport", replacement: fromRoot(`web/src/host/${transport}`) },
        { find: /^wasm:/, replacement: fromRoot("build/wasm/bin/") },
      ],
    },
    css: { postcss: { plugins: [styles()] } },
    esbuild: { jsx: "automatic", jsxImportSource: "preact" },
    build: {
      outDir: fromRoot(folder),
      emptyOutDir: mode !== "one-file",
      target: Object.entries(oldest).map(([browser, version]) => browser + version),
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    },
  };
});
