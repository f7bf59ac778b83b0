"""The worksheet command, read back through poppler."""

import resource
import shutil
import subprocess
import unittest

from harness import PROGRAM, CliTest


@unittest.skipUnless(PROGRAM.with_name("make24-worksheet").exists(), "built without Qt")
class Worksheet(CliTest):
    def pages(self, *options):
        self.warnings = self.make24("worksheet", "-o", "sheet.pdf", *options).stderr
        text = subprocess.check_output(["pdftotext", "-layout", self.folder / "sheet.pdf", "-"], text=True)
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def test_versions_come_first_and_the_key_last(self):
        first, second, key = self.pages("--versions", 2, "--seed", 7, "--title", "<b>Quiz</b>")
        for words in ("<b>Quiz</b>", "Version A", "Name", "Date", "to make 24", "seed 7"):
            self.assertIn(words, first)
        self.assertIn("Version B", second)
        self.assertNotIn("Answer key", first + second)
        self.assertEqual((key.count("Answer key"), key.count("= 24")), (1, 20))

    def test_chinese_text_comes_back(self):
        pages = self.pages("--lang", "zh", "--count", 30, "--title", "三年级一班口算")
        self.assertEqual(["答案" in page for page in pages], [False] * 3 + [True] * 2)
        for words in ("三年级一班口算", "姓名", "日期", "每张牌都要用，且只用一次"):
            self.assertIn(words, pages[0])

    def test_paper(self):
        for paper, size in (("a4", "595 x 842"), ("letter", "612 x 792")):
            self.pages("--paper", paper)
            self.assertIn(size, subprocess.check_output(["pdfinfo", self.folder / "sheet.pdf"], text=True))

    def test_own_hands(self):
        sheet, key = self.pages("--file", self.file("own.txt", "3 3 8 8\n1 1 1 1\n"))
        self.assertIn("1 1 1 1 can't make 24", self.warnings)
        self.assertIn("may be impossible", sheet)
        self.assertIn("8 ÷ (3 − 8 ÷ 3) = 24", key)
        self.assertIn("No solution", key)

    def test_bad_requests_write_nothing(self):
        sheet = ("worksheet", "-o", "sheet.pdf")
        self.assertIn("-o", self.refusal("worksheet"))
        self.assertIn("1362", self.refusal(*sheet, "--count", 1500))
        self.assertIn("Line 2", self.refusal(*sheet, "--file", self.file("own.txt", "1 2 3 4\n1 2 ? 4\n")))
        self.assertIn("--level", self.refusal(*sheet, "--file", "own.txt", "--level", "easy"))
        self.assertIn("would replace", self.refusal("worksheet", "--file", "own.txt", "-o", "./own.txt"))
        self.assertFalse((self.folder / "sheet.pdf").exists())

    def test_a_missing_font_is_an_error(self):
        earlier = self.file("sheet.pdf", "earlier")
        fonts = "<fontconfig>{}<cachedir>{}</cachedir></fontconfig>"
        for folder in ("<dir>/usr/share/fonts/truetype/quicksand</dir>", ""):
            settings = self.file("fonts.conf", fonts.format(folder, self.folder / "cache"))
            result = self.make24(
                "worksheet", "-o", earlier, "--lang", "zh", env={"FONTCONFIG_FILE": str(settings)}, exit=3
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
        options = {"cwd": self.folder, "env": self.environment, "capture_output": True, "text": True}
        alone = subprocess.run(command, **options)
        self.assertEqual(alone.returncode, 3)
        self.assertIn("without Qt", alone.stderr)

        (self.folder / "libexec/make24").mkdir(parents=True)
        self.file("libexec/make24/make24-worksheet", '#!/bin/sh\necho "$1"\n').chmod(0o755)
        self.assertEqual(subprocess.run(command, **options).stdout, "sheet.pdf\n")
