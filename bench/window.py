#!/usr/bin/env python3
"""Times the window's first frame, and its Progress page with 100,000 rounds stored.

Run it on an idle machine: xvfb-run -s "-screen 0 1280x800x24" bench/window.py
Qt logs each frame as it is drawn, and this watches that log.
"""

import contextlib
import os
import select
import sqlite3
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAM = os.environ.get("MAKE24", str(Path(__file__).parents[1] / "build/release/bin/make24"))
ROUNDS = 100_000
RUNS = 5
TABS_TO_PROGRESS = 10


def store_rounds(home: Path) -> None:
    (home / "settings.json").write_text('{"less_motion": true}')
    subprocess.run([PROGRAM, "play", "--terminal"], input=b"give up\n", stdout=subprocess.DEVNULL, check=True)
    rules = "player, finished_at, mode, origin, cards, target, whole_steps, operators, faces"
    rest = "wrong_tries, hints, answer, level, trait"
    with contextlib.closing(sqlite3.connect(home / "history.db")) as history, history:
        history.execute(
            f"""WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n + 1 < ?)
            INSERT INTO rounds ({rules}, {rest}, date, ending, milliseconds)
            SELECT {rules}, {rest}, date(date, -(n / 300) || ' days'), iif(n % 5, 'won', 'left'), n
            FROM counter, (SELECT * FROM rounds LIMIT 1)""",
            (ROUNDS,),
        )


def frame_times(log: int, since: float) -> list[float]:
    """When frames were finished, in milliseconds, until the window has been still for a second."""
    times: list[float] = []
    while select.select([log], [], [], 1 if times else 30)[0] and (lines := os.read(log, 1 << 16)):
        if b"rendered" in lines:
            times.append(1000 * (time.monotonic() - since))
    return times


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True)


def measure() -> tuple[float, float]:
    started = time.monotonic()
    with subprocess.Popen([PROGRAM], stderr=subprocess.PIPE) as game:
        assert game.stderr is not None
        try:
            log = game.stderr.fileno()
            first_frame = frame_times(log, started)[0]
            xdotool("search", "--onlyvisible", "--name", "24", "windowfocus", "--sync")
            xdotool("key", *["Tab"] * TABS_TO_PROGRESS)
            frame_times(log, started)
            pressed = time.monotonic()
            xdotool("key", "--delay", "0", "Return")
            return first_frame, frame_times(log, pressed)[-1]
        finally:
            game.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            MAKE24_HOME=home,
            XDG_CACHE_HOME=home,
            QSG_RENDER_LOOP="basic",
            QT_LOGGING_RULES="qt.scenegraph.time.renderloop=true",
        )
        store_rounds(Path(home))
        runs = [measure() for _ in range(RUNS)]
    for what, times in zip(("First frame", "Progress page, complete"), zip(*runs)):
        print(f"{what}: median {statistics.median(times):.0f} ms, first run {times[0]:.0f} ms")


if __name__ == "__main__":
    main()
