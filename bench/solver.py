#!/usr/bin/env python3
"""Times `make24 solve` on fixed workloads, beside a plain baseline and any peers.

Every answer of make24 is checked here in exact fractions. A peer is a command in which {file}
stands for a file of lines like `1 5 5 5 = 24`. It prints a line for each hand: its solutions, or
nothing or `none` if there is none. Times are the least CPU time of the whole process.
"""

import argparse
import ast
import operator
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "build/release/bin"
OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
ENOUGH_SECONDS = 5  # A program that has run this long is not run again.

Hand = tuple[int, ...]


@dataclass(frozen=True)
class Workload:
    name: str
    hands: Sequence[Hand]
    target: int
    solutions: int  # How many must come back, over all hands.
    options: tuple[str, ...] = ()
    suits_baseline: bool = False


@dataclass(frozen=True)
class Timing:
    cpu: float
    wall: float


def every_hand(size: int, highest: int) -> list[Hand]:
    return list(combinations_with_replacement(range(1, highest + 1), size))


def workloads() -> list[Workload]:
    eight = [(2, 3, 5, 7, 8, 10, 11, 13)]
    ten = [(2, 3, 4, 5, 6, 7, 8, 10, 11, 13)]
    huge = [(999983, 874523, 765437, 654307, 543217, 432121, 321017, 210011, 109987, 98711)]
    return [
        Workload("one-4", every_hand(4, 30), 24, 22015, suits_baseline=True),
        Workload("one-5", every_hand(5, 13), 24, 6104, suits_baseline=True),
        Workload("one-6", every_hand(6, 13), 24, 18554, suits_baseline=True),
        Workload("one-10", ten, 24, 1, suits_baseline=True),
        Workload("all-5", every_hand(5, 13), 24, 85027, ("--all",)),
        Workload("all-8", eight, 24, 135825, ("--all",)),
        Workload("first-10", ten, 24, 20, ("--limit", "20")),
        Workload("none-8", eight, 70001, 0),
        Workload("none-9", [(2, 3, 5, 6, 7, 8, 10, 11, 13)], 500009, 0),
        Workload("none-10", ten, 999983, 0),
        Workload("huge-10", huge, 999999937, 0),
    ]


def measure(command: Sequence[str], output: Path, runs: int) -> Timing:
    timings: list[Timing] = []
    while len(timings) < runs and sum(timing.cpu for timing in timings) < ENOUGH_SECONDS:
        with output.open("w") as sink:
            start = time.perf_counter()
            child = subprocess.Popen(command, stdout=sink)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            sys.exit(f"{shlex.join(command)} failed with exit {child.returncode}")
        timings.append(Timing(usage.ru_utime + usage.ru_stime, time.perf_counter() - start))
    return Timing(min(timing.cpu for timing in timings), min(timing.wall for timing in timings))


def value_of(node: ast.expr, cards: list[int]) -> Fraction:
    """Also collects the cards."""
    if isinstance(node, ast.BinOp):
        return OPERATORS[type(node.op)](value_of(node.left, cards), value_of(node.right, cards))
    if not isinstance(node, ast.Constant) or not isinstance(node.value, int):
        raise ValueError(ast.unparse(node))
    cards.append(node.value)
    return Fraction(node.value)


def checked_verdicts(workload: Workload, output: Path) -> list[bool]:
    """Whether each hand is solvable, by make24's output. Exits if anything in that is wrong."""
    rows = [line.split("\t")[1:] for line in output.read_text().splitlines()]
    answers = [[] if row == ["none"] else row for row in rows]
    for hand, solutions in zip(workload.hands, answers, strict=True):
        for text in solutions:
            cards: list[int] = []
            value = value_of(ast.parse(text, mode="eval").body, cards)
            if value != workload.target or sorted(cards) != sorted(hand):
                sys.exit(f"{workload.name}: {text} is no solution for {hand}")
    found = sum(len(set(solutions)) for solutions in answers)
    if found != workload.solutions:
        sys.exit(f"{workload.name}: {found} solutions, not {workload.solutions}")
    return [bool(solutions) for solutions in answers]


def write_hands(path: Path, hands: Sequence[Hand], target: int) -> None:
    path.write_text("".join(f"{' '.join(map(str, hand))} = {target}\n" for hand in hands))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", default="", metavar="PATTERN", help="the workloads to run")
    parser.add_argument("--runs", type=int, default=7, help="of each program (7)")
    parser.add_argument("--programs", type=Path, default=PROGRAMS, help="the folder of make24 and baseline")
    parser.add_argument(
        "--peer",
        nargs=3,
        action="append",
        default=[],
        metavar=("NAME", "PATTERN", "COMMAND"),
        help="another solver, and the workloads to run it on",
    )
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    make24 = str(arguments.programs / "make24")
    baseline = ("baseline", f"{shlex.quote(str(arguments.programs / 'baseline'))} {{file}}")
    with tempfile.TemporaryDirectory() as folder:
        hands, output = Path(folder, "hands.txt"), Path(folder, "output.txt")

        def solve(threads: int, *options: str) -> Timing:
            command = [make24, "solve", "--file", str(hands), "--threads", str(threads), *options]
            return measure(command, output, arguments.runs)

        start_up = measure([make24, "--version"], output, arguments.runs).cpu
        print(f"Start-up, included below: {start_up * 1000:.1f} ms\n")
        print("| Workload | make24 | Others |\n| --- | --- | --- |")
        for workload in workloads():
            if not re.search(arguments.only, workload.name):
                continue
            write_hands(hands, workload.hands, workload.target)
            ours = solve(1, *workload.options).cpu
            verdicts = checked_verdicts(workload, output)
            others = [baseline] if workload.suits_baseline else []
            others += [(name, line) for name, pattern, line in arguments.peer if re.search(pattern, workload.name)]
            notes = []
            for name, line in others:
                command = [word.replace("{file}", str(hands)) for word in shlex.split(line)]
                theirs = measure(command, output, arguments.runs).cpu
                claims = [row.strip() not in ("", "none") for row in output.read_text().splitlines()]
                wrong = sum(claim != verdict for claim, verdict in zip(claims, verdicts, strict=True))
                remark = f", {wrong} verdicts differ" if wrong else ""
                notes.append(f"{name} {theirs * 1000:,.1f} ms ({theirs / ours:,.1f}×{remark})")
            print(f"| {workload.name} | {ours * 1000:,.1f} ms | {'; '.join(notes)} |", flush=True)

        if re.search(arguments.only, "threads"):
            print("\nBy the clock, two threads against one:")
            by_name = {workload.name: workload for workload in workloads()}
            for name, copies in (("one-4", 25), ("all-5", 2), ("none-10", 1)):
                workload = by_name[name]
                write_hands(hands, list(workload.hands) * copies, workload.target)
                alone = solve(1, *workload.options).wall
                expected = output.read_bytes()
                shared = solve(2, *workload.options).wall
                if output.read_bytes() != expected:
                    sys.exit(f"{name}: two threads gave other answers than one")
                print(f"{name}, {copies} times over: {alone / shared:.2f}×", flush=True)


if __name__ == "__main__":
    main()
