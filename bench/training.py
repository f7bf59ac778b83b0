#!/usr/bin/env python3
"""Measures states against plain Python, and traces against Stream of Search's generator.

All run on one thread, and each figure is the least CPU time of five runs. The package is the one
on PYTHONPATH, or else that of the release build.
"""

import argparse
import csv
import gc
import importlib
import random
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

sys.path.append(str(Path(__file__).resolve().parent.parent / "build/release/python"))
make24: Any = importlib.import_module("make24")

Numbers = tuple[Fraction, ...]
WON = (Fraction(24),)
Made = TypeVar("Made")


def measure(work: Callable[[], Made]) -> tuple[float, Made]:
    """Seconds, and what the work made."""
    times = []
    for _ in range(5):
        gc.collect()
        start = time.process_time()
        made = work()
        times.append(time.process_time() - start)
    return min(times), made


def plain_steps(numbers: Numbers) -> Iterator[Numbers]:
    for first, second in combinations(range(len(numbers)), 2):
        a, b = numbers[first], numbers[second]
        rest = numbers[:first] + numbers[first + 1 : second] + numbers[second + 1 :]
        for value in [a + b, a - b, b - a, a * b] + [x / y for x, y in ((a, b), (b, a)) if y]:
            yield tuple(sorted((*rest, value)))


def plain_labels(hands: list[list[int]]) -> list[bool]:
    """Whether each position is solvable, as researchers write it. All hands share the cache."""
    labels: list[bool] = []

    @cache
    def solvable(numbers: Numbers) -> bool:
        labels.append(any([*map(solvable, plain_steps(numbers)), numbers == WON]))
        return labels[-1]

    for hand in hands:
        solvable(tuple(sorted(map(Fraction, hand))))
    return labels


def walked_labels(hands: list[list[int]]) -> list[bool]:
    """The same walk in Python, which asks a state for its moves, their results and its oracle."""
    waiting = list(map(make24.State, hands))
    met = set(waiting)
    while waiting:
        state = waiting.pop()
        fresh = set(map(state.play, state.moves)) - met
        met |= fresh
        waiting += fresh
    return [state.solvable for state in met]


def explored_labels(hands: list[list[int]]) -> list[bool]:
    return [state.solvable for state in make24.explore(hands)]


def compare_states() -> None:
    hands = [hand.cards for hand in make24.deal(1362, seed=1)]
    plain, wanted = measure(partial(plain_labels, hands))
    print(f"{len(wanted)} positions, {sum(wanted)} solvable; Fraction and a cache: {plain:.2f} s")
    for name, label in (("explore", explored_labels), ("moves, play, solvable", walked_labels)):
        ours, labels = measure(partial(label, hands))
        assert sorted(labels) == sorted(wanted), "the labels disagree"
        print(f"{name}: {ours:.2f} s, {plain / ours:.1f} times as fast")


def time_traces(
    name: str, write: Callable[[list[int], int], str], puzzles: list[tuple[list[int], int]]
) -> float:
    seconds, traces = measure(lambda: [write(*puzzle) for puzzle in puzzles])
    solved = sum("Goal Reached" in trace or "Answer: " in trace for trace in traces)
    size = sum(map(len, traces)) / len(traces)
    print(f"  {name}: {seconds / len(traces) * 1e6:.1f} µs and {size:.0f} bytes each,", end=" ")
    print(f"{solved} of {len(traces)} solved")
    return seconds


def our_trace(cards: list[int], target: int, **rules: bool) -> str:
    return str(make24.trace(cards, "dfs", seed=1, target=target, **rules))


def compare_traces(checkout: Path | None) -> None:
    hands = [(hand.cards, 24) for hand in make24.deal(1362, seed=1)]
    print("Depth-first traces of the 1,362 hands")
    ours = time_traces("make24", our_trace, hands)
    if checkout is None:
        return
    # Its search imports a tokeniser, and does not use it.
    sys.modules.setdefault("tiktoken", ModuleType("tiktoken"))
    sys.path.append(str(checkout / "src"))
    search = importlib.import_module("countdown_dfs").dfs

    def their_trace(cards: list[int], target: int) -> str:
        return str(search(target, cards, threshold=target, open_set=[]))

    print(f"  {time_traces('Stream of Search', their_trace, hands) / ours:.1f} times as fast")
    random.seed(1)
    dealer = importlib.import_module("countdown").CountDown(100, 4)
    targets = [random.randint(10, 100) for _ in range(1000)]
    own = [(dealer.generate(target)[0], target) for target in targets]
    print("Depth-first traces of 1,000 of its own puzzles, under its rules")
    ours = time_traces("make24", partial(our_trace, whole=True, no_negatives=True), own)
    print(f"  {time_traces('Stream of Search', their_trace, own) / ours:.1f} times as fast")


def compare_with_people(times: Path) -> None:
    """Whether the hands that take people long are those with long traces."""
    with times.open(newline="") as file:
        rows = list(csv.DictReader(file))
    lines = [
        sum(make24.trace(row["Puzzles"], seed=seed).count("\n") for seed in range(20))
        for row in rows
    ]
    spearmanr = importlib.import_module("scipy.stats").spearmanr
    correlation = spearmanr(lines, [int(row["Rank"]) for row in rows])[0]
    print(f"Rank correlation of length and people's time, {len(rows)} hands: {correlation:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("states", "traces"))
    parser.add_argument(
        "--stream-of-search", type=Path, help="a checkout of kanishkg/stream-of-search"
    )
    parser.add_argument("--times", type=Path, help="CSV with Puzzles, and people's Rank of each")
    arguments = parser.parse_args()
    if arguments.only != "traces":
        compare_states()
    if arguments.only != "states":
        compare_traces(arguments.stream_of_search)
    if arguments.times:
        compare_with_people(arguments.times)


if __name__ == "__main__":
    main()
