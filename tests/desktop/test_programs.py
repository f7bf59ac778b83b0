"""The window as a program of its own, on a real X server, and its translation."""

import os
import re
import shutil
import subprocess
import time
import xml.etree.ElementTree as xml

from harness import PATIENCE, ROOT, CliTest


class WindowTest(CliTest):
    def setUp(self):
        super().setUp()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.addCleanup(server.terminate)
        self.display = {
            "DISPLAY": ":" + server.stdout.readline().decode().strip(),
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CACHE_HOME": str(self.folder),
            "QT_QPA_PLATFORM": "xcb",
            "ASAN_OPTIONS": "detect_leaks=0",  # The graphics drivers keep memory to the end.
        }

    def xdotool(self, *arguments):
        environment = self.environment | self.display
        return subprocess.check_output(["xdotool", *arguments], env=environment, timeout=PATIENCE, text=True)

    def open_window(self, *arguments):
        game = self.start(*arguments, env=self.display)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "24").split()[0]
        self.xdotool("windowfocus", "--sync", window)
        return game, window

    def rounds(self):
        return self.rows("stats")[0]["rounds"]

    def give_up_until(self, rounds):
        """Enter starts the game or deals again, and G gives up."""
        deadline = time.monotonic() + PATIENCE
        while self.rounds() < rounds:
            self.assertLess(time.monotonic(), deadline)
            self.xdotool("key", "Return", "g")

    def test_the_window_and_the_terminal_share_a_new_history_that_survives_a_kill(self):
        game, _ = self.open_window()
        terminal = self.start("play", "--terminal")
        terminal.stdin.write(b"set 1 2 3 4\n1*2*3*4\n" * 30)
        terminal.stdin.flush()
        self.give_up_until(33)
        self.assertEqual(terminal.communicate(timeout=PATIENCE)[1], b"")
        game.kill()
        self.assertNotIn(b"qrc:", game.communicate(timeout=PATIENCE)[1])
        stats = self.rows("stats")[0]
        self.assertEqual(stats["won"], 30)
        self.assertGreaterEqual(stats["gave_up"], 3)

    def test_a_display_that_cannot_be_used_gets_advice(self):
        self.display["QT_QPA_PLATFORM"] = "missing"
        self.assertIn("--terminal", self.make24(env=self.display, exit=3).stderr)

    def test_the_locale_chooses_the_language(self):
        self.display["LANGUAGE"] = "zh_CN"
        _, window = self.open_window()
        self.assertEqual(self.xdotool("getwindowname", window).strip(), "算24点")


class TranslationTest(CliTest):
    def test_every_string_has_a_translation_with_the_same_blanks(self):
        fresh = shutil.copy(ROOT / "apps/desktop/chinese.ts", self.folder)
        subprocess.run([os.environ["LUPDATE"], "-silent", ROOT / "apps/desktop/qml", "-ts", fresh], check=True)
        messages = list(xml.parse(fresh).iter("message"))
        self.assertGreater(len(messages), 100)
        for message in messages:
            source, translation = message.find("source").text, message.find("translation")
            with self.subTest(source):
                self.assertEqual(translation.attrib, {}, "unfinished or no longer used")
                self.assertNotEqual(translation.text, source)
                self.assertCountEqual(re.findall(r"%\d", translation.text), re.findall(r"%\d", source))
