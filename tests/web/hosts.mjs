// Starts the hosts, each with a history of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = process.env.MAKE24 ?? join(ROOT, "build/release/bin/make24");
export const isNative = process.env.MAKE24_HOST !== "site";
export const SITE = process.env.MAKE24_SITE ?? join(ROOT, "build/site");
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Loads a package of web/. */
export const webPackage = createRequire(join(ROOT, "web/package.json"));

export const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`])
    .toString()
    .trim();

/** Tries until the check neither throws nor gives false, and gives what it gave. */
export async function eventually(check, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      const result = await check();
      if (result === false) throw new Error(`Still false: ${check}`);
      return result;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}

/** A scratch folder, in which make24 sees no display, no locale and none of the user's files. */
export function makeHome() {
  const folder = mkdtempSync(join(tmpdir(), "make24-"));
  const { DISPLAY, WAYLAND_DISPLAY, LANGUAGE, ...rest } = process.env;
  const env = { ...rest, LC_ALL: "C.UTF-8", MAKE24_HOME: folder };
  const make24 = (...words) => execFileSync(PROGRAM, words, { env, encoding: "utf8" });
  return {
    folder,
    env,
    make24,
    adopt: (history) => copyFileSync(history, join(folder, "history.db")),
    play: (input, ...options) =>
      execFileSync(PROGRAM, ["play", "--terminal", ...options], { env, input, encoding: "utf8" }),
    stats: (...words) => JSON.parse(make24("stats", "--json", ...words)),
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Starts make24 and reads its first line of JSON: `url`, and whatever else the command prints. */
export async function startNative(home, command = ["play", "--browser", "--port", "0"]) {
  const child = spawn(PROGRAM, [...command, "--json"], {
    env: home.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  for await (const line of createInterface(child.stdout)) return { ...JSON.parse(line), stop };
  throw new Error(`make24 printed no address, and ended with ${await ended}`);
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

const packed = new Map();

/** Packing the modules again for every page would slow the tests. */
function gzipped(name, bytes) {
  if (!packed.get(name)?.bytes.equals(bytes)) packed.set(name, { bytes, body: gzipSync(bytes) });
  return packed.get(name).body;
}

/**
 * A plain static host, under a sub-path. `sent` has the gzipped size of each response, and
 * `alter(name, bytes)` may give other bytes, at once or later.
 */
export async function startSite({ alter = (_name, bytes) => bytes } = {}) {
  const base = "/games/24/";
  const sent = [];
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const name = pathname.slice(base.length) || "index.html";
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const body = gzipped(name, Buffer.from(await alter(name, readFileSync(join(SITE, name)))));
      sent.push({ name, bytes: body.length });
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      const headers = { "Content-Encoding": "gzip", "Cache-Control": "no-cache" };
      response.writeHead(200, { "Content-Type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    sent,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
