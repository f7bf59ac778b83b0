"""An environment in which a model plays a hand step by step, in text.

It has Gymnasium's interface and needs no other package. Where Gymnasium is installed, importing
this module registers it as `make24/Steps-v0`.
"""

import random
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from make24 import RULES, Cards, Error, Hand, Move, State, _native, deal

__all__ = ["StepsEnv"]

try:
    _gymnasium: Any = import_module("gymnasium")
except ImportError:
    _gymnasium = None

if TYPE_CHECKING or not _gymnasium:

    class _Env:
        def reset(self, *, seed: int | None = None) -> Any:
            """Gymnasium's seeds its `np_random`."""

        def close(self) -> None:
            """There is nothing to release."""

    class _Space:
        np_random: Any

else:
    _Env, _Space = _gymnasium.Env, _gymnasium.Space


class _AnyText(_Space):
    """Gymnasium's own `Text` has a fixed alphabet, and a model's words may hold any character."""

    def contains(self, value: object) -> bool:
        return isinstance(value, str)

    def sample(self, mask: None = None, probability: None = None) -> str:
        left, right = self.np_random.integers(1, 14, size=2)
        return f"{left} {self.np_random.choice(list('+-*/'))} {right}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _AnyText)


class StepsEnv(_Env):
    """Deals a hand, and takes one action a turn: a step like "8/3", "undo" or "none".

    A win or a true claim of no solution earns 1. A false claim, or a last number that is not the
    target, ends the episode with nothing. Any other text gets a reason, and only uses up a turn.

        step_reward=0.0   for a step that keeps the target in reach; undoing never earns it again
        max_turns=None    the episode is truncated after so many actions
        hands=None        draw from these hands, instead of dealing new ones
        lang="en"         or "zh"

    It takes the options of `make24.deal` too. With `count`, it draws from the hands of that deal.

        >>> env = StepsEnv(hands=[[4, 6]])
        >>> text, info = env.reset()
        >>> env.step("4*6")[:3]
        ('4 * 6 = 24 (left: 24) Right: that makes 24.', 1.0, True)
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        *,
        step_reward: float = 0,
        max_turns: int | None = None,
        hands: Iterable[Cards | Hand | State] | None = None,
        lang: str | None = None,
        seed: int | None = None,
        count: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if isinstance(options.get("exclude"), Iterable):
            options["exclude"] = list(options["exclude"])
        dealt = deal(count or 0, seed=seed, **options)  # Also refuses bad options.
        timeout = 10 if options.get("timeout") is None else options["timeout"]
        self._dealing = options
        named = {key: options[key] for key in (*RULES, "krypto") if key in options}
        self._rules = _native.rules_of_deal(named) | {"timeout": timeout}
        self._options = dict(
            step_reward=step_reward, max_turns=max_turns, lang=lang, timeout=timeout
        )
        _native.brief(State([1]), self._options)  # Likewise.
        self._hands = [self._state_of(hand) for hand in (dealt if hands is None else hands)]
        if not self._hands and (hands is not None or count is not None):
            raise Error("There must be at least one hand.")
        self._seed = seed
        self._episode: _native._Episode | None = None
        self._text = ""
        self.render_mode = render_mode
        self.observation_space, self.action_space = _AnyText(), _AnyText()

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Starts an episode, and gives the task and `info`.

        A seed gives the hand that `make24.deal` does, and fixes those of later episodes too.
        `options={"hand": hand}` sets the hand.
        """
        if unknown := (options or {}).keys() - {"hand"}:
            raise Error(f"reset takes the option hand, not {unknown}.")
        super().reset(seed=seed)
        seed = self._seed if seed is None else seed
        draw = random.Random(None if seed is None else int(seed))
        if options:
            state = self._state_of(options["hand"])
        elif self._hands:
            state = draw.choice(self._hands)
        else:
            state = self._state_of(deal(seed=seed, **self._dealing)[0])
        self._seed = None if seed is None else draw.getrandbits(64)
        self._episode = ((state,), 0, 0, False, False)
        self._text = _native.brief(state, self._options)
        return self._text, {"state": state, "turns": 0, "error": None}

    def step(self, action: str | Move) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Gives the reply, the reward, `terminated`, `truncated` and `info`.

        The action is in the response's last answer tag, or else in its last line. `info["error"]`
        is why it was refused, or None.
        """
        if self._episode is None:
            raise Error("Call reset before the first step.")
        text = action if isinstance(action, str | bytes | None) else str(action)
        episode, reply, reward, error = _native.take_turn(self._episode, text, self._options)
        self._episode, self._text = episode, reply
        path, turns, _, terminated, truncated = episode
        info = {"state": path[-1], "turns": turns, "error": error}
        return reply, reward, terminated, truncated, info

    def render(self) -> str | None:
        """The last text, with `render_mode="ansi"`."""
        return self._text if self.render_mode else None

    def _state_of(self, hand: Cards | Hand | State) -> State:
        if isinstance(hand, Hand):
            return State(hand.cards, **self._rules | {"target": hand.target})
        state = hand if isinstance(hand, State) else State(hand, **self._rules)
        if len(state.numbers) < 2:
            raise Error("A hand has at least two numbers.")
        return state


if _gymnasium:
    _gymnasium.register("make24/Steps-v0", entry_point="make24.envs:StepsEnv")
