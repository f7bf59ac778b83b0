"""make24.exe under Wine. scripts/release/windows.sh runs this, as a user with a Chinese name."""

import json
import os
import pty
import select
import signal
import subprocess
import termios
import urllib.request
from pathlib import Path

import test_compatibility
import test_marking
import test_play
import test_serve
from harness import PATIENCE, CliTest

WIN = "set 1 2 3 4\r\n1×2×3×4\r\n"
CLASS = "姓名,1 2 3 4\r\n王小明,1×2×3×4\r\n"


class Windows(CliTest):
    def test_the_data_is_where_windows_programs_keep_theirs(self):
        self.make24("play", "--terminal", "--player", "小明", stdin=WIN, env={"MAKE24_HOME": ""})
        user = Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])
        self.assertFalse(user.name.isascii())
        self.assertTrue((user / "AppData/Roaming/make24/history.db").exists())
        [stats] = self.rows("stats", "--player", "小明", env={"MAKE24_HOME": ""})
        self.assertEqual(stats["won"], 1)

    def test_a_star_is_no_wildcard(self):
        self.file("416", "")
        self.assertTrue(self.rows("check", "--cards", "4 6", "4*6")[0]["correct"])

    def test_each_encoding_of_the_marking_page_gives_the_same_marks(self):
        for encoding in ("gb18030", "GBK", "Big5", "Shift_JIS", "EUC-KR", "utf-16le", "UTF-32BE"):
            # More than is read at once, so that some characters are cut in two.
            rows = "".join(f"王小明{number},1×2×3×4\r\n" for number in range(4000))
            path = self.file("三班.csv", (CLASS + rows).encode(encoding))
            marks = self.rows("mark", path.name, "--encoding", encoding)
            self.assertEqual({(row["name"][:3], row["score"]) for row in marks}, {("王小明", 1)})
            self.assertEqual(len(marks), 4001)
        for encoding, name in (("Windows-1252", "Renée"), ("cp1251", "Юля"), ("utf-16", "𠮷田")):
            path = self.file("class.csv", f"name,4 6\n{name},4*6".encode(encoding))
            self.assertEqual(self.rows("mark", path, "--encoding", encoding)[0]["name"], name)

    def test_bytes_outside_the_encoding_are_refused(self):
        path = self.file("class.csv", b"name,4 6\n\x81,4*6\n")
        self.assertIn("not text in", self.refusal("mark", path, "--encoding", "gbk"))
        self.assertIn("no encoding", self.refusal("mark", path, "--encoding", "cp99999"))

    def test_worksheets_print_from_the_browser(self):
        self.assertIn("from the browser", self.make24("worksheet", "-o", "a.pdf", exit=3).stderr)

    def test_every_thread_ends_cleanly(self):
        hands = self.make24("deal", "--count", 3000, "--size", 5, "--seed", 1).stdout
        solved = self.rows("solve", "--file", "-", "--all", "--threads", 8, stdin=hands)
        self.assertEqual(sum(row["solvable"] for row in solved), 3000)

    def test_a_double_click_opens_the_browser_and_says_how_to_stop(self):
        opened = self.folder / "opened"
        os.mkfifo(opened)
        addresses = os.open(opened, os.O_RDWR)
        self.addCleanup(os.close, addresses)
        self.file("xdg-open", f'#!/bin/sh\necho "$1" >"{opened}"\n').chmod(0o755)
        path = {"PATH": f"{self.folder}:{os.environ['PATH']}"}
        game, console = self.in_console(env=path)
        with urllib.request.urlopen(self.read_until(addresses, "\n").strip()) as page:
            self.assertIn("key=", page.url)
        self.read_until(console, "window.")
        os.write(console, b"\x03")
        self.assertEqual(game.wait(PATIENCE), 0)

    def test_the_console_reads_and_writes_chinese(self):
        game, console = self.in_console("play", "--terminal", "--lang", "zh")
        self.read_until(console, ">")
        while termios.tcgetattr(console)[3] & termios.ICANON:  # Wine takes over the keys.
            self.assertIsNone(game.poll())
        os.write(console, "set 1 2 3 4\r1×2×3×4\r".encode())
        self.read_until(console, "对")
        os.write(console, b"\x03")
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertEqual(self.rows("stats")[0]["won"], 1)

    def test_ctrl_c_ends_a_search(self):
        search = self.start("solve", "--file", "-", "--json")
        search.stdin.write(b"4 6\n")
        search.stdin.flush()
        self.assertTrue(json.loads(search.stdout.readline())["solvable"])
        search.send_signal(signal.SIGINT)
        self.assertEqual(search.wait(PATIENCE), 3)

    def in_console(self, *arguments, env=None):
        """Wine gives a program that starts at a terminal a console of its own."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        game = subprocess.Popen(
            ["wine", os.environ["MAKE24_EXE"], *arguments],
            env=self.environment | (env or {}),
            preexec_fn=lambda: os.login_tty(theirs),
        )
        os.close(theirs)
        self.addCleanup(game.kill)
        return game, ours

    def read_until(self, stream, text):
        shown = b""
        while text.encode() not in shown:
            self.assertTrue(select.select([stream], [], [], PATIENCE)[0], shown)
            shown += os.read(stream, 4096)
        return shown.decode(errors="replace")


def load_tests(loader, tests, _pattern):
    """Adds the other files' tests that assume nothing about the system."""
    for module in (test_compatibility, test_marking, test_serve):
        tests.addTests(loader.loadTestsFromModule(module))
    tests.addTests(
        test_play.FaultTest(name)
        for name in (
            "test_a_kill_at_any_moment_keeps_every_finished_round",
            "test_several_games_write_at_once_on_first_use",
            "test_a_damaged_history_and_damaged_settings_are_kept_aside",
            "test_a_newer_history_is_left_untouched",
        )
    )
    return tests
