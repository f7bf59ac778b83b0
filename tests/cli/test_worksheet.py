"""The worksheet command, read back through poppler."""

import os
import resource
import shutil
import signal
import subprocess
import unittest
import zipfile
from xml.etree import ElementTree

from harness import PATIENCE, PROGRAM, CliTest


@unittest.skipUnless(PROGRAM.with_name("make24-worksheet").exists(), "built without PDF")
class Worksheet(CliTest):
    def pages(self, *options):
        self.warnings = self.make24("worksheet", "-o", "sheet.pdf", *options).stderr
        text = subprocess.check_output(
            ["pdftotext", "-layout", self.folder / "sheet.pdf", "-"], text=True
        )
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def test_a_class_list_gives_each_pupil_a_sheet_and_a_row(self):
        (self.folder / "names.txt").write_text("1. Ann\n2. 王小明\n3. Bo\n", "utf-16")
        *sheets, _ = self.pages("--names", "names.txt", "--versions", 2, "--table", "table.csv")
        for sheet, name, version in zip(sheets, ("Ann", "王小明", "Bo"), "ABA", strict=True):
            self.assertIn(name, sheet)
            self.assertIn(f"Version {version}", sheet)
        self.assertEqual([row["number"] for row in self.rows("mark", "table.csv")], ["1", "3", "2"])

    def test_versions_come_first_and_the_key_last(self):
        first, second, key = self.pages("--versions", 2, "--seed", 7, "--title", "<b>Quiz</b>")
        for words in (
            "<b>Quiz</b>",
            "Version A",
            "Name",
            "Class",
            "Number",
            "Date",
            "to make 24",
            "seed 7",
        ):
            self.assertIn(words, first)
        self.assertIn("Version B", second)
        self.assertNotIn("Answer key", first + second)
        self.assertEqual((key.count("Answer key"), key.count("= 24")), (1, 20))

    def test_chinese_text_comes_back(self):
        pages = self.pages("--lang", "zh", "--count", 30, "--title", "三年级一班口算")
        self.assertEqual(["答案" in page for page in pages], [False] * 3 + [True] * 2)
        for words in (
            "三年级一班口算",
            "姓名",
            "班级",
            "学号",
            "日期",
            "卷号",
            "每张牌都要用，且只用一次",
        ):
            self.assertIn(words, pages[0])

    def test_paper(self):
        for paper, size in (("a4", "595 x 842"), ("letter", "612 x 792")):
            self.pages("--paper", paper)
            self.assertIn(
                size, subprocess.check_output(["pdfinfo", self.folder / "sheet.pdf"], text=True)
            )

    def test_own_hands(self):
        sheet, key = self.pages("--file", self.file("own.txt", "3 3 8 8\n1 1 1 1\n"))
        self.assertIn("1 1 1 1 can't make 24", self.warnings)
        self.assertIn("may be impossible", sheet)
        self.assertIn("8 ÷ (3 − 8 ÷ 3) = 24", key)
        self.assertIn("No solution", key)

    def test_layouts_fill_one_page_unless_a_count_is_given(self):
        for layout, count in (("cards", 10), ("steps", 6), ("numbers", 30)):
            sheet, key = self.pages("--layout", layout)
            self.assertEqual(sheet.count("= 24"), count)
            self.assertIn("Answer key", key)

    def test_a_strategy_countdown_and_a_range_of_targets(self):
        self.assertIn("See an 8?", self.pages("--strategy", "three_eights")[0])
        sheet, _ = self.pages("--countdown", "--large", 4, "--count", 2)
        for words in ("Countdown", "leave it out", "fraction", "below zero", "100"):
            self.assertIn(words, sheet)
        self.assertIn("after each = sign", self.pages("--targets", "30-90", "--seed", 1)[0])

    def test_the_table_is_marked_as_it_is(self):
        self.pages(
            "--file", self.file("own.txt", "4 6 1\n2 5 1\n"), "--target", 10, "--table", "t.csv"
        )
        self.assertEqual(len(self.rows("mark", "t.csv", "--by-hand")), 2)
        with open(self.folder / "t.csv", "a") as table:
            table.write("3B,1,Ann,4*6*1,\n3B,2,Bo,(4+6)*1,(4+6)*1\n")
        hands = self.rows("mark", "t.csv", "--by-hand")
        self.assertEqual({hand["target"] for hand in hands}, {10})
        self.assertEqual(sum(hand["solved"] for hand in hands), 1)

    def test_a_table_named_xlsx_is_a_workbook(self):
        self.make24("worksheet", "-o", "sheet.pdf", "--count", 3, "--table", "t.XLSX")
        with zipfile.ZipFile(self.folder / "t.XLSX") as workbook:
            for part in workbook.namelist():
                ElementTree.fromstring(workbook.read(part))
        self.assertEqual(self.make24("mark", "t.XLSX", "--by-hand", "--json").stdout.count("\n"), 3)

    def test_slow_work_speaks_up_and_ends_at_ctrl_c(self):
        slow = ("--size", 10, "--highest", 1000000, "--count", 200, "--seed", 1)
        process = self.start("worksheet", "-o", "sheet.pdf", *slow)
        self.assertIn(b"Ctrl-C stops", process.stderr.readline())
        process.send_signal(signal.SIGINT)
        self.assertIn(b"interrupted", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual((process.returncode, list(self.folder.glob("*.pdf"))), (3, []))

    def test_the_hands_of_one_sheet_can_be_left_out_of_the_next(self):
        sheet = ("worksheet", "-o", "sheet.pdf", "--seed", 1)
        self.file("done.jsonl", self.make24(*sheet, "--json").stdout)
        first, second = self.rows(*sheet), self.rows(*sheet, "--exclude", "done.jsonl")
        self.assertEqual([row["question"] for row in second], list(range(1, 11)))
        self.assertEqual(len({tuple(sorted(row["cards"])) for row in first + second}), 20)

    def test_a_dash_is_standard_output(self):
        pdf, error = self.start("worksheet", "-o", "-").communicate()
        self.assertEqual((pdf[:5], pdf[-6:]), (b"%PDF-", b"%%EOF\n"), error)
        self.assertIn("Q10", self.make24("worksheet", "-osheet.pdf", "--table", "-").stdout)
        self.assertFalse((self.folder / "-").exists())

    def test_the_very_file_that_is_named_is_written(self):
        self.make24("worksheet", "-o", b"\xff.pdf")
        self.assertIn(b"\xff.pdf", os.listdir(bytes(self.folder)))
        (self.folder / "link.pdf").symlink_to("real.pdf")
        self.make24("worksheet", "-o", "link.pdf")
        self.assertTrue((self.folder / "link.pdf").is_symlink())
        self.assertEqual((self.folder / "real.pdf").read_bytes()[:5], b"%PDF-")

    def test_bad_requests_write_nothing(self):
        sheet = ("worksheet", "-o", "sheet.pdf")
        self.assertIn("-o", self.refusal("worksheet"))
        self.assertIn("1362", self.refusal(*sheet, "--count", 1500))
        self.assertIn(
            "Line 2", self.refusal(*sheet, "--file", self.file("own.txt", "1 2 3 4\n1 2 ? 4\n"))
        )
        self.assertIn("--level", self.refusal(*sheet, "--file", "own.txt", "--level", "easy"))
        self.assertIn(
            "would replace", self.refusal("worksheet", "--file", "own.txt", "-o", "./own.txt")
        )
        self.assertIn("2100 hands", self.refusal(*sheet, "--count", 21, "--versions", 100))
        self.assertIn("a file each", self.refusal(*sheet, "--table", "./sheet.pdf"))
        self.assertIn(
            "would replace", self.refusal(*sheet, "--exclude", "own.txt", "--table", "own.txt")
        )
        self.assertIn("--level", self.refusal(*sheet, "--strategy", "sums", "--level", "easy"))
        self.assertFalse((self.folder / "sheet.pdf").exists())

    def test_a_missing_font_is_an_error(self):
        earlier = self.file("sheet.pdf", "earlier")
        fonts = "<fontconfig>{}<cachedir>{}</cachedir></fontconfig>"
        for folder in ("<dir>/usr/share/fonts/truetype/quicksand</dir>", ""):
            settings = self.file("fonts.conf", fonts.format(folder, self.folder / "cache"))
            result = self.make24(
                "worksheet",
                "-o",
                earlier,
                "--lang",
                "zh",
                env={"FONTCONFIG_FILE": str(settings)},
                exit=3,
            )
            self.assertIn("fonts-wqy-microhei", result.stderr)
            self.assertEqual(earlier.read_text(), "earlier")

    def test_a_failed_write_leaves_the_earlier_file(self):
        earlier = self.file("sheet.pdf", "earlier")
        process = self.start("worksheet", "-o", earlier, "--file", "-")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, 4096))
        _, error = process.communicate(b"1 2 3 4\n")
        self.assertEqual((process.returncode, earlier.read_text()), (3, "earlier"), error)
        self.assertEqual([path.name for path in self.folder.glob("sheet*")], ["sheet.pdf"])
        self.assertIn("nowhere", self.make24("worksheet", "-o", "nowhere/sheet.pdf", exit=3).stderr)


class Companion(CliTest):
    def test_it_is_looked_for_in_libexec_and_missed_with_a_message(self):
        (self.folder / "bin").mkdir()
        command = [shutil.copy(PROGRAM, self.folder / "bin"), "worksheet", "-o", "sheet.pdf"]
        options = {
            "cwd": self.folder,
            "env": self.environment,
            "capture_output": True,
            "text": True,
        }
        alone = subprocess.run(command, **options)
        self.assertEqual(alone.returncode, 3)
        self.assertIn("from the browser", alone.stderr)

        (self.folder / "libexec/make24").mkdir(parents=True)
        self.file("libexec/make24/make24-worksheet", '#!/bin/sh\necho "$1"\n').chmod(0o755)
        subprocess.run(command, check=True, **options)
        self.assertEqual((self.folder / "sheet.pdf").read_text(), "Make 24\n")
