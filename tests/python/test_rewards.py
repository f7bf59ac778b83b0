"""The reward functions, called in the ways that each trainer's source calls them."""

import importlib.util
import json
import multiprocessing
import pickle
import random
import re
import sys
import types
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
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

    def test_each_reward_has_its_own_name(self):
        functions = [rewards.trl, rewards.trl_format, Reward(name="strict", require="tag").trl]
        functions += [
            Reward("tinyzero", wrong=0.2).trl,
            Reward(ops="+-").trl,
            Reward(ops="+-*").trl,
        ]
        self.assertEqual(
            [pickle.loads(pickle.dumps(each)).__name__ for each in functions],
            ["make24", "make24_format", "strict"]
            + ["make24_tinyzero_wrong_0.2", "make24_ops_p-", "make24_ops_p-x"],
        )

    def test_another_tasks_sample_gets_none(self):
        for other in (
            None,
            {"numbers": None, "target": None},
            {"puzzle": [[5, 3, 0], [6, 0, 0]]},
            {"puzzle": "Who owns the zebra?", "target": "Ann"},
            {"numbers": [1.5, 2.5]},
            {"numbers": [12, 18], "source_dataset": "gcd"},
        ):
            for spell in (json.dumps, lambda metadata: metadata):
                ours = spell(TRUTH | {"source_dataset": "countdown"})
                paid = rewards.trl(completions=[RIGHT] * 2, metadata=[spell(other), ours])
                self.assertEqual(paid, [None, 1], other)
                self.assertEqual(rewards.trl(completions=["x"], metadata=[spell(other)]), [None])

    def test_each_row_has_its_own_columns(self):
        paid = rewards.trl(
            completions=[RIGHT] * 5,
            nums=[CARDS, None, [], float("nan"), None],
            numbers=[None, CARDS, None, None, None],
            puzzle=[None, None, "A maze", None, None],
            metadata=[None, None, None, None, TRUTH],
            target=[70, 70, "north", None, None],
        )
        self.assertEqual(paid, [1, 1, None, None, 1])
        with self.assertRaisesRegex(make24.Error, "not a card"):
            rewards.trl(completions=[RIGHT], nums=["7 19 ?"])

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


class Thinking(unittest.TestCase):
    def test_what_the_template_opened_must_be_closed(self):
        wanted = {
            "So 44+19+7 = 70.": 0,
            "Answer: 44+19+7": 0,
            "Perhaps <answer>44+19+7</answer>": 0,
            "44+19+7</think>I give up.": 0,
            "Add them.</think>44+19+7": 1,
        }
        for extract in (True, False):
            reward = pickle.loads(pickle.dumps(Reward(thinking="open", extract=extract)))
            for text, pay in wanted.items():
                paid = [
                    rewards.verl("x", text, TRUTH, thinking="open", extract=extract)["score"],
                    *reward.trl([chat("Go.")], [chat(text)], nums=[CARDS], target=[70]),
                    *reward.openrlhf(["<think>" + text], ["<think>"], [TRUTH])["rewards"],
                ]
                self.assertEqual(paid, [pay] * 3, text)

    def test_thinking_that_trl_has_parsed_out(self):
        def parsed(content):
            return [{"role": "assistant", "reasoning_content": RIGHT, "content": content}]

        completions = [parsed(""), parsed("44+19+7"), parsed("<answer>44+19+7</answer>")]
        for thinking in (None, "open"):
            reward = Reward(thinking=thinking, format=0.5).trl
            self.assertEqual(reward(completions=completions, ground_truth=[TRUTH] * 3), [0, 1, 1.5])


class Format(unittest.TestCase):
    def test_one_thinking_block_and_one_tag_with_only_an_answer(self):
        def tagged(answer):
            return f"<think>Hm.</think>\n<answer>{answer}</answer>"

        kept = [RIGHT, WRONG, f" {RIGHT}\n<|im_end|>", tagged("none"), tagged("1+1")]
        kept += [tagged("44+19=63, 63+7=70"), tagged("\n44+19+7 = 70\n")]
        broken = ["", "<answer>44+19+7</answer>", "<think>44+19+7</think>", RIGHT + RIGHT]
        broken += [
            "Well. " + RIGHT,
            RIGHT + " Done.",
            RIGHT.replace("\n", "So "),
            "<think>" + RIGHT,
        ]
        broken += [RIGHT + "<answer>7+19+44</answer>", RIGHT.removesuffix("</answer>")]
        broken += map(tagged, ("", "70", "I think 44+19+7", "44+19+7 or 44-19-7", "44+19+"))
        for texts, pay in ((kept, 1), (broken, 0)):
            for text in texts:
                paid = rewards.trl_format(completions=[text], nums=[CARDS], target=[70])
                self.assertEqual(paid, [pay], text)

    def test_the_opening_tag_may_be_the_templates(self):
        rest = RIGHT.removeprefix("<think>")
        reward = Reward("format", thinking="open")
        self.assertEqual([reward(CARDS, text, 70) for text in (rest, RIGHT)], [1, 0])
        self.assertEqual(rewards.trl_format(["<think>", ""], [rest] * 2, nums=[CARDS] * 2), [1, 0])

    def test_it_adds_to_the_answers_reward_and_is_logged_apart(self):
        self.assertEqual(
            rewards.verl("x", WRONG, TRUTH, format=0.25),
            {"score": 0.25, "acc": False, "verdict": "wrong_value", "format": True},
        )
        paid = Reward(format=0.25).openrlhf([RIGHT, "44+19+7"], [""] * 2, [TRUTH] * 2)
        self.assertEqual(paid["rewards"], [1.25, 1])
        self.assertEqual(paid["extra_logs"], {"accuracy": [1, 1], "format": [1, 0]})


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

    def test_the_guides_set_up(self):
        guide = (Path(__file__).resolve().parents[2] / "docs/researchers.md").read_text()
        config = dict(re.findall(r"\breward\.custom_reward_function\.([\w.]+)=([\w:/.]+)", guide))
        module = importlib.import_module(config.pop("path").removeprefix("pkg://"))
        function = getattr(module, config.pop("name", "compute_score"))
        keywords = {key.removeprefix("reward_kwargs."): value for key, value in config.items()}
        score = function(
            data_source="countdown",
            solution_str=RIGHT.removeprefix("<think>"),
            ground_truth=TRUTH,
            extra_info={"num_turns": None, "rollout_reward_scores": {}},
            **keywords,
        )
        self.assertEqual((score["score"], score["format"]), (1.1, True))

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

    def test_an_end_token_is_no_part_of_the_answer(self):
        ends = ["<|im_end|>", "\n<|im_end|>\n<|endoftext|>", "</s>", "<｜end▁of▁sentence｜>"]
        ends += ["<end_of_turn><eos>", "<|eot_id|>", "[|endofturn|]"]
        for extract in (True, False):
            for end in ends:
                queries = [self.PROMPT + "44+19+7" + end, self.PROMPT + "44+19-7" + end]
                paid = Reward(extract=extract).openrlhf(queries, [self.PROMPT] * 2, [TRUTH] * 2)
                self.assertEqual(paid["rewards"], [1, 0], end)
        self.assertEqual(Reward(extract=False)(CARDS, "44+19+7<b>", 70), 0)

    def test_an_error_is_logged_since_the_trainer_swallows_it(self):
        with self.assertLogs("make24", "ERROR") as logs, self.assertRaises(make24.Error):
            rewards.reward_func([RIGHT], [""], [""])
        self.assertIn("--data.label_key", logs.output[0])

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
            {"format": "x"},
            {"thinking": "closed"},
            {"requires": "tag"},
        ):
            self.assertRaises(make24.Error, Reward, **options)

    def test_no_text_raises(self):
        draw = random.Random(24)
        pieces = ["<answer>", "</think>", "\\boxed{", "9" * 99, "\ud800", *"\0(=)+-*/.:：7\n}x"]
        texts = ["".join(draw.choices(pieces, k=draw.randrange(40))) for _ in range(2000)]
        paid = rewards.trl(completions=[*texts, 24, None, {}], nums=[CARDS] * 2003)
        self.assertEqual(paid, [0] * 2003)
        strict = Reward(format=1, thinking="open", extract=False)
        self.assertEqual({strict(CARDS, each) for each in [*texts, 24, None, {}, b"\xff"]}, {0})
