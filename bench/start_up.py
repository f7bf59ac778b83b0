#!/usr/bin/env python3
"""Times one hand from the start of the process to its end, for each make24 and for the baseline.

The programs take turns, and each time is the median by the clock.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "build/release/bin"
HAND = "3 3 8 8"
RUNS = 1000


def milliseconds(command: list[str]) -> float:
    silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    _, status = os.waitpid(
        os.posix_spawn(command[0], command, {"LANG": "C.UTF-8"}, file_actions=silence), 0
    )
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("others", nargs="*", metavar="MAKE24", help="such as the tarball's")
    programs = [*parser.parse_args().others, str(PROGRAMS / "make24")]
    with tempfile.NamedTemporaryFile("w") as file:
        print(f"{HAND} = 24", file=file, flush=True)
        commands = [[program, "solve", HAND] for program in programs]
        commands.append([str(PROGRAMS / "baseline"), file.name])
        runs = [[milliseconds(command) for command in commands] for _ in range(RUNS)]
    for command, times in zip(commands, zip(*runs, strict=True), strict=True):
        print(f"{statistics.median(times):.2f} ms  {command[0]}")


if __name__ == "__main__":
    main()
