"""The package's functions."""

import dataclasses
import doctest
import pickle
import re
import signal
import subprocess
import sys
import threading
import unittest
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import make24

try:
    import numpy
except ImportError:
    numpy = None

HARD_HAND = [2, 3, 4, 5, 6, 7, 8, 10, 11, 13]


class Functions(unittest.TestCase):
    def test_the_docstrings_are_true(self):
        for module in (make24, make24.envs, make24.rewards):
            failed, attempted = doctest.testmod(module)
            self.assertEqual((failed, attempted > 0), (0, True))

    def test_the_researchers_guide_is_true(self):
        guide = Path(__file__).resolve().parents[2] / "docs/researchers.md"
        failed, attempted = doctest.testfile(str(guide), module_relative=False, encoding="utf-8")
        self.assertEqual((failed, attempted > 0), (0, True))

    def test_the_guides_example_for_ray(self):
        guide = (Path(__file__).resolve().parents[2] / "docs/researchers.md").read_text()
        example = re.search(r"```python\n(import ray\n.*?)```", guide, re.S)[1]

        def remote(work):
            def run(value):
                return pickle.loads(pickle.dumps(work(value() if callable(value) else value)))

            return SimpleNamespace(remote=lambda value: lambda: run(value))

        # A stand-in for Ray, which runs only the first task that it is asked for.
        ray = SimpleNamespace(remote=remote, init=lambda: None, get=lambda tasks: [tasks[0]()])
        with mock.patch.dict(sys.modules, ray=ray):
            exec(example, names := {})
        self.assertEqual(names["paid"], 5000)

    def test_solve(self):
        self.assertEqual(
            make24.solve((3, 3, 8, 8)),
            make24.Solutions([3, 3, 8, 8], 24, True, ["8/(3-8/3)"], None),
        )
        self.assertIs(make24.solve("A A A A").solvable, False)
        self.assertFalse(make24.solve([3, 3, 8, 8], whole=True))
        self.assertEqual(len(make24.solve([1, 2, 3, 4], all=True).solutions), 3)
        self.assertEqual(len(make24.solve([1, 2, 3, 4], limit=2).solutions), 2)
        game = make24.solve([25, 50, 75, 100, 3, 6], target=962, countdown=True, nearest=True)
        self.assertEqual((game.solvable, game.nearest.distance), (False, 1))
        self.assertIsNone(make24.solve(HARD_HAND, target=999983, timeout=0).solvable)

    def test_cards_and_targets_may_be_negative(self):
        self.assertEqual(make24.solve([-3, 8], target=-24).solutions, ["(-3)*8"])
        reach = make24.reach([-3, 4], -8, -6)
        self.assertEqual((reach.reachable, reach.missing), (1, [-8, -6]))
        self.assertTrue(make24.State([-3, -8, 1]).play("(-3)*(-8)").solvable)
        hands = make24.deal(40, seed=1, lowest=-5, size=(3, 4), targets="-9--1")
        self.assertEqual({len(hand.cards) for hand in hands}, {3, 4})
        self.assertTrue(all(-9 <= hand.target <= -1 for hand in hands))
        for hand in make24.deal(50, seed=1, krypto=True, trace="dfs", max_lines=1000):
            self.assertNotRegex(hand.trace, r"left:.*/")
        self.assertTrue(make24.envs.StepsEnv(krypto=True).reset(seed=1)[1]["state"].rules["whole"])
        for hand in make24.deal(20, seed=1, krypto=True, solutions=True):
            self.assertTrue(
                make24.check(hand.cards, hand.solutions[0], target=hand.target, whole=True).correct
            )

    def test_every_rule_is_a_keyword(self):
        cases = {
            "target": ([4, 5], "4*5", 20, True),
            "whole": ([3, 3, 8, 8], "8/(3-8/3)", True, False),
            "ops": ([4, 6], "4*6", "+-", False),
            "faces": ("K 14", "10+14", 10, True),
            "spare": ([4, 6, 9], "4*6", True, True),
            "no_negatives": ([5, 11, 30], "5-11+30", True, False),
            "red_negative": ("♥4 ♦6", "(-4)*(-6)", True, True),
            "countdown": ([4, 6, 9], "4*6", True, True),
        }
        self.assertEqual(set(cases), set(make24.RULES))
        for keyword, (cards, answer, value, correct) in cases.items():
            self.assertIs(make24.check(cards, answer).correct, not correct, keyword)
            self.assertIs(make24.check(cards, answer, **{keyword: value}).correct, correct, keyword)

    def test_check(self):
        judgement = make24.check(
            [1, 2, 3, 4], "1+3=4\n2+4=7\nAnswer: 4*7", extract=True, steps=True
        )
        self.assertEqual((judgement.verdict, judgement.found_in), ("wrong_cards", "label"))
        self.assertEqual(
            judgement.steps,
            [
                make24.Step("1+3=4", True, True, None),
                make24.Step("2+4=7", False, False, "wrong_step"),
            ],
        )
        self.assertEqual(make24.check([4, 6], "4+6", lang="zh").message, "结果是 10，不是 24。")
        self.assertEqual(make24.check([4, 6], "4*6", require="tag").verdict, "no_answer")
        self.assertTrue(make24.check(range(100), "-".join(map(str, range(100))), target=-4950))
        self.assertEqual(make24.check(range(11), "none").verdict, "gave_up")
        for text in (None, float("nan"), "", "\ud800\0(", b"\xff4*6"):
            self.assertFalse(make24.check([4, 6], text))

    def test_the_coach(self):
        rating = make24.rate([3, 3, 8, 8])
        self.assertEqual((rating.level, rating.difficulty > 75), ("expert", True))
        self.assertIsNone(make24.rate([1, 1, 1, 1]).difficulty)
        hint = make24.hint([8, Fraction(1, 3)])
        self.assertEqual((hint.possible, hint.next), (True, make24.Move("8", "/", "1/3", "24")))
        self.assertEqual(make24.explain("8/3")[-1], make24.TraceRow("done", ";", [";"], ["8/3"]))
        self.assertTrue(make24.same_idea("1*2*3*4", "4*3*2/1"))
        self.assertFalse(make24.same_idea("1*2*3*4", "(1+2+3)*4"))

    def test_reach(self):
        reach = make24.reach([2, 3], 1, 6)
        self.assertEqual((reach.reachable, reach.missing), (3, [2, 3, 4]))
        self.assertEqual(getattr(make24.reach([2, 3], **{"from": 5}), "from"), 5)

    def test_deal(self):
        hands = make24.deal(2, seed=7)
        self.assertEqual([hand.cards for hand in hands], [[13, 6, 12, 3], [12, 8, 12, 9]])
        others = make24.deal(2, seed=7, exclude=hands[:1], solutions=True)
        self.assertNotIn(hands[0].cards, [hand.cards for hand in others])
        self.assertTrue(all(make24.check(hand.cards, hand.solutions[0]) for hand in others))
        self.assertTrue(all(10 <= hand.target <= 12 for hand in make24.deal(9, targets=(10, 12))))
        for game in make24.deal(3, seed=1, countdown=True, large=2):
            self.assertEqual((len(game.cards), sum(tile > 10 for tile in game.cards)), (6, 2))

    def test_batches_agree_with_single_calls(self):
        hands = [hand.cards for hand in make24.deal(300, seed=1, impossible=0.3)]
        targets = [20 + at % 9 for at in range(300)]
        answers = ["none" if at % 2 else "*".join(map(str, hand)) for at, hand in enumerate(hands)]
        samples = list(zip(hands, answers, targets, strict=True))
        self.assertEqual(
            make24.solve_many(hands, targets, all=True),
            [make24.solve(hand, target=target, all=True) for hand, _, target in samples],
        )
        self.assertEqual(
            make24.check_many(hands, answers, targets, threads=3),
            [make24.check(hand, answer, target=target) for hand, answer, target in samples],
        )
        self.assertEqual(make24.rate_many(iter(hands[:9])), list(map(make24.rate, hands[:9])))
        self.assertEqual(make24.solve_many([]), [])

    @unittest.skipUnless(numpy, "needs numpy")
    def test_numpy_values(self):
        for kind in (numpy.int64, numpy.uint8, numpy.float32, object):
            hands = numpy.array([[4, 5], [3, 7]], dtype=kind)
            self.assertTrue(make24.solve(hands[0], target=numpy.int32(20), whole=numpy.True_))
            self.assertTrue(make24.solve(list(hands[0]), target=numpy.float64(9)))
            self.assertTrue(
                all(make24.check_many(hands, numpy.array(["4*5", "3*7"]), hands.prod(1)))
            )
        truth = {"numbers": numpy.array([4, 5]), "target": numpy.int64(20)}
        for each in (truth, numpy.array(truth)):
            self.assertEqual(make24.rewards.verl("", numpy.str_("4*5"), each)["score"], 1)
        self.assertEqual(make24.reach([4, 6], to=numpy.int64(200), countdown=True).from_, 101)

    def test_results_pickle(self):
        for result in (
            make24.solve([4, 5], whole=True, nearest=True),
            make24.check([4, 6], "4*6", steps=True),
            make24.rate([4, 6]),
            make24.hint([4, 6]),
            make24.reach([4, 6]),
            make24.deal()[0],
        ):
            self.assertEqual(pickle.loads(pickle.dumps(result)), result)
            self.assertIsInstance(dataclasses.asdict(result), dict)
        self.assertIsInstance(pickle.loads(pickle.dumps(make24.Error("x"))), ValueError)

    def test_a_bad_argument_is_named(self):
        for words, call in {
            "2 to 10 cards": lambda: make24.solve([1]),
            "“2.5”": lambda: make24.solve([2.5, 1]),
            "“True”": lambda: make24.solve([True, 1]),
            "card -1000001": lambda: make24.solve([-1000001, 1]),
            "-1 is one": lambda: make24.solve([-1, 1], no_negatives=True),
            "card 1000000000000000000000": lambda: make24.solve([10**21, 1]),
            "a list, not None": lambda: make24.solve(None),
            "3 3 8 8": lambda: make24.solve("3388"),
            "“-1000000001”": lambda: make24.solve([1, 2], target=-1000000001),
            "no option spares": lambda: make24.solve([1, 2], spares=True),
            "whole takes": lambda: make24.solve([1, 2], whole="no"),
            "ops takes": lambda: make24.solve([1, 2], ops="*"),
            "limit takes": lambda: make24.solve([1, 2], limit=-1),
            "timeout takes": lambda: make24.solve([1, 2], timeout=float("nan")),
            "option is out of range": lambda: make24.solve_many([[1, 2]] * 9, nearest=True),
            "require takes": lambda: make24.check([1, 2], "", require="text"),
            "a text, not 24": lambda: make24.check([1, 2], 24),
            "Hand 1:": lambda: make24.solve_many([[1, 2], [1]]),
            "as many answers": lambda: make24.check_many([[1, 2]], []),
            "level takes": lambda: make24.deal(level="tricky"),
            "targets takes": lambda: make24.deal(targets=5),
            "large": lambda: make24.deal(large=1),
            "divides by zero": lambda: make24.explain("1/0"),
        }.items():
            with self.assertRaises(make24.Error, msg=words) as caught:
                call()
            self.assertIn(words, str(caught.exception))


class LongSearches(unittest.TestCase):
    def test_other_threads_run_meanwhile_and_ctrl_c_ends_them(self):
        # A shell's background job starts with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        # The thread gets to send the signal only if the search has let go of the GIL.
        endless = [HARD_HAND] * 100_000
        for search in (
            lambda: make24.solve_many(endless, target=999983),
            lambda: make24.trace_many(endless, target=999983),
            lambda: make24.rewards.trl(
                completions=["none"] * 100, nums=endless[:100], target=[999983] * 100
            ),
        ):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
                search()
        self.assertTrue(make24.solve([4, 6]))

    def test_python_exits_cleanly_while_a_daemon_thread_calls(self):
        program = (
            "import make24, threading, time\n"
            "def work():\n"
            "    while True: make24.rewards.verl('', '4*6', [4, 6])\n"
            "threading.Thread(target=work, daemon=True).start(); time.sleep(0.1)"
        )
        self.assertEqual(subprocess.run([sys.executable, "-B", "-c", program]).returncode, 0)
