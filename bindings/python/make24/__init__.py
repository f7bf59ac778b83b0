"""The 24 game and Countdown: an exact solver, a referee for answers, and tools for training.

    >>> import make24
    >>> make24.solve([3, 3, 8, 8]).solutions
    ['8/(3-8/3)']
    >>> make24.check([1, 2, 3, 4], "1+3=4 2+4=6 4*6=24").expression
    '(1+3)*(2+4)'

Cards are a list, tuple or array of numbers, or a text like "A 5 5 5". Rules are keywords named
after the command line's flags, and `RULES` lists them:

    target=24           the number to make
    whole=True          no step may be a fraction
    ops="+-*"           the operators allowed: "+-", "+-*" or "+-*/"
    faces="10"          what J, Q and K count: "11-13", "10" or "1"
    spare=True          cards may be left out
    no_negatives=True   no step may be below zero
    red_negative=True   hearts and diamonds are negative, in a deal or a text like "♥3 ♠8"
    countdown=True      short for spare, whole and no_negatives

`timeout` is in seconds for each hand, and `threads=0` means every core. Searches release the GIL
and honour Ctrl-C, and any thread or forked process may call. Bad arguments raise `Error`.
"""

import re
from collections.abc import Iterable
from importlib import import_module
from operator import index
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, SupportsInt

from make24 import _native, rewards
from make24._native import Error, State
from make24.results import (
    Hand,
    Hint,
    Judgement,
    Move,
    Nearest,
    Rating,
    Reach,
    Solutions,
    Step,
    TraceRow,
)

__all__ = [
    "RULES",
    "Error",
    "Hand",
    "Hint",
    "Judgement",
    "Move",
    "Nearest",
    "Rating",
    "Reach",
    "Solutions",
    "State",
    "Step",
    "TraceRow",
    "check",
    "check_many",
    "deal",
    "explain",
    "explore",
    "hint",
    "rate",
    "rate_many",
    "reach",
    "rewards",
    "same_idea",
    "solve",
    "solve_many",
    "trace",
    "trace_many",
]
__version__ = _native.version

RULES = tuple(_native.rule_keywords)

Cards = str | Iterable[SupportsInt | str]
Rule = SupportsInt | str | None
Marker = Literal["tag", "label", "box"]
Search = Literal["direct", "dfs", "bfs"]

if TYPE_CHECKING:
    from make24 import envs as envs
else:

    def __getattr__(name: str) -> Any:
        # Loaded on first use, since it imports Gymnasium where that is installed.
        if name == "envs":
            return import_module("make24.envs")
        raise AttributeError(f"module 'make24' has no attribute {name!r}")


def solve(
    cards: Cards,
    *,
    all: bool = False,
    limit: int | None = None,
    nearest: bool = False,
    timeout: float | None = None,
    threads: int = 0,
    **rules: Rule,
) -> Solutions:
    """Finds a solution for 2 to 10 cards, or proves that there is none.

    `all` gives every distinct solution, simplest first, and `limit` only the first ones. `nearest`
    also gives the closest value, and needs rules with whole steps.
    """
    options = dict(all=all, limit=limit, nearest=nearest, timeout=timeout, threads=threads)
    return _solutions(_native.solve([cards], None, {**rules, **options})[0])


def solve_many(
    hands: Iterable[Cards],
    targets: Iterable[Rule] | None = None,
    *,
    threads: int = 0,
    **options: Any,
) -> list[Solutions]:
    """`solve` for each hand, in order and on every core. `targets` gives each hand its own."""
    return [
        _solutions(row) for row in _native.solve(hands, targets, {**options, "threads": threads})
    ]


def check(
    cards: Cards,
    answer: str | bytes | None,
    *,
    extract: bool = False,
    require: Marker | None = None,
    steps: bool = False,
    allow_negation: bool = False,
    timeout: float | None = None,
    lang: str | None = None,
    **rules: Rule,
) -> Judgement:
    """Judges an expression, steps, or a claim that there is no solution.

    It takes up to 100 cards, and negative targets. `extract` first finds the answer in free text,
    and `require` accepts only one that is marked so. `steps` adds a verdict for each step.
    `allow_negation` accepts a leading sign. `lang="zh"` gives the message in Chinese.
    """
    options = dict(
        extract=extract,
        require=require,
        steps=steps,
        allow_negation=allow_negation,
        timeout=timeout,
        lang=lang,
    )
    return _judgement(_native.check([cards], [answer], None, {**rules, **options})[0])


def check_many(
    hands: Iterable[Cards],
    answers: Iterable[str | bytes | None],
    targets: Iterable[Rule] | None = None,
    *,
    threads: int = 0,
    **options: Any,
) -> list[Judgement]:
    """`check` for each hand and its answer, in order and on every core."""
    rows = _native.check(hands, answers, targets, {**options, "threads": threads})
    return [_judgement(row) for row in rows]


def rate(cards: Cards, *, timeout: float | None = None, **rules: Rule) -> Rating:
    """Says how hard people find a hand. Ratings may change when the model improves."""
    return Rating(*_native.rate([cards], None, {**rules, "timeout": timeout})[0])


def rate_many(
    hands: Iterable[Cards],
    targets: Iterable[Rule] | None = None,
    *,
    threads: int = 0,
    **options: Any,
) -> list[Rating]:
    """`rate` for each hand, in order and on every core."""
    return [Rating(*row) for row in _native.rate(hands, targets, {**options, "threads": threads})]


def hint(
    numbers: Cards, *, timeout: float | None = 10, lang: str | None = None, **rules: Rule
) -> Hint:
    """Gives hints for the numbers on the table, which may be negative, or fractions like "8/3"."""
    possible, hints, move, strategy = _native.hint(
        numbers, {**rules, "timeout": timeout, "lang": lang}
    )
    return Hint(possible, hints, move and Move(*move), strategy)


def deal(
    count: int = 1,
    *,
    seed: int | None = None,
    size: int | tuple[int, int] | range | str | None = None,
    lowest: int | None = None,
    highest: int | None = None,
    krypto: bool = False,
    level: Literal["easy", "medium", "hard", "expert"] | None = None,
    impossible: float = 0,
    targets: tuple[int, int] | range | str | None = None,
    large: int | None = None,
    exclude: Iterable[Cards | Hand] = (),
    solutions: bool = False,
    trace: Search | None = None,
    max_lines: int | None = None,
    lang: str | None = None,
    timeout: float | None = None,
    **rules: Rule,
) -> list[Hand]:
    """Deals hands, none twice. A seed gives the same hands as the command line does.

    A hand has `size` cards (4), or any number in a range like (3, 4), from `lowest` (1) to
    `highest` (13). With `krypto=True` it has five of Krypto's cards, a sixth as its target, and
    whole steps. With `countdown=True` it has six tiles, of which `large` are large.
    `impossible` is the share of hands without a solution. `targets`, like
    (10, 100), draws each hand's target, both ends included. `exclude` leaves hands out, in whatever
    order their cards are, and `solutions` adds the easiest solution. `trace` adds what the function
    `trace` gives for the same seed, `max_lines` and `lang`.
    """
    options: dict[str, object] = dict(
        rules,
        count=count,
        seed=seed,
        size=size,
        lowest=lowest,
        highest=highest,
        krypto=krypto,
        level=level,
        impossible=impossible,
        large=large,
        solutions=solutions,
        timeout=timeout,
    )
    if isinstance(size, (tuple, list, range)) or (isinstance(size, str) and "-" in size):
        options["size"], options["largest_size"] = _ends("size", size)
    if targets is not None:
        options["from"], options["to"] = _ends("targets", targets)
    if not isinstance(exclude, Iterable):
        raise Error(f"exclude takes a list of hands, not {exclude!r}.")
    excluded = [hand.cards if isinstance(hand, Hand) else hand for hand in exclude]
    if trace is None:
        if max_lines is not None or lang is not None:
            raise Error("max_lines and lang go with trace.")
        return [Hand(*row) for row in _native.deal(excluded, options)]
    rows = _native.deal(excluded, options)
    wanted = _native.rules_of_deal(dict(rules, krypto=krypto))
    wanted.update(search=trace, seed=seed, max_lines=max_lines, lang=lang, timeout=timeout)
    traces = _native.trace([row[0] for row in rows], [row[1] for row in rows], wanted)
    return [Hand(*(*row, text)) for row, text in zip(rows, traces, strict=True)]


def trace(
    cards: Cards,
    search: Search = "dfs",
    *,
    seed: int | None = 0,
    max_lines: int | None = None,
    lang: str | None = None,
    timeout: float | None = None,
    **rules: Rule,
) -> str:
    """Writes out a search for the target, line by line, for a model to learn from.

    "direct" is the easiest way. "dfs" and "bfs" show their dead ends too, in an order that the seed
    varies. The last line is "Answer: " and an expression, or "Answer: none" after a whole search.
    `max_lines` cuts a search short, and the solver supplies the rest.

        >>> print(trace([2, 3, 4], "direct"))
        4 * 3 = 12 (left: 2 12)
        12 * 2 = 24 (left: 24)
        Answer: 4*3*2
    """
    options = dict(search=search, seed=seed, max_lines=max_lines, lang=lang, timeout=timeout)
    return _native.trace([cards], None, {**rules, **options})[0]


def trace_many(
    hands: Iterable[Cards],
    targets: Iterable[Rule] | None = None,
    *,
    threads: int = 0,
    **options: Any,
) -> list[str]:
    """`trace` for each hand, in order and on every core."""
    return _native.trace(hands, targets, {**options, "threads": threads})


def explore(hands: Iterable[Cards], **rules: Rule) -> list[State]:
    """Every state that legal steps lead to from hands of up to six numbers, once each.

    The hands' own states are among them, and each already knows whether it is `solvable`.
    """
    return _native.explore(hands, rules)


def reach(
    cards: Cards,
    from_: int | None = None,
    to: int | None = None,
    *,
    timeout: float | None = None,
    threads: int = 0,
    **rules: Rule,
) -> Reach:
    """Says which whole targets from `from_` to `to`, both included, the cards can make.

    The range is 1 to 100 unless you give one, and 101 to 999 with `countdown=True`.
    """
    lowest, highest = (101, 999) if rules.get("countdown") else (1, 100)
    to = highest if to is None else to
    if from_ is None:
        from_ = lowest if isinstance(to, SupportsIndex) and index(to) >= lowest else 1
    options: dict[str, Any] = {
        "from": from_,
        "to": to,
        "timeout": timeout,
        "threads": threads,
        **rules,
    }
    return Reach(*_native.reach(cards, options))


def explain(expression: str, **rules: Rule) -> list[TraceRow]:
    """Works out an expression on two stacks, and gives a row for each action."""
    return [TraceRow(*row) for row in _native.explain(expression, rules)]


def same_idea(first: str, second: str, **rules: Rule) -> bool:
    """Whether two expressions are one idea, such as "1*2*3*4" and "4*3*2/1"."""
    return _native.same_idea(first, second, rules)


def _solutions(row: tuple[Any, ...]) -> Solutions:
    cards, target, solvable, solutions, nearest = row
    return Solutions(cards, target, solvable, solutions, nearest and Nearest(*nearest))


def _judgement(row: tuple[Any, ...]) -> Judgement:
    *fields, steps = row
    fields.append([Step(*step) for step in steps])
    return Judgement(*fields)


def _ends(name: str, given: object) -> tuple[object, object]:
    if isinstance(given, range) and given.step == 1:
        return given.start, given.stop - 1
    ends = re.split(r"(?<=\d) *-", given) if isinstance(given, str) else given
    match list(ends) if isinstance(ends, Iterable) and not isinstance(ends, range) else None:
        case [lowest, highest] if lowest is not None and highest is not None:
            return lowest, highest
    raise Error(f"{name} takes the lowest and the highest, like (3, 10), not {given!r}.")
