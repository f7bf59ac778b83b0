"""check, explain and judge."""

import csv
import io
import json

from harness import ROOT, CliTest

SAMPLES = ROOT / "docs/samples"


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


class Check(CliTest):
    def test_one_answer(self):
        self.assertEqual(
            self.rows("check", "--cards", "3 8", "8", "÷", "3", exit=1),
            [
                {
                    "cards": [3, 8],
                    "target": 24,
                    "answer": "8 ÷ 3",
                    "correct": False,
                    "verdict": "wrong_value",
                    "value": "8/3",
                    "message": "That comes to 8/3, not 24.",
                    "expression": "8/3",
                }
            ],
        )
        self.assertEqual(
            self.rows("check", "--cards", "4 6", "", exit=1)[0]["verdict"], "no_answer"
        )
        self.assertIsNone(self.rows("check", "--cards", "1 1", "none")[0]["value"])
        self.assertTrue(
            self.make24("check", "--cards", "4 6", "(4*6", exit=1).stdout.endswith("  (4*6\n  ^\n")
        )

    def test_the_rules_apply(self):
        self.make24("check", "--cards", "K 4", "--faces", "10", "--target", "40", "K*4")
        self.make24("check", "--cards", "3 3 8 8", "--whole", "8/(3-8/3)", exit=1)
        self.make24("check", "--cards", "3 3 8 8", "--whole", "none")

    def test_it_needs_cards_and_an_answer_or_a_file(self):
        for arguments in (
            [],
            ["4*6"],
            ["--cards", "4 6"],
            ["--cards", "4 6", "--file", "-"],
            ["--file", "-", "4*6"],
        ):
            self.assertIn("--file", self.refusal("check", *arguments))

    def test_a_file_gets_verdicts_and_a_summary(self):
        result = self.make24("check", "--file", SAMPLES / "responses.jsonl", "--extract")
        verdicts = [line.split("\t")[3] for line in result.stdout.splitlines()]
        self.assertEqual(verdicts, ["correct", "breaks_rule", "wrong_cards", "correct", "correct"])
        self.assertRegex(
            result.stderr, r"3 of 5 correct: accuracy 60.0%\n +correct +3\n +wrong_cards +1\n"
        )

    def test_the_id_comes_back_unchanged(self):
        ids = ["007", 7, 10**30, -1.5, None, True, [3, "a\n"], {"run": [1, {}], "n": 2}, "甲\x1b"]
        for rest in ({"cards": "4 6", "answer": "4*6"}, {"cards": "?", "answer": ""}, {}):
            lines = "".join(json.dumps({"id": each} | rest) + "\n" for each in ids)
            rows = self.rows(
                "check", "--file", "-", stdin=lines, exit=0 if rest.get("answer") else 2
            )
            self.assertEqual([row["id"] for row in rows], ids)
        self.assertEqual(
            self.rows("check", "--file", "-", stdin="ID,cards,answer\n007,4 6,")[0]["id"], "007"
        )

    def test_csv_is_safe_in_a_spreadsheet_and_reads_back(self):
        source = "id,cards,answer\n=1,4 28,-4+28\n2,8 3,8/3\n"
        text = self.make24("check", "--file", "-", "--csv", stdin=source).stdout
        self.assertTrue(text.startswith("\ufeff"))
        self.assertEqual(
            [(row["id"], row["answer"]) for row in csv_rows(text)],
            [("'=1", "'-4+28"), ("2", "'8/3")],
        )
        self.assertEqual(
            self.rows("check", "--file", "-", stdin=text),
            self.rows("check", "--file", "-", stdin=source),
        )

    def test_steps_markers_and_wider_limits(self):
        response = "4*5 = 20 (left: 6 10 20)\n20*6 = 120\n120/10 = 24\nAnswer: 4*5*6/10"
        row = self.rows("check", "--cards", "4 5 6 10", "--extract", "--steps", response, exit=1)[0]
        self.assertEqual((row["found_in"], row["expression"]), ("label", "4*5*6/10"))
        self.assertEqual(
            [(step["legal"], step["alive"], step["fault"]) for step in row["steps"]],
            [(True, True, None), (True, False, None), (False, False, "wrong_step")],
        )
        row = self.rows("check", "--cards", "4 6", "--require", "tag", "Answer: 4*6", exit=1)[0]
        self.assertEqual((row["verdict"], row["found_in"]), ("no_answer", None))
        self.make24("check", "--cards", "4 30 9", "--target", "-17", "4+9-30")
        self.make24("check", "--cards", "1 " * 100, "--target=100", "+".join("1" * 100))
        self.assertIn("up to 10", self.make24("check", "--cards", "1 " * 11, "none", exit=3).stderr)
        self.assertIn("--target", self.refusal("check", "--cards", "4 6", "--target=", "4*6"))

    def test_samples_get_pass_at_k_and_steps_their_first_faults(self):
        log = [
            {"cards": [1, 2, 3, 4], "response": ["1*2*3*4", "1+2=4, 4*3=12", "1+2+3+4", "none"]},
            {"cards": [1] * 11, "response": ["none", "1+1"]},
        ]
        lines = "".join(json.dumps(row) + "\n" for row in log)
        result = self.make24("check", "--file", "-", "--steps", "--json", stdin=lines, exit=3)
        rows = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual([row["sample"] for row in rows], [0, 1, 2, 3, 0, 1])
        self.assertTrue(rows[4]["gave_up"])
        self.assertRegex(result.stderr, r"pass@1 +12.5%\n +pass@2 +25.0%\n +pass@4 +50.0%")
        self.assertRegex(result.stderr, r"step 1 +step 3\n +dead_end +0 +1\n +wrong_step +1 +0")
        table = self.make24("check", "--file", "-", "--steps", "--csv", stdin=lines, exit=3).stdout
        self.assertEqual(
            [(row["first_fault"], row["first_fault_step"]) for row in csv_rows(table)][:5],
            [("", ""), ("wrong_step", "1"), ("dead_end", "3"), ("", ""), ("", "")],
        )


class Explain(CliTest):
    def test_a_row_for_each_action(self):
        rows = self.rows("explain", "(1+2)*K")
        self.assertEqual(
            [row["operands"][-1] for row in rows if row["action"] == "reduce"], ["3", "39"]
        )
        self.assertEqual(
            rows[0],
            {"action": "push_operator", "token": "(", "operators": [";", "("], "operands": []},
        )
        self.assertEqual(len(self.make24("explain", "(1+2)*K").stdout.splitlines()), len(rows) + 1)

    def test_the_deepest_expression_needs_little_memory(self):
        deepest = "(" * 2046 + "24" + ")" * 2046
        for form in ([], ["--json"]):
            result = self.make24("explain", deepest, *form, memory_mb=128)
            self.assertIn("24", result.stdout.splitlines()[-1])

    def test_what_has_no_value_is_refused(self):
        self.assertIn("divides by zero", self.refusal("explain", "1/(2-2)"))
        self.assertIn("no expression", self.refusal("explain"))
        self.assertIn("leading sign", self.refusal("explain", "-(4+10)"))


class Judge(CliTest):
    def test_hands_are_split_by_any_white_space(self):
        for text in ("2\n1 5 5 5\n1 1 1 1\n", "\ufeff 2 1\t5\r\n\r\n5　5 1 1 1 1"):
            self.assertEqual(self.make24("judge", stdin=text).stdout, "(5*(5-(1/5)))\nNone\n")
        self.assertEqual(self.make24("judge", stdin="1 a 5 5 5").stdout, "(5*(5-(1/5)))\n")
        self.assertEqual(self.make24("judge", stdin="0").stdout, "")

    def test_bad_input_names_its_line_after_the_hands_before_it(self):
        for rest, line in (
            ("", 2),
            ("1 2\n", 3),
            ("\n1 x 3 4\n", 4),
            ("1 2 3 -4", 3),
            ("1 2 3 1000001", 3),
        ):
            result = self.make24("judge", stdin="2\n1 5 5 5\n" + rest, exit=2)
            self.assertEqual(result.stdout, "(5*(5-(1/5)))\n")
            self.assertIn(f"Line {line}:", result.stderr)
        for text in ("", "two", "-1", "9" * 30):
            self.assertIn("Line 1:", self.refusal("judge", stdin=text))
