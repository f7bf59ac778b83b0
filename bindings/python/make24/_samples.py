"""Finds the cards and the target in a trainer's sample or columns."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence, Sized
from contextlib import suppress
from itertools import filterfalse
from typing import Any

from make24 import _native
from make24._native import Error

_CARDS, _CARDS_OR_PROMPT = (titles.split("|") for titles in _native.card_titles)
_TARGETS = "|".join(_native.target_titles).split("|")
_NESTS = ("ground_truth", "reward_model", "metadata", "label", "extra_info", "answer", "solution")
# Other tasks have a `puzzle` too, so only these columns are sure to mean a hand.
_SURE_CARDS = ("numbers", "nums", "cards")
_TITLES = frozenset([*_CARDS, *_CARDS_OR_PROMPT, *_TARGETS, *_NESTS])

Puzzle = tuple[object, object]  # The cards, and the target or None.


def plain(value: Any) -> Any:
    """Converts a trainer's configuration mapping, or a numpy value, for `json.dumps`."""
    return value.tolist() if hasattr(value, "tolist") else dict(value)


def _under(row: Mapping[str, Any], titles: Sequence[str]) -> Iterator[Any]:
    """The values under these titles, in any case and in the titles' order."""
    filled = {str(key).lower(): value for key, value in row.items() if value is not None}
    return (filled[title] for title in titles if title in filled)


def _candidates(truth: object, target: object = None) -> Iterator[Puzzle]:
    """What may be the puzzle, the likeliest first. `target` is that of the enclosing row."""
    if getattr(truth, "shape", None) == ():
        truth = plain(truth)
    if isinstance(truth, str | bytes):
        try:
            truth = json.loads(truth)
        except (ValueError, RecursionError):
            return
    if not isinstance(truth, Mapping):
        return
    target = next(_under(truth, _TARGETS), target)
    yield from ((cards, target) for cards in _under(truth, _CARDS))
    for key in _NESTS:
        yield from _candidates(truth.get(key), target)
    yield from ((cards, target) for cards in _under(truth, _CARDS_OR_PROMPT))


def puzzle_in(truth: object) -> Puzzle:
    """The cards and the target in a dict, its JSON, or a bare hand."""
    if type(truth) is dict and "target" in truth:  # Fast path for the usual keys.
        if "numbers" in truth:
            return truth["numbers"], truth["target"]
        if "nums" in truth:
            return truth["nums"], truth["target"]
    if found := next(_candidates(truth), None):
        return found
    if truth is None or isinstance(truth, Mapping):
        raise Error(f"The sample has none of the keys {', '.join(_CARDS)}.")
    return truth, None


def _is_a_column(value: object) -> bool:
    return isinstance(value, Sized) and not isinstance(value, str)


def _is_blank(value: object) -> bool:
    """What a table holds where a row of another task has no value: None, NaN, "" or []."""
    return len(value) == 0 if isinstance(value, Sized) else value is None or value != value


def _is_another_task(row: Mapping[str, Any]) -> bool:
    """reasoning-gym names each row's task, and several of its tasks have `numbers`."""
    metadata = row.get("metadata")
    if isinstance(metadata, str) and "source_dataset" in metadata:
        with suppress(ValueError):
            metadata = json.loads(metadata)
    task = metadata.get("source_dataset") if isinstance(metadata, Mapping) else None
    return isinstance(task, str) and not re.search("countdown|24", task, re.IGNORECASE)


def puzzles_in(
    columns: Mapping[str, Any], rows: int, grader: _native.Grader
) -> list[Puzzle | None]:
    """Each row's puzzle, if it has one. One target may stand for a whole column."""
    table = {
        title: list(column) if _is_a_column(column) else [column] * rows
        for key, column in columns.items()
        if (title := key.lower()) in _TITLES and column is not None
    }
    if table.keys() <= {*_TARGETS}:
        raise Error(f"The data set has none of the columns {', '.join(_CARDS)}.")
    if any(len(column) != rows for column in table.values()):
        raise Error("There must be as many completions as rows.")

    def search(at: int) -> Puzzle | None:
        row = {title: column[at] for title, column in table.items()}
        target = next(_under(row, _TARGETS), None)
        for cards in filterfalse(_is_blank, _under(row, _SURE_CARDS)):
            return cards, target
        found = (puzzle for puzzle in _candidates(row) if grader.takes(*puzzle))
        return None if _is_another_task(row) else next(found, None)

    # Fast path for the usual columns.
    hands = table.get("numbers") or table.get("nums") or [None] * rows
    targets = table.get("target") or [None] * rows
    has_no_targets = table.keys().isdisjoint(_TARGETS)
    return [
        (hand, target)
        if type(hand) is list and hand and (has_no_targets or target is not None)
        else search(at)
        for at, (hand, target) in enumerate(zip(hands, targets, strict=True))
    ]
