#!/usr/bin/env python3
"""Times `make24 solve` and `make24 reach` on fixed workloads, beside a baseline and any peers.

Every expression of make24 is checked here in exact fractions. A peer is a command in which {file}
stands for a file of lines like `1 5 5 5 = 24`. It prints a line for each hand: its solutions, or
nothing or `none` if there is none; for the games, the distance of the nearest value; for
`census`, how many of the targets from 100 to 999 it reaches. Times are the least CPU time of the process.

Besides the workloads, --only can name `threads`, `signs`, and `sweep` for the special targets.
"""

import argparse
import ast
import operator
import os
import random
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "build/release/bin"
OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
ENOUGH_SECONDS = 5  # A program that has run this long is not run again.

LARGE_TILES = [25, 50, 75, 100]
SMALL_TILES = [*range(1, 11)] * 2
ALTERNATIONS = 3  # So that a busy spell of the machine meets both sides of a comparison.
SLOWEST_SIGNED = 2  # How many times longer a hand may take with signs than without.
SLOWEST_SPECIAL = 3  # How many times longer than its neighbours a special target may take.

Hand = tuple[int, ...]
Case = tuple[Hand, int]  # With its target.


@dataclass(frozen=True)
class Workload:
    name: str
    cases: Sequence[Case]
    total: int  # Of the figures that `read` gives.
    options: tuple[str, ...] = ()
    suits_baseline: bool = False
    command: str = "solve"

    def read(self, case: Case, cells: list[str]) -> int:
        """A row of make24 as a figure. Exits if an expression in it is wrong."""
        hand, target = case
        if self.command == "reach":
            return int(cells[0])
        if "--nearest" in self.options:
            return int(abs(checked_value(cells[-1].split(" = ")[0], hand, spare=True) - target))
        solutions = set(cells) - {"none"}
        if any(checked_value(text, hand, spare=False) != target for text in solutions):
            sys.exit(f"{self.name}: a solution for {hand} misses {target}")
        return len(solutions)

    def agrees(self, figure: int, peers_line: str) -> bool:
        if self.command == "reach" or "--nearest" in self.options:
            return int(peers_line) == figure
        return (peers_line.strip() not in ("", "none")) == (figure > 0)


@dataclass(frozen=True)
class Timing:
    cpu: float
    wall: float


def every_hand(size: int, highest: int) -> list[Case]:
    return [(hand, 24) for hand in combinations_with_replacement(range(1, highest + 1), size)]


def countdown_games(count: int, lowest: int, highest: int) -> list[Case]:
    draw = random.Random(24)

    def tiles(large: int) -> Hand:
        return (*draw.sample(LARGE_TILES, large), *draw.sample(SMALL_TILES, 6 - large))

    return [(tiles(game % 5), draw.randint(lowest, highest)) for game in range(count)]


def workloads() -> list[Workload]:
    eight = (2, 3, 5, 7, 8, 10, 11, 13)
    ten = (2, 3, 4, 5, 6, 7, 8, 10, 11, 13)
    huge = (999983, 874523, 765437, 654307, 543217, 432121, 321017, 210011, 109987, 98711)
    sets = [
        (tiles, 100) for tiles in sorted(set(combinations(sorted(SMALL_TILES + LARGE_TILES), 6)))
    ]
    nearest = ("--countdown", "--nearest")
    census = ("--countdown", "--from", "100", "--to", "999")
    return [
        Workload("one-4", every_hand(4, 30), 22015, suits_baseline=True),
        Workload("one-5", every_hand(5, 13), 6104, suits_baseline=True),
        Workload("one-6", every_hand(6, 13), 18554, suits_baseline=True),
        Workload("one-10", [(ten, 24)], 1, suits_baseline=True),
        Workload("all-5", every_hand(5, 13), 85027, ("--all",)),
        Workload("all-8", [(eight, 24)], 135825, ("--all",)),
        Workload("first-10", [(ten, 24)], 20, ("--limit", "20")),
        Workload("none-8", [(eight, 70001)], 0),
        Workload("none-9", [((2, 3, 5, 6, 7, 8, 10, 11, 13), 500009)], 0),
        Workload("none-10", [(ten, 999983)], 0),
        Workload("huge-10", [(huge, 999999937)], 0),
        Workload("games", countdown_games(2000, 101, 999), 511, nearest),
        Workload("far-games", countdown_games(1000, 1000, 3999), 27192, nearest),
        Workload("census", sets, 10871986, census, command="reach"),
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
    cards.append(int(ast.unparse(node)))
    return Fraction(cards[-1])


def checked_value(text: str, hand: Hand, *, spare: bool) -> Fraction:
    cards: list[int] = []
    value = value_of(ast.parse(text, mode="eval").body, cards)
    if Counter(cards) - Counter(hand) or (not spare and len(cards) != len(hand)):
        sys.exit(f"{text} does not use the cards {hand}")
    return value


class Bench:
    """Runs programs on one file of hands after another."""

    def __init__(self, programs: Path, runs: int, folder: Path) -> None:
        self.programs = programs
        self.runs = runs
        self.hands = folder / "hands.txt"
        self.output = folder / "output.txt"

    def deal(self, cases: Sequence[Case]) -> None:
        lines = (f"{' '.join(map(str, hand))} = {target}\n" for hand, target in cases)
        self.hands.write_text("".join(lines))

    def run(self, *command: str) -> Timing:
        words = [word.replace("{file}", str(self.hands)) for word in command]
        return measure(words, self.output, self.runs)

    def make24(self, command: str, threads: int, *options: str) -> Timing:
        program = str(self.programs / "make24")
        return self.run(program, command, "--file", "{file}", "--threads", str(threads), *options)

    def lines(self) -> list[str]:
        return self.output.read_text().splitlines()


def compare(bench: Bench, workload: Workload, others: Sequence[tuple[str, str]]) -> None:
    bench.deal(workload.cases)
    ours = bench.make24(workload.command, 1, *workload.options).cpu
    rows = zip(workload.cases, bench.lines(), strict=True)
    figures = [workload.read(case, line.split("\t")[1:]) for case, line in rows]
    if sum(figures) != workload.total:
        sys.exit(f"{workload.name}: {sum(figures)} in all, not {workload.total}")
    notes = []
    for name, line in others:
        theirs = bench.run(*shlex.split(line)).cpu
        wrong = sum(not workload.agrees(*pair) for pair in zip(figures, bench.lines(), strict=True))
        remark = f", {wrong} verdicts differ" if wrong else ""
        notes.append(f"{name} {theirs * 1000:,.1f} ms ({theirs / ours:,.1f}×{remark})")
    print(f"| {workload.name} | {ours * 1000:,.1f} ms | {'; '.join(notes)} |", flush=True)


def compare_threads(bench: Bench) -> None:
    print("\nBy the clock, two threads against one:")
    by_name = {workload.name: workload for workload in workloads()}
    for name, copies in (("one-4", 25), ("all-5", 2), ("all-8", 1), ("none-10", 1), ("census", 1)):
        workload = by_name[name]
        bench.deal(list(workload.cases) * copies)
        alone = bench.make24(workload.command, 1, *workload.options).wall
        expected = bench.output.read_bytes()
        shared = bench.make24(workload.command, 2, *workload.options).wall
        if bench.output.read_bytes() != expected:
            sys.exit(f"{name}: two threads gave other answers than one")
        print(f"{name}, {copies} times over: {alone / shared:.2f}×", flush=True)


def compare_signs(bench: Bench) -> None:
    """Each card and target is made negative by the toss of a coin."""
    print("\nWith signs against without:")
    draw = random.Random(24)
    too_slow = False
    for workload in workloads():
        if "--countdown" in workload.options:
            continue
        cases = [
            (tuple(draw.choice((card, -card)) for card in hand), draw.choice((target, -target)))
            for hand, target in workload.cases
        ]
        plain: list[float] = []
        signed: list[float] = []
        for _ in range(ALTERNATIONS):
            for seconds, hands in ((plain, workload.cases), (signed, cases)):
                bench.deal(hands)
                seconds.append(bench.make24("solve", 1, *workload.options).cpu)
        ratio = min(signed) / min(plain)
        rows = zip(cases, bench.lines(), strict=True)
        total = sum(workload.read(case, line.split("\t")[1:]) for case, line in rows)
        too_slow |= ratio > SLOWEST_SIGNED
        print(f"{workload.name}: {ratio:.2f}×, {total:,} solutions", flush=True)
    if too_slow:
        sys.exit("signed hands are too slow")


def special_targets() -> list[int]:
    """Round numbers, powers, and targets that are simple fractions modulo the solver's primes."""
    round_numbers = [digit * 10**zeros for digit in (1, 2, 5) for zeros in (6, 7, 8)]
    powers = [10**9, 2**24, 2**29, 2**29 - 1, 3**18, 5**12, 7**10, 11**8, 479001600]
    parts = [prime // part for prime in (1_500_000_001, 2_054_285_249) for part in (3, 4, 7)]
    return [*round_numbers, *powers, *parts, 999_999_999, 999_999_937]


def sweep(bench: Bench) -> None:
    """A search that finds a solution may end at any time, so the slower neighbour is the measure."""
    hand = (3, 7, 11, 19, 25, 50, 75, 100)  # Heavy enough that no target is out of all reach.
    print(f"\nSpecial targets against their neighbours, for {' '.join(map(str, hand))}:")
    too_slow = False
    for options in ((), ("--whole",), ("--all",), ("--countdown", "--nearest")):
        ratios = {}
        for target in special_targets():
            seconds = []
            for step in (0, 10_007, 30_011):
                bench.deal([(hand, target - step)])
                seconds.append(bench.make24("solve", 1, *options).cpu)
            ratios[target] = seconds[0] / max(seconds[1:])
        worst = max(ratios, key=ratios.__getitem__)
        too_slow |= ratios[worst] > SLOWEST_SPECIAL
        print(
            f"solve {' '.join(options)}: median {statistics.median(ratios.values()):.2f}×, "
            f"worst {ratios[worst]:.2f}× for {worst}",
            flush=True,
        )
    if too_slow:
        sys.exit("a special target is too slow")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--only", default="", metavar="PATTERN", help="the workloads to run")
    parser.add_argument("--runs", type=int, default=7, help="of each program (7)")
    parser.add_argument(
        "--programs", type=Path, default=PROGRAMS, help="the folder of make24 and baseline"
    )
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
    baseline = ("baseline", f"{shlex.quote(str(arguments.programs / 'baseline'))} {{file}}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.programs, arguments.runs, Path(folder))
        print("| Workload | make24 | Others |\n| --- | --- | --- |")
        for workload in workloads():
            if re.search(arguments.only, workload.name):
                peers = [
                    (name, line)
                    for name, pattern, line in arguments.peer
                    if re.search(pattern, workload.name)
                ]
                compare(bench, workload, [baseline] * workload.suits_baseline + peers)
        if re.search(arguments.only, "threads"):
            compare_threads(bench)
        if re.search(arguments.only, "signs"):
            compare_signs(bench)
        if re.search(arguments.only, "sweep"):
            sweep(bench)


if __name__ == "__main__":
    main()
