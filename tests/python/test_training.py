"""States, the environment and traces."""

import copy
import multiprocessing
import pickle
import random
import subprocess
import sys
import sysconfig
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction

import make24
from make24 import State
from make24.envs import StepsEnv


def good_move(state):
    return next(move for move in state.moves if state.play(move).solvable)


def play_out(env, seed):
    """The texts and the rewards of an episode that is played well."""
    text, info = env.reset(seed=seed)
    texts, paid, over = [text], 0, False
    while not over:
        action = good_move(info["state"]) if info["state"].solvable else "none"
        text, reward, over, _, info = env.step(action)
        texts.append(text)
        paid += reward
    return texts, paid


def use_all(state, env, seed):
    return state.play(good_move(state)), play_out(copy.copy(env), seed), make24.trace("1 5 5 5")


class States(unittest.TestCase):
    def test_what_a_state_shows(self):
        state = State([8, 3, 8, 3]).play("8/3")
        self.assertEqual(state.numbers, (Fraction(8, 3), 3, 8))
        self.assertEqual(list(map(type, state.numbers)), [Fraction, int, int])
        self.assertEqual((state.solvable, state.won, state.expression), (True, False, None))
        self.assertIn(make24.Move("8/3", "-", "3", "-1/3"), state.moves)
        won = state.play(make24.hint(state.numbers).next).play("8 ÷ 1/3 = 24")
        self.assertEqual((won.won, won.expression, won.moves), (True, "8/(3-8/3)", []))
        self.assertEqual(len(State([2, 2]).moves), 4)

    def test_spare_cards(self):
        won = State([100, 8, 3], target=800, countdown=True).play("100*8")
        self.assertEqual((won.won, won.expression), (True, "100*8"))
        self.assertFalse(State([100, 8, 3], target=800).play("100*8").won)

    def test_equality_goes_by_numbers_and_rules(self):
        state = State([3, 3, 8, 8]).play("3-8")
        for same in (State("8 -5 3"), State(numbers=[Fraction(-5), 3, 8], timeout=1)):
            self.assertEqual((state, hash(state)), (same, hash(same)))
        for other in (State("8 5 3"), State("8 -5 3 3"), State("8 -5 3", whole=True), "8 -5 3"):
            self.assertNotEqual(state, other)
        self.assertEqual(
            repr(State("8/3 2", target=7, ops="+-")), "State('2 8/3', target=7, ops='+-')"
        )
        with self.assertRaises(AttributeError):
            state.numbers = ()

    def test_a_pickle_keeps_the_rules_and_how_each_number_was_made(self):
        state = State([10**60, 10**60, 7, 2], target=5, spare=True, faces="10")
        state = state.play(f"{10**60}*{10**60}").play(f"{10**120}/7")
        again = pickle.loads(pickle.dumps(state))
        self.assertEqual((again, again.rules), (state, state.rules))
        self.assertEqual(again.numbers, (2, Fraction(10**120, 7)))
        self.assertEqual(again.play(again.moves[0]).expression, f"{10**60}*{10**60}/7+2")

    def test_the_oracle_says_when_it_gave_up(self):
        hard = State([2, 3, 4, 5, 6, 7, 8, 10, 11, 13], target=999983, timeout=0)
        self.assertIsNone(pickle.loads(pickle.dumps(hard)).solvable)

    def test_what_is_refused(self):
        state = State([0, 3, 8], countdown=True)
        for words, call in {
            "both 3 and 4": lambda: state.play("3+4"),
            "divides by zero": lambda: state.play("3/0"),
            "whole number": lambda: state.play("8/3"),
            "below zero": lambda: state.play("3-8"),
            "do not allow “*”": lambda: State([3, 8], ops="+-").play("3*8"),
            "is false": lambda: state.play(make24.Move("3", "+", "8", "12")),
            "a Move or a text": lambda: state.play(None),
            "longer than": lambda: state.play("3+" * 9999),
            "1 to 10 numbers": lambda: State([1] * 11),
            "takes the numbers": State,
            "no option spares": lambda: State([1], spares=True),
            "up to 6": lambda: make24.explore([[1] * 7]),
        }.items():
            with self.assertRaises(make24.Error, msg=words) as caught:
                call()
            self.assertIn(words, str(caught.exception))

    def test_explore_finds_what_playing_does(self):
        hands = [[1, 5, 5], [5, 5, 4]]
        met = {State(hand, whole=True) for hand in hands}
        for _ in range(2):
            met |= {state.play(move) for state in met for move in state.moves}
        explored = make24.explore(hands, whole=True)
        self.assertEqual(len(explored), len(met))
        self.assertEqual({s: s.solvable for s in explored}, {s: s.solvable for s in met})


class Environment(unittest.TestCase):
    def start(self, hand=(3, 3, 8, 8), **options):
        env = StepsEnv(hands=[hand], **options)
        env.reset()
        return env

    def test_good_play_earns_one_under_any_options(self):
        for options in ({}, {"impossible": 0.5}, {"countdown": True}, {"size": 3, "lang": "zh"}):
            for seed in range(6):
                self.assertEqual(play_out(StepsEnv(**options), seed)[1], 1, options)

    def test_a_seed_fixes_this_hand_and_the_next(self):
        first, second = StepsEnv(targets=(10, 99)), StepsEnv(targets=(10, 99), seed=7)
        [hand] = make24.deal(seed=7, targets=(10, 99))
        start = first.reset(seed=7)
        self.assertEqual(start[1]["state"], State(hand.cards, target=hand.target))
        self.assertEqual(start, second.reset())
        later = [first.reset()[0] for _ in range(5)]
        self.assertEqual((later, len(set(later))), ([second.reset()[0] for _ in range(5)], 5))

    def test_where_hands_come_from(self):
        dealt = make24.deal(3, seed=1)
        for env in (StepsEnv(hands=dealt, seed=2), StepsEnv(count=3, seed=1)):
            met = {env.reset()[1]["state"] for _ in range(40)}
            self.assertEqual(met, {State(hand.cards) for hand in dealt})
        self.assertEqual(env.reset(options={"hand": "4 6"})[1]["state"], State([4, 6]))

    def test_the_ways_to_write_an_action(self):
        for action in (
            "8 / 3 = 8/3 (left: 8/3 3 8)",
            "<think>3+3? No.</think>\n8/3<|im_end|>",
            "Perhaps 3+3.\nAction: 8 ÷ 3.",
            "I divide: <answer>8/3</answer> and go on.",
            "So I take \\boxed{8/3}",
            "8/3 = \\boxed{8/3}",
            b"8/3",
        ):
            env = self.start()
            self.assertEqual(env.step(action)[4]["state"], State("8/3 3 8"), action)
            for undo in ("undo", "Undo.", "[undo]", "撤销"):
                self.assertEqual(copy.copy(env).step(undo)[4]["state"], State("3 3 8 8"), undo)

    def test_no_action_raises_and_a_refused_one_changes_nothing(self):
        draw = random.Random(23)
        pieces = ["<answer>", "</answer>", "\\boxed{", "9" * 99, "\ud800", *"\0(=)+-*/.:7\n}x"]
        texts = ["".join(draw.choices(pieces, k=draw.randrange(12))) for _ in range(2000)]
        env = self.start()
        for action in [*texts, None, 24, {}, "undo", "3+4", "8/(3-8/3)", "<think>8/3", "1+" * 9999]:
            text, *outcome, info = env.step(action)
            self.assertEqual((outcome, info["state"]), ([0, False, False], State("3 3 8 8")))
            self.assertTrue(info["error"] and text.startswith(info["error"]), action)

    def test_a_claim_is_about_the_hand_that_was_dealt(self):
        env = self.start()
        self.assertFalse(env.step("3+3")[4]["state"].solvable)
        self.assertEqual(env.step("none")[1:4], (0, True, False))
        for claim in ("none", "Answer: none", "There is no solution.", "无解"):
            self.assertEqual(self.start([1, 1, 1]).step(claim)[1:4], (1, True, False), claim)

    def test_an_episode_ends_once(self):
        for action, reward in (("4*6", 1), ("4+6", 0)):
            env = self.start([4, 6])
            self.assertEqual(env.step(action)[1:4], (reward, True, False))
            for later in ("undo", "4*6"):
                self.assertEqual(env.step(later)[1:4], (0, True, False))

    def test_a_card_that_is_the_target(self):
        self.assertEqual(self.start([24, 5], spare=True).step("24")[1:3], (1, True))
        self.assertEqual(self.start([24, 5]).step("24")[1:3], (0, False))

    def test_undoing_earns_no_step_twice(self):
        env = self.start(step_reward=0.25)
        actions = ["3+3", "undo", "8/3", "undo", "8/3", "3-8/3", "8/(1/3)"]
        self.assertEqual([env.step(each)[1] for each in actions], [0, 0, 0.25, 0, 0, 0.25, 1.25])

    def test_the_limit_on_turns(self):
        for last, outcome in (("?", (0, False, True)), ("4*6", (1, True, False))):
            env = self.start([4, 6], max_turns=2)
            self.assertEqual([env.step(each)[1:4] for each in ("?", last)], [(0, 0, 0), outcome])
            self.assertEqual(env.step("4*6")[1], 0)

    def test_a_pickle_goes_on_where_it_was(self):
        env = StepsEnv(seed=1, step_reward=0.5, exclude=iter([[1, 2, 3, 4]]))
        env.step(good_move(env.reset()[1]["state"]))
        again = pickle.loads(pickle.dumps(env))
        self.assertEqual((again.step("undo"), again.reset()), (env.step("undo"), env.reset()))

    def test_bad_options_are_refused_at_once(self):
        for options in (
            {"max_turns": 0},
            {"step_reward": "x"},
            {"size": 1},
            {"hands": []},
            {"x": 1},
        ):
            self.assertRaises(make24.Error, StepsEnv, **options)
        self.assertRaises(make24.Error, StepsEnv().step, "1+1")


class Traces(unittest.TestCase):
    def test_a_deal_has_the_traces_of_its_hands(self):
        options = {"seed": 7, "max_lines": 30, "lang": "zh", "whole": True}
        for hand in make24.deal(20, trace="bfs", impossible=0.3, targets=(10, 50), **options):
            self.assertEqual(
                hand.trace, make24.trace(hand.cards, "bfs", target=hand.target, **options)
            )
            self.assertEqual(
                make24.rewards.Reward(whole=True)(hand.cards, hand.trace, hand.target), 1
            )

    def test_a_large_hand(self):
        hand = [2, 3, 4, 5, 6, 7, 8, 10, 11, 13]
        for search in ("direct", "dfs", "bfs"):
            trace = make24.trace(hand, search, target=9973)
            self.assertLess(trace.count("\n"), 10_000)
            self.assertTrue(make24.check(hand, trace, target=9973, extract=True))

    def test_what_is_refused(self):
        for words, call in {
            "direct dfs bfs": lambda: make24.trace([4, 6], "astar"),
            "room for 3 lines": lambda: make24.trace([2, 3, 4], max_lines=2),
            "longer than 1000000": lambda: make24.trace([2, 3, 5, 7, 11, 13, 17], target=10**9),
            "go with trace": lambda: make24.deal(max_lines=9),
        }.items():
            self.assertRaisesRegex(make24.Error, words, call)


class Workers(unittest.TestCase):
    def test_threads_and_forks_agree(self):
        work = ([State("3 3 8 8")] * 40, [StepsEnv(impossible=0.2)] * 40, range(40))
        wanted = list(map(use_all, *work))
        fork = multiprocessing.get_context("fork")
        for pool in (ThreadPoolExecutor(8), ProcessPoolExecutor(2, fork)):
            with pool:
                self.assertEqual(list(pool.map(use_all, *work)), wanted)

    def test_the_package_imports_nothing_heavy(self):
        program = "import make24, sys; sys.exit('make24.envs' in sys.modules or not make24.envs)"
        self.assertEqual(subprocess.run([sys.executable, "-B", "-c", program]).returncode, 0)

    @unittest.skipUnless(sysconfig.get_config_var("Py_GIL_DISABLED"), "this Python has a GIL")
    def test_the_gil_stays_off(self):
        self.assertFalse(sys._is_gil_enabled())
