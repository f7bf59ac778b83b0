"""The commands deal, rate and hint."""

import csv
import io

from harness import CliTest


def hands(rows):
    return [tuple(sorted(row["cards"])) for row in rows]


class Deal(CliTest):
    def test_a_seed_repeats_the_deal(self):
        deal = ("deal", "--count", 20)
        self.assertEqual(self.rows(*deal, "--seed", 7), self.rows(*deal, "--seed", 7))
        self.assertNotEqual(self.rows(*deal), self.rows(*deal))

    def test_rate_confirms_the_level_and_target(self):
        dealt = self.make24(
            "deal", "--count", 15, "--level", "hard", "--size", 5, "--target", 36
        ).stdout
        rated = self.rows("rate", "--file", "-", stdin=dealt)
        self.assertEqual([(row["level"], row["target"]) for row in rated], [("hard", 36)] * 15)

    def test_every_lists_all_hands_in_order(self):
        rows = self.rows("deal", "--every")
        self.assertEqual(
            rows[0], {"cards": [1, 1, 1, 1], "target": 24, "solvable": False, "level": None}
        )
        self.assertEqual(hands(rows), sorted(set(hands(rows))))
        self.assertEqual((len(rows), sum(row["solvable"] for row in rows)), (1820, 1362))
        self.assertEqual(len(self.rows("deal", "--every", "--highest", 10, "--impossible", 0)), 566)
        self.assertIn("--count", self.refusal("deal", "--every", "--count", 5))
        self.assertIn("10000000", self.refusal("deal", "--every", "--highest", 1000))

    def test_solutions_pass_the_check(self):
        dealt = self.make24(
            "deal", "--count", 30, "--impossible", 0.2, "--solutions", "--csv"
        ).stdout
        verdicts = self.rows("check", "--file", self.file("set.csv", dealt))
        self.assertEqual([row["verdict"] for row in verdicts], ["correct"] * 30)

    def test_exclude_reads_every_format_that_deal_writes(self):
        deal = ("deal", "--highest", 10, "--count", 300, "--seed", 1)
        taken = set(hands(self.rows(*deal)))
        for form in ([], ["--solutions"], ["--json", "--solutions"], ["--csv"]):
            test_set = self.file("test-set", self.make24(*deal, *form).stdout)
            rest = self.rows("deal", "--highest", 10, "--count", 266, "--exclude", test_set)
            self.assertEqual(len(taken | set(hands(rest))), 566, form)

    def test_traces_are_paid_in_each_format_and_language(self):
        deal = ("deal", "--count", 20, "--seed", 7, "--impossible", 0.2, "--max-lines", 50)
        for search, *form in (
            ["direct", "--json"],
            ["dfs", "--csv"],
            ["bfs", "--json", "--lang=zh"],
        ):
            dealt = self.make24(*deal, "--trace", search, *form).stdout
            self.assertEqual(dealt, self.make24(*deal, "--trace", search, *form).stdout)
            self.assertEqual("剩下" in dealt, "--lang=zh" in form)
            log = ("--file", self.file("traces", dealt), "--answer-column", "trace")
            verdicts = [row["verdict"] for row in self.rows("check", *log, "--extract")]
            self.assertEqual(verdicts, ["correct"] * 20)

    def test_a_trace_changes_no_hand_and_its_faults_are_named(self):
        deal = ("deal", "--count", 5, "--seed", 7)
        self.assertEqual(hands(self.rows(*deal, "--trace", "dfs")), hands(self.rows(*deal)))
        every = ("deal", "--every", "--highest", 3, "--trace", "dfs")
        self.assertNotEqual(self.rows(*every, "--seed", 1), self.rows(*every, "--seed", 2))
        self.assertIn("--trace", self.refusal("deal", "--max-lines", 9))
        self.assertIn("4 lines", self.refusal("deal", "--trace", "dfs", "--max-lines", 3))

    def test_a_bad_row_to_exclude_stops_the_deal(self):
        result = self.make24(
            "deal", "--exclude", self.file("bad.txt", "1 2 3 4\n1 2 ? 4\n"), exit=2
        )
        self.assertEqual(result.stdout, "")
        self.assertIn("Line 2", result.stderr)

    def test_countdown_games_pass_the_check(self):
        deal = ("deal", "--countdown", "--large", 3, "--count", 12)
        for row in self.rows(*deal):
            self.assertEqual([card > 10 for card in row["cards"]], [True] * 3 + [False] * 3)
        dealt = self.make24(*deal, "--solutions", "--csv").stdout
        verdicts = self.rows("check", "--countdown", "--file", self.file("games.csv", dealt))
        self.assertEqual([row["verdict"] for row in verdicts], ["correct"] * 12)
        self.assertEqual(self.rows("deal", "--countdown", "--target", 500)[0]["target"], 500)

    def test_targets_from_a_range(self):
        dealt = self.make24("deal", "--targets", "23-25", "--count", 60, "--seed", 1).stdout
        solved = self.rows("solve", "--file", "-", stdin=dealt)
        self.assertEqual({row["target"] for row in solved}, {23, 24, 25})
        self.assertTrue(all(row["solvable"] for row in solved))

    def test_options_that_do_not_fit_are_refused(self):
        self.assertIn("--countdown", self.refusal("deal", "--large", 2))
        self.assertIn("--size", self.refusal("deal", "--countdown", "--size", 4))
        self.assertIn("--target", self.refusal("deal", "--targets", "1-9", "--target", 5))
        for text in ("9-1", "-5--6", "1-", "a-b", "1-2-3", "1-9999999999"):
            self.assertIn("10-100", self.refusal("deal", f"--targets={text}"))

    def test_a_hopeless_deal_ends_with_the_reason(self):
        self.assertIn("122", self.refusal("deal", "--size", 10, "--ops", "+-", "--target", 999))
        self.assertIn("lower highest card", self.refusal("deal", "--every", "--highest", 200))

    def test_too_few_hands_are_counted_before_any_is_printed(self):
        result = self.make24("deal", "--count", 5000, exit=2)
        self.assertEqual(result.stdout, "")
        self.assertIn("1362", result.stderr)


class Rate(CliTest):
    def test_one_hand(self):
        self.assertIn("expert: needs a fraction", self.make24("rate", 3, 3, 8, 8).stdout)
        self.assertIn("要用到分数", self.make24("rate", "--lang", "zh", 3, 3, 8, 8).stdout)
        [row] = self.rows("rate", 1, 1, 1, 1, exit=1)
        self.assertEqual((row["solvable"], row["difficulty"], row["level"]), (False, None, None))
        self.assertIn("3 3 8 8", self.refusal("rate", 3388))

    def test_a_file_keeps_a_row_for_each_row(self):
        path = self.file("hands.txt", "6 6 6 6\n1 2 ? 4\n1 1 1 1\n2 3 5 7 = 100\n")
        rows = self.rows("rate", "--file", path, exit=2)
        self.assertEqual([row.get("level") for row in rows[:3]], ["easy", None, None])
        self.assertEqual((rows[1]["line"], rows[3]["target"]), (2, 100))
        table = list(
            csv.reader(io.StringIO(self.make24("rate", "--file", path, "--csv", exit=2).stdout))
        )
        self.assertEqual([len(row) for row in table], [7] * 5)

    def test_giving_up_is_not_impossible(self):
        hand = "2 3 4 5 6 7 8 10 11 13 --target 999983 --timeout 0.001".split()
        self.assertIsNone(self.rows("rate", *hand, exit=3)[0]["solvable"])
        self.assertIsNone(self.rows("hint", *hand, exit=3)[0]["possible"])


class Hint(CliTest):
    def test_fractions(self):
        [hint] = self.rows("hint", 3, 8, "8/3")
        self.assertEqual(hint["next"], {"left": "3", "op": "-", "right": "8/3", "value": "1/3"})
        self.assertEqual((hint["possible"], len(hint["hints"])), (True, 3))

    def test_negative_numbers_letters_and_rules(self):
        self.assertEqual(self.rows("hint", -3, "−8")[0]["next"]["op"], "*")
        self.assertEqual(self.rows("hint", "q,1/2")[0]["next"]["op"], "/")
        self.assertIsNone(self.rows("hint", 3, 3, 8, 8, "--whole", exit=1)[0]["next"])
        self.assertTrue(self.rows("hint", 120, "--target", 120)[0]["possible"])

    def test_digits_that_run_together_are_the_last_number_on_the_table(self):
        self.assertFalse(self.rows("hint", 576, exit=1)[0]["possible"])
        self.assertIn("3 3 8 8", self.make24("hint", 3388, exit=1).stderr)

    def test_the_strategy_and_spare_cards(self):
        self.assertEqual(self.rows("hint", 1, 2, 8)[0]["strategy"], "three_eights")
        [hint] = self.rows("hint", 25, 4, 7, 9, "--countdown", "--target", 100)
        self.assertEqual(hint["next"], {"left": "25", "op": "*", "right": "4", "value": "100"})

    def test_bad_input(self):
        self.assertIn("“1/0”", self.refusal("hint", 3, "1/0"))
        self.assertIn("not 11", self.refusal("hint", *range(11)))
        self.assertIn("not 0", self.refusal("hint"))
        self.assertIn("64", self.refusal("hint", 1, "9" * 100))
