"""What the functions give back. Attributes are named after the command line's JSON keys.

Exact values that may be fractions are texts like "8/3", which `fractions.Fraction` reads.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING


@dataclass(frozen=True, slots=True)
class Nearest:
    """The value that comes closest to the target, with the fewest cards."""

    value: int
    distance: int
    expression: str


@dataclass(frozen=True, slots=True)
class Solutions:
    """The result of `solve`. It is true if the hand is solvable."""

    cards: list[int]
    target: int
    solvable: bool | None
    """False is a proof. None means that the search gave up."""
    solutions: list[str]
    nearest: Nearest | None

    def __bool__(self) -> bool:
        return bool(self.solvable)


@dataclass(frozen=True, slots=True)
class Step:
    """The verdict on one step of the working."""

    text: str
    legal: bool
    alive: bool | None
    """Whether the target can still be made. None is past the solver's limits or the timeout."""
    fault: str | None
    """The verdict that says why the step is not legal."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """The result of `check`. It is true if the answer is correct."""

    cards: list[int]
    target: int
    answer: str
    """The text that was judged."""
    correct: bool
    verdict: str
    """Like "wrong_value"; "gave_up" for a claim of no solution that could not be tested."""
    value: str | None
    message: str
    """The reason, for people. Its wording may change."""
    expression: str | None
    """The answer as one ASCII expression."""
    found_in: str | None
    """With extraction: "tag", "label", "box" or "text"."""
    steps: list[Step]
    """Empty unless `steps=True`."""

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True, slots=True)
class Rating:
    """The result of `rate`. The last three are None unless the hand is solvable."""

    cards: list[int]
    target: int
    solvable: bool | None
    difficulty: float | None
    """From 0 to 100."""
    level: str | None
    trait: str | None


@dataclass(frozen=True, slots=True)
class Move:
    """A step to take, like 8 / 3 = 8/3."""

    left: str
    op: str
    right: str
    value: str

    def __str__(self) -> str:
        left, right = (
            side if str(side).isdigit() else f"({side})" for side in (self.left, self.right)
        )
        return f"{left} {self.op} {right} = {self.value}"


@dataclass(frozen=True, slots=True)
class Hint:
    """The result of `hint`."""

    possible: bool | None
    hints: list[str]
    """Each gives more away than the one before."""
    next: Move | None
    strategy: str | None


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand from `deal`."""

    cards: list[int]
    target: int
    solvable: bool
    level: str | None
    solutions: list[str] | None
    """The easiest solution, with `solutions=True`."""
    trace: str | None = None
    """The search that `trace` names."""


@dataclass(frozen=True, slots=True)
class Reach:
    """The result of `reach`. The last two are None if the search gave up."""

    cards: list[int]
    from_: int
    to: int
    reachable: int | None
    missing: list[int] | None


if not TYPE_CHECKING:
    # The JSON key is a keyword of Python, which only `getattr` can spell.
    setattr(Reach, "from", Reach.from_)


@dataclass(frozen=True, slots=True)
class TraceRow:
    """Both stacks, bottom first, after one action of the evaluator."""

    action: str
    token: str
    operators: list[str]
    operands: list[str]
