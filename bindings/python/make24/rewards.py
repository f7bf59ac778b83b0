"""Reward functions for TRL, verl, OpenRLHF and reasoning-gym.

Each finds a response's final answer, and returns 1.0 if it is correct and else 0.0. They never
raise on a model's text, and they accept any further keywords. A sample whose numbers cannot be
read raises `make24.Error`, since that is a fault of the data set.

`Reward` has the same functions, with rules, a required marker and partial credit of your choice.
"""

# verl and OpenRLHF load this file by its path, so it imports nothing relative.

import json
import re
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from make24 import _native
from make24._native import Error

__all__ = ["PRESETS", "Reward", "openrlhf", "reasoning_gym", "trl", "verl", "verl_batch"]

PRESETS: Mapping[str, Mapping[str, Any]] = {
    "tinyzero": {"require": "tag", "allow_negation": True, "wrong": 0.1},
    "reasoning_gym_countdown": {
        "allow_negation": True,
        "missing": 0.01,
        "wrong": 0.01,
        "credit": dict.fromkeys(("wrong_cards", "wrong_value", "wrong_step", "breaks_rule"), 0.05),
    },
    "reasoning_gym_puzzle24": {"allow_negation": True, "missing": 0.01, "wrong": 0.01},
}
"""The partial credit of other scorers, as options of `Reward`."""

_DEFAULTS = {"extract": True, "timeout": 10, "threads": 0}
_OPTIONS = frozenset(
    ["preset", "correct", "wrong", "missing", "credit", "require", "allow_negation"]
    + [*_DEFAULTS, *_native.rule_keywords]
)
_CARDS, _CARDS_OR_PROMPT = (titles.split("|") for titles in _native.card_titles)
_TARGETS = "|".join(_native.target_titles).split("|")
_NESTS = ("ground_truth", "reward_model", "metadata", "label", "extra_info", "answer", "solution")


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
        require=None    "tag", "label" or "box": accept only an answer that is marked so
        extract=True    False reads the whole response as the answer
        timeout=10      seconds for testing a claim of no solution, which then counts as wrong
        threads=0       for large batches; 0 means every core

    It also takes `allow_negation`, and the rules of `make24.check`. A sample's own target replaces
    the rules' target.

        >>> Reward(require="tag", wrong=0.1)([4, 6], "<answer>4+6</answer>")
        0.1
    """

    def __init__(self, preset: str | None = None, **options: Any) -> None:
        if preset not in (None, *PRESETS):
            raise Error(f"preset takes one of {' '.join(PRESETS)}, not {preset!r}.")
        self._options = {**(PRESETS[preset] if preset else {}), **options}
        rest: dict[str, Any] = {**_DEFAULTS, **self._options}
        pay = dict.fromkeys(_native.outcomes, rest.pop("wrong", 0.0))
        pay |= {"correct": rest.pop("correct", 1.0), "missing": rest.pop("missing", 0.0)}
        try:
            pay |= rest.pop("credit", None) or {}
            self._pay = {verdict: float(amount) for verdict, amount in pay.items()}
        except (TypeError, ValueError) as error:
            raise Error(f"Credit must be numbers: {error}.") from None
        if unknown := self._pay.keys() - _native.outcomes:
            raise Error(f"credit takes the verdicts {' '.join(_native.outcomes)}, not {unknown}.")
        self._scores = {
            verdict: {"score": amount, "acc": verdict == "correct", "verdict": verdict}
            for verdict, amount in self._pay.items()
        }
        self._grader = _native.Grader(rest)

    def __getstate__(self) -> tuple[dict[str, Any]]:
        return (self._options,)

    def __setstate__(self, state: tuple[dict[str, Any]]) -> None:
        Reward.__init__(self, **state[0])

    def __repr__(self) -> str:
        return f"Reward({', '.join(f'{key}={value!r}' for key, value in self._options.items())})"

    def __call__(self, cards: object, response: object, target: object = None) -> float:
        """Scores one response: a text, or messages of which the assistant's last counts."""
        return self._pay[self._grader.grade(cards, target, _text(response))]

    def trl(
        self,
        /,
        prompts: Sequence[Any] | None = None,
        completions: Sequence[Any] = (),
        **columns: Any,
    ) -> list[float | None]:
        """For TRL's `reward_funcs`. The data set has a column such as `nums`, and perhaps `target`.

        A sample without numbers, as in a mixed data set, gets None, which TRL leaves out.
        """
        hands, targets = _puzzle_columns(columns, len(completions))
        texts = [each if type(each) is str else _text(each) for each in completions]
        if prompts is not None and len(prompts) == len(texts):
            texts = list(map(_continuing, prompts, texts))
        if not len(hands) == len(targets) == len(texts):
            raise Error("There must be as many completions as rows.")
        if not any(hand is None for hand in hands):
            return [self._pay[each] for each in self._grader.grade_many(hands, targets, texts)]
        samples = zip(hands, texts, targets, strict=True)
        return [None if sample[0] is None else self(*sample) for sample in samples]

    def verl(
        self,
        data_source: object = None,
        solution_str: object = None,
        ground_truth: object = None,
        extra_info: object = None,
        **keywords: Any,
    ) -> Score:
        """For verl's `custom_reward_function`. `ground_truth` has `numbers` and `target`.

        Options of `Reward` among the keywords apply, so verl's `reward_kwargs` can set them.
        """
        if keywords and not _OPTIONS.isdisjoint(keywords):
            return self._with(keywords).verl(data_source, solution_str, ground_truth)
        cards, target = _puzzle(ground_truth)
        text = solution_str if type(solution_str) is str else _text(solution_str)
        return Score(self._scores[self._grader.grade(cards, target, text)])

    def verl_batch(
        self,
        data_sources: object = None,
        solution_strs: Sequence[Any] = (),
        ground_truths: Sequence[Any] = (),
        extra_infos: object = None,
        **keywords: Any,
    ) -> list[Score]:
        """The same for verl's `batch` reward manager."""
        reward = self if _OPTIONS.isdisjoint(keywords) else self._with(keywords)
        verdicts = reward._grade(ground_truths, [_text(each) for each in solution_strs])
        return [Score(reward._scores[verdict]) for verdict in verdicts]

    def openrlhf(
        self, queries: Sequence[Any], prompts: Sequence[Any], labels: Sequence[Any], **_: Any
    ) -> dict[str, Any]:
        """For OpenRLHF's `reward_func`. A label is a dict with `numbers` and `target`, or its JSON.

        The values are tensors if the caller has imported torch, and else lists.
        """
        if len(queries) != len(prompts):
            raise Error("There must be as many queries as prompts.")
        verdicts = self._grade(labels, list(map(_after_prompt, queries, prompts)))
        torch = sys.modules.get("torch")
        pack = torch.tensor if torch else list
        correct = [float(verdict == "correct") for verdict in verdicts]
        return {
            "rewards": pack([self._pay[verdict] for verdict in verdicts]),
            "scores": pack(correct),
            "extra_logs": {"accuracy": pack(correct)},
        }

    def reasoning_gym(self, answer: str | None, entry: Mapping[str, Any], **_: Any) -> float:
        """In place of `score_answer`, for the data sets `countdown` and `puzzle24`."""
        cards, target = _puzzle(entry)
        return self(cards, answer, target)

    def _grade(self, truths: Sequence[Any], texts: list[str | bytes]) -> list[str]:
        puzzles = [_puzzle(truth) for truth in truths]
        hands, targets = [each[0] for each in puzzles], [each[1] for each in puzzles]
        return self._grader.grade_many(hands, targets, texts)

    def _with(self, keywords: Mapping[str, Any]) -> "Reward":
        options = self._options | {key: keywords[key] for key in _OPTIONS & keywords.keys()}
        return _reward_for(json.dumps(options, sort_keys=True, default=_plain))


@lru_cache(maxsize=64)
def _reward_for(options: str) -> Reward:
    return Reward(**json.loads(options))


def _plain(value: Any) -> Any:
    """Converts a trainer's configuration mapping, or a numpy value, for `json.dumps`."""
    return value.tolist() if hasattr(value, "tolist") else dict(value)


def _text(response: object) -> str | bytes:
    """The words of a text, a message, a conversation or a list of content parts."""
    if isinstance(response, str | bytes):
        return response
    if isinstance(response, Mapping):
        if response.get("type") in ("reasoning", "thinking"):
            return ""
        return _text(response.get("content", response.get("text")))
    parts = response.tolist() if hasattr(response, "tolist") else response
    if not isinstance(parts, list | tuple):
        return ""
    messages = [part for part in parts if isinstance(part, Mapping) and "role" in part]
    if messages:
        return _text(next((m for m in reversed(messages) if m["role"] == "assistant"), None))
    return "".join(text for text in map(_text, parts) if isinstance(text, str))


def _continuing(prompt: object, text: str | bytes) -> str | bytes:
    """Prepends `<think>` if the prompt ended with it, so unclosed thinking is not an answer."""
    if isinstance(prompt, list):
        prompt = _text(prompt[-1:])
    if isinstance(prompt, str) and "<think>" in prompt[-12:] and isinstance(text, str):
        return "<think>" + text if prompt.rstrip().endswith("<think>") else text
    return text


def _after_prompt(query: object, prompt: object) -> str | bytes:
    text = _text(query)
    if not isinstance(text, str) or not isinstance(prompt, str):
        return text
    if text.startswith(prompt):
        return _continuing(prompt, text[len(prompt) :])
    # Decoding may add special tokens or change spaces, so look for the prompt's last characters.
    ending = r"\s*".join(map(re.escape, "".join(prompt.split())[-24:]))
    parts = re.split(ending, text, maxsplit=len(re.findall(ending, prompt))) if ending else [text]
    return _continuing(prompt, parts[-1] if len(parts) > 1 else text[len(prompt.strip()) :])


def _first(row: Mapping[str, Any], titles: list[str]) -> Any:
    """The value under the first of the titles that has one, in any case."""
    filled = {str(key).lower(): value for key, value in row.items() if value is not None}
    return next((filled[title] for title in titles if title in filled), None)


def _find_puzzle(truth: object, target: object = None) -> tuple[object, object] | None:
    """`target` comes from the enclosing row, for a puzzle that has none of its own."""
    if getattr(truth, "shape", None) == ():
        truth = _plain(truth)
    if isinstance(truth, str | bytes):
        try:
            truth = json.loads(truth)
        except ValueError:
            return None
    if not isinstance(truth, Mapping):
        return None
    if (own := _first(truth, _TARGETS)) is not None:
        target = own
    if (cards := _first(truth, _CARDS)) is not None:
        return cards, target
    for key in _NESTS:
        if found := _find_puzzle(truth.get(key), target):
            return found
    cards = _first(truth, _CARDS_OR_PROMPT)
    return None if cards is None else (cards, target)


def _puzzle(truth: object) -> tuple[object, object]:
    """The cards and the target in a dict, its JSON, or a bare hand."""
    if type(truth) is dict and "target" in truth:  # Fast path for the usual keys.
        if "numbers" in truth:
            return truth["numbers"], truth["target"]
        if "nums" in truth:
            return truth["nums"], truth["target"]
    if found := _find_puzzle(truth):
        return found
    if truth is None or isinstance(truth, Mapping):
        raise Error(f"The sample has none of the keys {', '.join(_CARDS)}.")
    return truth, None


def _puzzle_columns(columns: Mapping[str, Any], rows: int) -> tuple[Sequence[Any], Sequence[Any]]:
    """The hands and the targets. One target may stand for a whole column."""
    targets = _first(columns, _TARGETS)
    if isinstance(targets, str) or not hasattr(targets, "__len__"):
        targets = [targets] * rows
    if (hands := _first(columns, _CARDS)) is not None:
        return hands, targets
    for key in _NESTS:
        puzzles = list(map(_find_puzzle, columns.get(key, ()), targets))
        if any(puzzles):
            return [each and each[0] for each in puzzles], [each and each[1] for each in puzzles]
    if (hands := _first(columns, _CARDS_OR_PROMPT)) is not None:
        return hands, targets
    raise Error(f"The data set has none of the columns {', '.join(_CARDS)}.")


# Where this file is loaded by its path, only the package's own class can be pickled.
_Reward: type[Reward] = sys.modules["make24.rewards"].Reward
_reward = _Reward()
trl = _reward.trl
verl = _reward.verl
verl_batch = _reward.verl_batch
openrlhf = _reward.openrlhf
reward_func = openrlhf  # The name that OpenRLHF looks for in a file.
# reasoning-gym's own answers may start with a minus.
reasoning_gym = _Reward(allow_negation=True).reasoning_gym
