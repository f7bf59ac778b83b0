#!/usr/bin/python3
"""Fits the difficulty model to people's results, and reports how well it predicts unseen hands.

The file is CSV with a column of hands for 24 and a column that grows with their difficulty, such
as a rank or a solving time. It needs python3-numpy and python3-scipy, and a build that ./test has
configured. See docs/difficulty.md.
"""

import argparse
import csv
import re
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize  # type: ignore[import]
from scipy.stats import rankdata, spearmanr  # type: ignore[import]

ROOT = Path(__file__).resolve().parent.parent
WEIGHTS = ROOT / "src/engine/coach/rating/weights.hpp"
QUARTILES = ROOT / "src/engine/coach/rating/quartiles.hpp"
FOLDS = 10
RIDGE = 0.02  # Keeps the weight of a rare feature from following a handful of hands.

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Sample:
    """The engine's features for some hands, and people's ranking of them from 0 to 1."""

    hands: Floats  # A row for each hand.
    ways: Floats  # A row for each way, hand after hand.
    owners: Indices  # The hand of each way.
    ranks: Floats

    def efforts(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each hand's effort as EffortModel has it, and its gradient in the weights."""
        starts = np.searchsorted(self.owners, np.arange(len(self.hands)))
        log_chances = -(self.ways @ weights)
        log_totals = np.logaddexp.reduceat(log_chances, starts)
        shares = np.exp(log_chances - log_totals[self.owners])
        gradients = self.hands + np.add.reduceat(self.ways * shares[:, None], starts)
        return self.hands @ weights - log_totals, gradients


def fit(sample: Sample, chosen: Indices) -> Floats:
    """The weights with which a logistic curve of the effort best meets the chosen hands' ranks."""

    def loss(parameters: Floats) -> tuple[float, Floats]:
        offset, slope, weights = parameters[0], parameters[1], parameters[2:]
        efforts, gradients = (part[chosen] for part in sample.efforts(weights))
        predicted = 1 / (1 + np.exp(-offset - slope * efforts))
        errors = predicted - sample.ranks[chosen]
        pulls = 2 * errors * predicted * (1 - predicted)
        by_weight = slope * pulls @ gradients + 2 * RIDGE * weights
        value = errors @ errors + RIDGE * weights @ weights
        return float(value), np.concatenate(([pulls.sum(), pulls @ efforts], by_weight))

    start = np.array([0.0, 1.0] + [0.0] * sample.ways.shape[1])
    return np.asarray(minimize(loss, start, jac=True, method="BFGS").x[2:])


def cross_validate(sample: Sample) -> float:
    """Spearman's correlation, where each fold of hands is rated by a fit to the other folds."""
    folds = np.random.default_rng(24).permutation(len(sample.hands)) % FOLDS
    predicted = np.zeros(len(sample.hands))
    for fold in range(FOLDS):
        efforts, _ = sample.efforts(fit(sample, np.flatnonzero(folds != fold)))
        predicted[folds == fold] = efforts[folds == fold] - efforts[folds != fold].mean()
    return float(spearmanr(predicted, sample.ranks)[0])


def probe(build: Path, job: str, text: str = "") -> list[list[str]]:
    """Brings difficulty-probe up to date, runs it, and returns the words of each line."""
    command = ["cmake", "--build", str(build), "--target", "difficulty-probe"]
    subprocess.run(command, stdout=sys.stderr, check=True)
    output = subprocess.check_output([build / "bin/difficulty-probe", job], input=text, text=True)
    return [line.split() for line in output.splitlines()]


def read_sample(path: Path, cards_column: str, difficulty_column: str, build: Path) -> Sample:
    with path.open(encoding="utf-8-sig", newline="") as source:
        rows = list(csv.DictReader(source))
    if len(rows) < FOLDS or not {cards_column, difficulty_column} <= rows[0].keys():
        raise ValueError(f"needs {FOLDS} rows or more, with {cards_column} and {difficulty_column}")
    ranks = rankdata([float(row[difficulty_column]) for row in rows]) / (len(rows) + 1)

    lines = probe(build, "features", "".join(f"{row[cards_column]}\n" for row in rows))
    amounts = np.array([line[1:] for line in lines], dtype=float)
    is_hand = np.array([line[0] == "hand" for line in lines])
    owners = (np.cumsum(is_hand) - 1)[~is_hand]
    for unsolved in np.setdiff1d(np.arange(len(rows)), owners):
        raise ValueError(f"{rows[unsolved][cards_column]} has no solution")
    return Sample(amounts[is_hand], amounts[~is_hand], owners, ranks)


def rewrite(header: Path, values: Iterable[float]) -> None:
    """Replaces the header's decimal numbers, in order."""
    remaining = iter(values)
    text = re.sub(r"-?\d+\.\d+", lambda _: f"{next(remaining):.3f}", header.read_text("utf-8"))
    header.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--cards-column", default="Puzzles")
    parser.add_argument("--difficulty-column", default="Rank")
    parser.add_argument("--build", type=Path, default=ROOT / "build/release")
    parser.add_argument("--write", action="store_true", help="store the fit in the sources")
    options = parser.parse_args()
    try:
        sample = read_sample(
            options.file, options.cards_column, options.difficulty_column, options.build
        )
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"{options.file}: {error}")

    weights = fit(sample, np.arange(len(sample.hands)))
    print(f"{len(sample.hands)} hands, {len(weights)} weights")
    print(f"Spearman, fitted to all: {spearmanr(sample.efforts(weights)[0], sample.ranks)[0]:.3f}")
    print(f"Spearman, {FOLDS}-fold cross-validated: {cross_validate(sample):.3f}")
    if options.write:
        rewrite(WEIGHTS, weights)
        lines = probe(options.build, "quartiles")
        rewrite(QUARTILES, (float(word) for line in lines for word in line))


if __name__ == "__main__":
    main()
