"""Programs that follow the manual of a release still run."""

import runpy
import unittest
from pathlib import Path


class Release(unittest.TestCase):
    def test_its_programs_run(self):
        for release in ("v2", "v3"):
            program = Path(__file__).resolve().parents[1] / "compatibility" / release / "program.py"
            self.assertIn("make24", runpy.run_path(str(program)))
