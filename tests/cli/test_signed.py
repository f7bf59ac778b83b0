"""Negative cards, Krypto and Make 10, from the deal to the mark."""

import csv
import io
import subprocess
import unittest

from harness import PROGRAM, CliTest


class Signed(CliTest):
    def test_negative_cards_need_no_double_dash(self):
        (row,) = self.rows("solve", -3, 4, "-K", 10, "--target", -24)
        self.assertEqual((row["cards"], row["target"]), ([-3, 4, -13, 10], -24))
        self.assertEqual(self.make24("solve", -3, -8).stdout, "(-3)*(-8)\n")
        self.assertEqual(self.rows("solve", "--red-negative", "♥3", "♦8")[0]["cards"], [-3, -8])
        self.assertIn("no option -a", self.refusal("solve", 3, 8, "-a"))

    def test_contradictions_are_refused_with_the_reason(self):
        for arguments, reason in (
            ("solve -3 8 --no-negatives", "-3 is one"),
            ("solve 3 8 --countdown --target -5", "-5 is one"),
            ("hint -3 8/3 --no-negatives", "-3 is one"),
            ("reach 3 8 --from -2 --no-negatives", "-2 is one"),
            ("deal --lowest -4 --no-negatives", "-4 is one"),
            ("deal --preset school --red-negative", "Red cards cannot be negative"),
            ("deal --red-negative --lowest -4", "the colour gives the sign"),
            ("deal --preset krypto --highest 9", "does not go with"),
            ("play --terminal --preset krypto --target 10", "--target does not go with"),
            ("play --terminal --preset krypto --red-negative", "does not go with --preset krypto"),
            ("play --terminal --red-negative --no-negatives", "Red cards cannot be negative"),
        ):
            with self.subTest(arguments):
                self.assertIn(reason, self.refusal(*arguments.split()))
        hands = self.file("hands.txt", "3 8\n-3 -8\n")
        rows = self.rows("solve", "--file", hands, "--no-negatives", exit=2)
        self.assertEqual(["error" in row for row in rows], [False, True])

    def test_reach_goes_below_zero(self):
        self.assertIn("\n-9..-7 -4\n", self.make24("reach", -2, 3, "--from", -9, "--to", -4).stdout)

    def test_a_deal_is_read_back_in_every_format(self):
        deal = (
            "deal",
            "--lowest",
            -9,
            "--size",
            "2-4",
            "--targets",
            "-9-9",
            "--count",
            60,
            "--seed",
            3,
        )
        dealt = [(row["cards"], row["target"]) for row in self.rows(*deal)]
        for form in ([], ["--csv"], ["--json"]):
            rows = self.rows("solve", "--file", self.file("deal", self.make24(*deal, *form).stdout))
            self.assertEqual([(row["cards"], row["target"]) for row in rows], dealt)
            self.assertTrue(all(row["solvable"] for row in rows))

    def test_each_preset_is_played_and_stored(self):
        for preset in ("signed", "krypto", "make10"):
            first = self.make24(
                "play", "--terminal", "--preset", preset, "--seed", 1, stdin="give up\nquit\n"
            )
            self.assertIn("Make", first.stdout)
        self.assertEqual(len(self.make24("stats", "--csv").stdout.splitlines()), 4)

    @unittest.skipUnless(PROGRAM.with_name("make24-worksheet").exists(), "built without PDF")
    def test_a_sheet_shows_signs_and_its_table_is_marked(self):
        for preset in ("signed", "krypto", "make10"):
            options = ("--preset", preset, "--count", 6, "--seed", 5, "--table", "table.csv")
            hands = self.rows("worksheet", "-o", "sheet.pdf", *options)
            text = subprocess.check_output(
                ["pdftotext", "-l", "1", self.folder / "sheet.pdf", "-"], text=True
            )
            for card in {card for hand in hands for card in hand["cards"] if card < 0}:
                self.assertIn(f"−{-card}", text)

            rules, header, *_ = csv.reader(
                io.StringIO((self.folder / "table.csv").read_text("utf-8-sig"))
            )
            answers = [
                self.rows("solve", *hand["cards"], "--target", hand["target"], "--all")[0][
                    "solutions"
                ][0]
                for hand in hands
            ]
            with (self.folder / "table.csv").open("w", newline="") as table:
                before = ["Ann" if title == "name" else "" for title in header[: -len(hands)]]
                csv.writer(table).writerows([rules, header, before + answers])
            (ann,) = self.rows("mark", "table.csv")
            self.assertEqual((ann["correct"], ann["wrong"]), (6, 0), preset)
