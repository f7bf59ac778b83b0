// An X server of our own, and hands to work it.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { eventually, makeHome, PATIENCE_MS } from "./hosts.mjs";

/** Runs `use` with a home that has a display. What it starts through `start` is ended after it. */
export async function withDisplay(use, size = "1280x800") {
  const home = makeHome();
  const started = [];
  const start = (program, words = [], stdio = ["pipe", "pipe", "ignore"]) => {
    const child = spawn(program, words, { env: home.env, cwd: home.folder, stdio });
    child.ended = once(child, "exit");
    started.unshift(child);
    return child;
  };
  const options = { env: home.env, cwd: home.folder, timeout: PATIENCE_MS };
  const run = async (program, ...words) =>
    (await promisify(execFile)(program, words, options)).stdout;
  const xdotool = (...words) => run("xdotool", ...words);

  /** Waits for a window whose title matches, and gives it the keyboard. */
  const focus = (title) =>
    eventually(async () => {
      const [id] = (await xdotool("search", "--onlyvisible", "--name", title)).split("\n");
      await xdotool("windowfocus", id);
      return id;
    });

  /** The mean of the screen's bytes, up to 255. */
  const brightness = () => {
    const bytes = readFileSync(join(home.folder, "Xvfb_screen0"));
    return bytes.reduce((sum, byte) => sum + byte, 0) / bytes.length;
  };

  try {
    const screen = ["-screen", "0", `${size}x24`, "-fbdir", home.folder];
    const server = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", ...screen]);
    const [number] = await once(server.stdout, "data");
    Object.assign(home.env, {
      DISPLAY: `:${number}`.trim(),
      GDK_BACKEND: "x11",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      GSETTINGS_BACKEND: "memory",
      GTK_PRINT_BACKENDS: "file",
      MESA_SHADER_CACHE_DISABLE: "true",
      NO_AT_BRIDGE: "1",
      ASAN_OPTIONS: "detect_leaks=0", // The toolkit keeps memory to the end.
    });
    for (const name of [
      "HOME",
      "XDG_RUNTIME_DIR",
      "XDG_CACHE_HOME",
      "XDG_DATA_HOME",
      "XDG_CONFIG_HOME",
    ]) {
      home.env[name] = home.folder;
    }
    return await use({ home, start, run, xdotool, focus, brightness });
  } finally {
    for (const child of started) {
      child.kill();
      await child.ended;
    }
    home.remove();
  }
}
