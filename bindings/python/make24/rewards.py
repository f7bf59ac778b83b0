"""Reward functions for TRL, verl, OpenRLHF and reasoning-gym.

Each finds a response's final answer, and returns 1.0 if it is correct and else 0.0. They never
raise on a model's text, and they accept any further keywords. A sample whose numbers cannot be
read raises `make24.Error`, since that is a fault of the data set. `trl_format` pays for the format
alone.

`Reward` has the same functions, with rules, a required marker and partial credit of your choice.
"""

# verl and OpenRLHF load this file by its path, so it imports nothing relative.

import json
import logging
import re
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from make24 import _native
from make24._native import Error
from make24._responses import after_prompt, behind, has_thoughts_apart, opens_thinking, text_of
from make24._samples import Puzzle, plain, puzzle_in, puzzles_in

__all__ = [
    "PRESETS",
    "Reward",
    "openrlhf",
    "reasoning_gym",
    "trl",
    "trl_format",
    "verl",
    "verl_batch",
]

PRESETS: Mapping[str, Mapping[str, Any]] = {
    "tinyzero": {"require": "tag", "allow_negation": True, "wrong": 0.1},
    "reasoning_gym_countdown": {
        "allow_negation": True,
        "missing": 0.01,
        "wrong": 0.01,
        "credit": dict.fromkeys(("wrong_cards", "wrong_value", "wrong_step", "breaks_rule"), 0.05),
    },
    "reasoning_gym_puzzle24": {"allow_negation": True, "missing": 0.01, "wrong": 0.01},
    "format": {"correct": 0, "format": 1},
}
"""The partial credit of other scorers, and the format alone, as options of `Reward`."""

_DEFAULTS = {"extract": True, "timeout": 10, "threads": 0}
_OPTIONS = frozenset(
    ["preset", "correct", "wrong", "missing", "credit", "format", "thinking", "require"]
    + ["allow_negation", *_DEFAULTS, *_native.rule_keywords]
)


class Score(dict[str, Any]):
    """A reward for verl, whose `prime` manager reads `result[0]` and others `result["score"]`."""

    __slots__ = ()

    def __missing__(self, key: object) -> Any:
        if key != 0:
            raise KeyError(key)
        return self["score"]


class Reward:
    """Scores responses under one set of rules. It can be pickled, and threads may share it.

    `preset` names one of `PRESETS`, whose options the others here override:

        correct=1.0     for a correct answer
        wrong=0.0       for any other answer
        missing=0.0     for a response in which none was found
        credit={}       for particular verdicts, like {"wrong_value": 0.2}
        format=0.0      on top, for one thinking block and then one tag that holds only an answer
        thinking=None   "open" if the chat template opens the thinking: the response must close it
        require=None    "tag", "label" or "box": accept only an answer that is marked so
        extract=True    False reads the whole response as the answer
        timeout=10      seconds for testing a claim of no solution, which then counts as wrong
        threads=0       for large batches; 0 means every core

    It also takes `allow_negation`, and the rules of `make24.check`. A sample's own target replaces
    the rules' target. `name` is the reward's name in TRL's logs, and by default spells its options.

        >>> Reward(require="tag", wrong=0.1)([4, 6], "<answer>4+6</answer>")
        0.1
    """

    def __init__(
        self, preset: str | None = None, *, name: str | None = None, **options: Any
    ) -> None:
        if preset not in (None, *PRESETS):
            raise Error(f"preset takes one of {' '.join(PRESETS)}, not {preset!r}.")
        self._options = {**(PRESETS[preset] if preset else {}), **options}
        self.name = name or _name_for(preset, options)
        rest: dict[str, Any] = {**_DEFAULTS, **self._options}
        pay = dict.fromkeys(_native.outcomes, rest.pop("wrong", 0.0))
        pay |= {"correct": rest.pop("correct", 1.0), "missing": rest.pop("missing", 0.0)}
        try:
            pay |= rest.pop("credit", None) or {}
            pay = {verdict: float(amount) for verdict, amount in pay.items()}
            self._format = float(rest.pop("format", None) or 0)
        except (TypeError, ValueError) as error:
            raise Error(f"Credit must be numbers: {error}.") from None
        if unknown := pay.keys() - _native.outcomes:
            raise Error(f"credit takes the verdicts {' '.join(_native.outcomes)}, not {unknown}.")
        self._scores = {
            verdict: {"score": amount, "acc": verdict == "correct", "verdict": verdict}
            for verdict, amount in pay.items()
        }
        self._grader = _native.Grader(rest)
        self._starts_in_thinking = rest.get("thinking") is not None

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return self.name, self._options

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        Reward.__init__(self, name=state[0], **state[1])

    def __repr__(self) -> str:
        return f"Reward({', '.join(f'{key}={value!r}' for key, value in self._options.items())})"

    def __call__(self, cards: object, response: object, target: object = None) -> float:
        """Scores one response: a text, or messages of which the assistant's last counts."""
        return float(self._score(cards, target, self._whole(response))["score"])

    @property
    def trl(self) -> "TrlReward":
        """For TRL's `reward_funcs`."""
        return TrlReward(self)

    def verl(
        self,
        data_source: object = None,
        solution_str: object = None,
        ground_truth: object = None,
        extra_info: object = None,
        **keywords: Any,
    ) -> Score:
        """For verl's `reward.custom_reward_function`. `ground_truth` has `numbers` and `target`.

        Options of `Reward` among the keywords apply, so verl's `reward_kwargs` can set them.
        """
        if keywords and not _OPTIONS.isdisjoint(keywords):
            return self._with(keywords).verl(data_source, solution_str, ground_truth)
        cards, target = puzzle_in(ground_truth)
        return Score(self._score(cards, target, self._whole(solution_str)))

    def verl_batch(
        self,
        data_sources: object = None,
        solution_strs: Sequence[Any] = (),
        ground_truths: Sequence[Any] = (),
        extra_infos: object = None,
        **keywords: Any,
    ) -> list[Score]:
        """The same for the `batch` reward manager, which verl has up to 0.7.0."""
        reward = self if _OPTIONS.isdisjoint(keywords) else self._with(keywords)
        texts = list(map(reward._whole, solution_strs))
        return list(map(Score, reward._score_many(list(map(puzzle_in, ground_truths)), texts)))

    def openrlhf(
        self, queries: Sequence[Any], prompts: Sequence[Any], labels: Sequence[Any], **_: Any
    ) -> dict[str, Any]:
        """For OpenRLHF's `reward_func`. A label is a dict with `numbers` and `target`, or its JSON.

        The values are tensors if the caller has imported torch, and else lists.
        """
        try:
            if len(queries) != len(prompts):
                raise Error("There must be as many queries as prompts.")
            texts = list(map(self._whole, map(after_prompt, queries, prompts), prompts))
            scores = self._score_many(list(map(puzzle_in, labels)), texts)
        except Error as error:
            # OpenRLHF catches every exception, and goes on without a reward.
            logging.getLogger("make24").error(
                "make24 cannot grade the labels %.200r of --data.label_key: %s", labels, error
            )
            raise
        torch = sys.modules.get("torch")

        def column(key: str) -> Any:
            return (torch.tensor if torch else list)([float(score[key]) for score in scores])

        logs = {"accuracy": column("acc")} | ({"format": column("format")} if self._format else {})
        return {"rewards": column("score"), "scores": column("acc"), "extra_logs": logs}

    def reasoning_gym(self, answer: str | None, entry: Mapping[str, Any], **_: Any) -> float:
        """In place of `score_answer`, for the data sets `countdown` and `puzzle24`."""
        cards, target = puzzle_in(entry)
        return self(cards, answer, target)

    def _whole(self, response: object, prompt: object = None) -> str | bytes:
        """The response, with the tags of its thinking that a template or a parser has kept back."""
        if type(response) is str:
            text: str | bytes = response
        else:
            text = text_of(response)
            if (self._starts_in_thinking or self._format) and has_thoughts_apart(response):
                return behind("<think></think>", text) if text.strip() else ""
        is_open = self._starts_in_thinking or (prompt is not None and opens_thinking(prompt))
        return behind("<think>", text) if is_open else text

    def _score(self, cards: object, target: object, text: str | bytes) -> dict[str, Any]:
        score = self._scores[self._grader.grade(cards, target, text)]
        return self._with_format(score, (cards, target), text) if self._format else score

    def _score_many(self, puzzles: list[Puzzle], texts: list[str | bytes]) -> list[dict[str, Any]]:
        hands, targets = [each[0] for each in puzzles], [each[1] for each in puzzles]
        scores = [self._scores[each] for each in self._grader.grade_many(hands, targets, texts)]
        return list(map(self._with_format, scores, puzzles, texts)) if self._format else scores

    def _with_format(
        self, score: dict[str, Any], puzzle: Puzzle, text: str | bytes
    ) -> dict[str, Any]:
        is_kept = self._grader.is_in_format(*puzzle, text)
        return score | {"score": score["score"] + self._format * is_kept, "format": is_kept}

    def _with(self, keywords: Mapping[str, Any]) -> "Reward":
        options = self._options | {key: keywords[key] for key in _OPTIONS & keywords.keys()}
        return _reward_for(json.dumps(options, sort_keys=True, default=plain))


class TrlReward:
    """A reward as TRL calls it. TRL logs it under its `__name__`, which a method cannot vary."""

    def __init__(self, reward: Reward) -> None:
        self._reward = reward
        self.__name__ = reward.name

    def __call__(
        self,
        /,
        prompts: Sequence[Any] | None = None,
        completions: Sequence[Any] = (),
        **columns: Any,
    ) -> list[float | None]:
        """The data set has a column such as `nums`, and perhaps `target`.

        Another task's sample, as in a mixed data set, gets None, which TRL leaves out.
        """
        reward = self._reward
        if prompts is None or len(prompts) != len(completions):
            prompts = [None] * len(completions)
        texts = list(map(reward._whole, completions, prompts))
        puzzles = puzzles_in(columns, len(texts), reward._grader)
        ours = [text for text, puzzle in zip(texts, puzzles, strict=True) if puzzle]
        scores = iter(reward._score_many(list(filter(None, puzzles)), ours))
        return [next(scores)["score"] if puzzle else None for puzzle in puzzles]


def _name_for(preset: str | None, options: Mapping[str, Any]) -> str:
    """Like `make24_tinyzero_wrong_0.2`, in characters that every logger takes."""
    spelt = f"make24 {preset or ''} {sorted(options.items())}"
    return "_".join(re.findall(r"[\w.-]+", spelt.translate(str.maketrans("+*/", "pxd"))))


@lru_cache(maxsize=64)
def _reward_for(options: str) -> Reward:
    return Reward(**json.loads(options))


# Where this file is loaded by its path, only the package's own class can be pickled.
_Reward: type[Reward] = sys.modules["make24.rewards"].Reward
_reward = _Reward()
trl = _reward.trl
trl_format = _Reward("format").trl
verl = _reward.verl
compute_score = verl  # The name that verl looks for, unless it is given another.
verl_batch = _reward.verl_batch
openrlhf = _reward.openrlhf
reward_func = openrlhf  # The name that OpenRLHF looks for in a file.
# reasoning-gym's own answers may start with a minus.
reasoning_gym = _Reward(allow_negation=True).reasoning_gym
