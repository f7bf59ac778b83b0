"""The environment under Gymnasium. Debian has none, so .ci/run uses another Python for these."""

import importlib
import importlib.util
import pickle
import unittest
import warnings

from make24.envs import StepsEnv


@unittest.skipUnless(importlib.util.find_spec("gymnasium"), "Gymnasium is not installed")
class Gymnasium(unittest.TestCase):
    def setUp(self):
        self.gymnasium = importlib.import_module("gymnasium")

    def test_its_checker_has_no_complaint(self):
        check_env = importlib.import_module("gymnasium.utils.env_checker").check_env
        for options in ({}, {"lang": "zh", "countdown": True, "step_reward": 0.1, "max_turns": 9}):
            with warnings.catch_warnings(action="error"):
                check_env(self.gymnasium.make("make24/Steps-v0", **options).unwrapped)

    def test_it_plays_and_pickles_inside_the_wrappers(self):
        env = self.gymnasium.make("make24.envs:make24/Steps-v0", hands=[[4, 6]])
        self.assertIsInstance(env.unwrapped, StepsEnv)
        env.reset(seed=1)
        self.assertEqual(pickle.loads(pickle.dumps(env)).step("4×6")[1:3], (1, True))

    def test_vectors(self):
        for mode, more in (("sync", {}), ("async", {"shared_memory": False})):
            envs = self.gymnasium.make_vec("make24/Steps-v0", 2, mode, more, hands=[[4, 6]])
            self.addCleanup(envs.close)
            envs.reset(seed=1)
            texts, rewards, *_ = envs.step(("4*6", "四"))
            self.assertEqual((list(rewards), "四" in texts[1]), ([1, 0], True))
