// Serves a class with the given command, and fetches what a pupil would.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const [program, ...words] = process.argv.slice(2);
const server = spawn(program, [...words, "serve", "--host", "127.0.0.1", "--port", "0", "--json"], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const [line] = await once(createInterface(server.stdout), "line");
  const { join_url, site_url } = JSON.parse(line);
  const read = async (address) => (await fetch(address)).text();
  assert.match(await read(join_url), /make24/);
  assert.match(await read(site_url), /manifest\.webmanifest/);
  assert.match(await read(`${site_url}credits.txt`), /Emscripten/);
} finally {
  server.kill();
}
