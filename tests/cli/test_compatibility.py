"""The commands of each release still give what it gave, from what it stored."""

import csv
import io
import json
import shutil

from harness import ROOT, CliTest

FROZEN = ROOT / "tests/compatibility"


class CompatibilityTest(CliTest):
    def assert_holds(self, frozen, today):
        """Objects may have gained keys, and "…" stands for what is allowed to change."""
        if isinstance(frozen, dict):
            for key, value in frozen.items():
                self.assert_holds(value, today[key])
        elif isinstance(frozen, list):
            self.assertEqual(len(today), len(frozen))
            for pair in zip(frozen, today, strict=True):
                self.assert_holds(*pair)
        elif frozen != "…":
            self.assertEqual(today, frozen)

    def test_the_transcripts(self):
        for release in ("v2", "v3"):
            shutil.rmtree(self.folder / "home", ignore_errors=True)
            shutil.copytree(FROZEN / release / "home", self.folder / "home")
            self.replay(FROZEN / release / "transcript.jsonl")

    def replay(self, transcript):
        for line in transcript.read_text().splitlines():
            entry = json.loads(line)
            with self.subTest(arguments=entry["arguments"]):
                result = self.make24(
                    *entry["arguments"], stdin=entry.get("stdin", ""), exit=entry["exit"]
                )
                if "json" in entry:
                    self.assert_holds(
                        entry["json"], [json.loads(row) for row in result.stdout.splitlines()]
                    )
                if "csv" in entry:
                    rows = csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff")))
                    self.assert_holds(entry["csv"], list(rows))
                if "text" in entry:
                    self.assertEqual(result.stdout, entry["text"])

    def test_each_option_is_still_offered(self):
        for line in (FROZEN / "v3/options.txt").read_text().splitlines():
            command, *options = line.split()
            offered = self.make24(command, "--help").stdout.replace(",", " ").split()
            self.assertLessEqual(set(options), set(offered), command)
