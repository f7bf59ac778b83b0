"""A program that follows the manual of the latest release still runs."""

import runpy
import unittest
from pathlib import Path


class Release(unittest.TestCase):
    def test_its_program_runs(self):
        program = Path(__file__).resolve().parents[1] / "compatibility/v2/program.py"
        self.assertIn("make24", runpy.run_path(str(program)))
