"""The reward functions, called in the ways that each trainer's source calls them."""

import importlib.util
import json
import multiprocessing
import pickle
import random
import sys
import types
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from unittest import mock

import make24
from make24 import rewards
from make24.rewards import Reward

CARDS = [7, 19, 44]
TRUTH = {"numbers": CARDS, "target": 70}
RIGHT = "<think>Try 44-19.</think>\n<answer>44+19+7</answer>"
WRONG = "<think><answer>44+19+7</answer></think>\n<answer>44+19-7</answer>"


def loaded_by_path(name):
    spec = importlib.util.spec_from_file_location(name, rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def chat(content):
    return [{"role": "assistant", "content": content}]


class Trl(unittest.TestCase):
    def test_texts_and_conversations(self):
        completions = [
            RIGHT,
            WRONG,
            chat(RIGHT),
            chat([{"type": "text", "text": RIGHT}]),
            chat(WRONG) + [{"role": "tool", "content": RIGHT}],
            chat([{"type": "reasoning", "text": RIGHT}, {"type": "text", "text": None}]),
        ]
        paid = rewards.trl(
            prompts=[[{"role": "user", "content": "Make 70."}]] * 6,
            completions=completions,
            completion_ids=[[0]] * 6,
            nums=[CARDS] * 6,
            target=[70, 70, "70", 70.0, 70, 70],
            trainer_state=None,
            log_metric=print,
        )
        self.assertEqual(paid, [1, 0, 1, 1, 0, 0])
        self.assertEqual((rewards.trl.__name__, Reward("tinyzero").trl.__name__), ("trl", "trl"))

    def test_columns(self):
        self.assertEqual(rewards.trl(completions=["4*6"] * 2, cards=["4 6", None]), [1, None])
        nested = [{"style": "rule", "ground_truth": TRUTH}] * 200
        self.assertEqual(rewards.trl(completions=[RIGHT] * 200, reward_model=nested), [1] * 200)
        inner = [{"numbers": CARDS}]
        self.assertEqual(rewards.trl(completions=[RIGHT], ground_truth=inner, target=[70]), [1])
        self.assertEqual(rewards.trl(completions=[RIGHT], nums=[CARDS], target=70, self=[0]), [1])
        with self.assertRaisesRegex(make24.Error, "nums"):
            rewards.trl(completions=[RIGHT], question=["?"])

    def test_thinking_that_the_prompt_opened_must_be_closed(self):
        paid = rewards.trl(["Go.\n<think>\n"] * 2, ["4*6", "</think>4*6"], nums=[[4, 6]] * 2)
        self.assertEqual(paid, [0, 1])


class Verl(unittest.TestCase):
    def test_the_naive_and_batch_managers(self):
        compute_score = loaded_by_path("custom_module_1").verl
        self.assertEqual(
            compute_score(
                data_source="countdown", solution_str=RIGHT, ground_truth=TRUTH, extra_info={}
            ),
            {"score": 1.0, "acc": True, "verdict": "correct"},
        )
        paid = rewards.verl_batch(
            data_sources=["x"] * 2,
            solution_strs=[WRONG, RIGHT],
            ground_truths=[TRUTH, json.dumps(TRUTH)],
            extra_infos=[None] * 2,
            wrong=0.5,
        )
        self.assertEqual([each["score"] for each in paid], [0.5, 1])

    def test_reward_kwargs_set_options(self):
        score = partial(rewards.verl, preset="tinyzero", reward_router_address=None)
        self.assertEqual(score("x", WRONG, TRUTH)["score"], 0.1)
        self.assertEqual(
            score("x", "<answer>44+19</answer>", TRUTH | {"target": 63}, spare=True)[0], 1
        )

    def test_threads_and_the_prime_managers_forks_get_their_own_rewards(self):
        wanted = random.Random(24).choices([0, 1], k=600)
        texts = [RIGHT if each else WRONG for each in wanted]
        fork = multiprocessing.get_context("fork")
        score = loaded_by_path("custom_module_2").verl
        for pool in (ThreadPoolExecutor(8), ProcessPoolExecutor(3, fork)):
            with pool:
                paid = pool.map(score, ["x"] * 600, texts, [TRUTH] * 600, [None] * 600)
                self.assertEqual([float(result[0]) for result in paid], wanted)


class OpenRlhf(unittest.TestCase):
    PROMPT = (
        "<|im_start|>user\nReply like <answer>44+19+7</answer>.<|im_end|>\n<|im_start|>assistant\n"
    )

    def test_the_prompts_example_is_not_paid(self):
        queries = [
            self.PROMPT + "I give up.",
            "<s> " + self.PROMPT,
            self.PROMPT + RIGHT + "<|im_end|>",
        ]
        paid = loaded_by_path("reward_func").reward_func(
            queries, [self.PROMPT] * 3, [TRUTH, TRUTH, json.dumps(TRUTH)]
        )
        self.assertEqual(
            paid, {"rewards": [0, 0, 1], "scores": [0, 0, 1], "extra_logs": {"accuracy": [0, 0, 1]}}
        )

    def test_nor_is_it_if_decoding_changed_the_prompt(self):
        for start in (self.PROMPT.replace("\n", " \n"), self.PROMPT.replace("<|im_start|>", "")):
            paid = rewards.openrlhf([start + "I give up."], [self.PROMPT], [TRUTH])
            self.assertEqual(paid["rewards"], [0], start)

    def test_a_trainer_with_torch_gets_tensors(self):
        with mock.patch.dict(sys.modules, torch=types.SimpleNamespace(tensor=tuple)):
            paid = Reward(wrong=-1).openrlhf([WRONG], [""], [TRUTH])
        self.assertEqual((paid["rewards"], paid["scores"]), ((-1,), (0,)))


class ReasoningGym(unittest.TestCase):
    def test_both_data_sets(self):
        puzzle24 = {"question": "?", "answer": "1*2*3*4", "metadata": {"numbers": [1, 2, 3, 4]}}
        paid = [rewards.reasoning_gym(each, puzzle24) for each in ("1*2*3*4", "6+6+6+6", None)]
        self.assertEqual(paid, [1, 0, 0])
        countdown = {"metadata": {"numbers": CARDS, "target": 56}}
        self.assertEqual(rewards.reasoning_gym(answer="-7 + 19 + 44", entry=countdown), 1)

    def test_the_titles_are_those_of_files(self):
        for truth in (
            {"Puzzles": "7 19 44", "Goal": 70},
            {"题目": CARDS, "目标": 70},
            {"input": CARDS, "target": 70},
            {"input": "Make 70 from 7, 19 and 44.", "metadata": {"numbers": CARDS, "target": 70}},
        ):
            self.assertEqual(rewards.verl("", RIGHT, truth)["score"], 1, truth)
            columns = {key: [value] for key, value in truth.items()}
            self.assertEqual(rewards.trl(completions=[RIGHT], **columns), [1], truth)


class Credit(unittest.TestCase):
    def test_presets(self):
        responses = ["", "<answer></answer>", "<answer>7 +* 19</answer>", "<answer>35*2</answer>"]
        responses += [WRONG, "44+19+7", RIGHT]
        for preset, wanted in {
            "tinyzero": [0, 0.1, 0.1, 0.1, 0.1, 0, 1],
            "reasoning_gym_countdown": [0.01, 0.01, 0.01, 0.05, 0.05, 1, 1],
            "reasoning_gym_puzzle24": [0.01, 0.01, 0.01, 0.01, 0.01, 1, 1],
        }.items():
            reward = pickle.loads(pickle.dumps(Reward(preset)))
            self.assertEqual([reward(CARDS, each, 70) for each in responses], wanted, preset)

    def test_a_claim_is_paid_only_if_it_is_proved(self):
        reward = Reward()
        self.assertEqual(
            [reward(hand, "No solution.") for hand in ([1, 1], [4, 6], [1] * 11)], [1, 0, 0]
        )

    def test_bad_options_are_refused(self):
        for options in (
            {"preset": "x"},
            {"credit": {"nearly": 1}},
            {"wrong": "x"},
            {"requires": "tag"},
        ):
            self.assertRaises(make24.Error, Reward, **options)

    def test_no_text_raises(self):
        draw = random.Random(24)
        pieces = ["<answer>", "</think>", "\\boxed{", "9" * 99, "\ud800", *"\0(=)+-*/.:：7\n}x"]
        texts = ["".join(draw.choices(pieces, k=draw.randrange(40))) for _ in range(2000)]
        paid = rewards.trl(completions=[*texts, 24, None, {}], nums=[CARDS] * 2003)
        self.assertEqual(paid, [0] * 2003)
