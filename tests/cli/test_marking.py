"""`mark` from outside. tests/school/marking has the layouts."""

import csv

from harness import ROOT, CliTest

SAMPLES = ROOT / "docs/samples"


class Mark(CliTest):
    def csv_rows(self, *arguments):
        text = self.make24(*arguments, "--csv").stdout.removeprefix("\ufeff")
        return list(csv.DictReader(text.splitlines()))

    def test_a_pupil_a_line_with_the_reasons(self):
        rows = self.rows("mark", SAMPLES / "class.zh.csv")
        keys = ("rank", "name", "correct", "repeated", "wrong", "score")
        self.assertEqual(
            [tuple(row[key] for key in keys) for row in rows],
            [(1, "丙", 3, 0, 0, 3), (2, "甲", 3, 1, 0, 2), (3, "乙", 1, 0, 2, -1)],
        )
        self.assertEqual(
            [[(miss["line"], miss["verdict"]) for miss in row["misses"]] for row in rows],
            [[], [(4, "repeated")], [(7, "wrong_value"), (8, "wrong_cards")]],
        )
        lenient = self.csv_rows("mark", SAMPLES / "class.csv", "--no-penalty")
        self.assertEqual([row["score"] for row in lenient], ["3", "1", "3"])

    def test_a_bad_row_is_reported_and_the_rest_are_marked(self):
        rows = self.rows("mark", "-", stdin="name,cards,answer\n甲,4 ?,4*6\n甲,4 6,4*6\n", exit=2)
        self.assertEqual((rows[0]["score"], rows[1]["line"]), (1, 2))

    def test_names_and_answers_cannot_drive_the_terminal(self):
        for form in ([], ["--csv"], ["--json"]):
            result = self.make24(
                "mark", "-", *form, stdin="name,cards,answer\n\x1b[2J甲,4 6,\x9b4\x07\n"
            )
            self.assertNotRegex(result.stdout, "[\x1b\x9b\x07]")

    def test_the_sample_forms_agree_by_pupil_and_by_hand(self):
        for sample in ("form.csv", "form.zh.csv"):
            pupils = self.rows("mark", SAMPLES / sample)
            self.assertEqual([row["score"] for row in pupils], [4, 2, 0, -3])
            self.assertEqual([row["number"] for row in pupils], ["1", "3", "2", "4"])
            hands = self.rows("mark", SAMPLES / sample, "--by-hand")
            self.assertEqual(
                [(row["cards"], row["answered"], row["solved"]) for row in hands],
                [([1, 2, 3, 4], 4, 3), ([2, 3, 5, 12], 3, 2), ([3, 3, 8, 8], 3, 1)],
            )
            self.assertEqual(
                (hands[2]["mistake"]["verdict"], hands[2]["mistake"]["pupils"]), ("wrong_cards", 2)
            )

    def test_numbered_questions_need_their_hands(self):
        table = "name,Q1,Q2\nA,4*6,3+8\n"
        self.assertIn("--hands", self.refusal("mark", "-", stdin=table))
        hands = self.file("hands.txt", "4 6\n3 8 = 11\n")
        self.assertEqual(self.rows("mark", "-", "--hands", hands, stdin=table)[0]["score"], 2)
        self.assertIn("Line 2", self.refusal("mark", "-", "--hands", self.file("bad", "4 6\n3 ?")))

    def test_each_doubt_is_refused_with_its_remedy(self):
        table = "name,4 6,Extra\nOpção,4×6,3*8\n".encode("cp1252")
        self.assertRegex(self.refusal("mark", "-", stdin=table), "Line 2.*--encoding")
        named = ("mark", "-", "--encoding", "windows-1252")
        self.assertRegex(self.refusal(*named, stdin=table), "“Extra”.*--ignore-column 3")
        (pupil,) = self.rows(*named, "--ignore-column", "3", stdin=table)
        self.assertEqual((pupil["name"], pupil["score"]), ("Opção", 1))
