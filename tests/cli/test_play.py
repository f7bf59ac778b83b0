"""The terminal game, and what becomes of its results when things go wrong."""

import contextlib
import csv
import io
import os
import pty
import random
import resource
import signal
import sqlite3
import time

from harness import PATIENCE, CliTest

WIN = "set 1 2 3 4\n1*2*3*4\n"


class GameTest(CliTest):
    def play(self, lines, *options, **more):
        return self.make24("play", "--terminal", *options, stdin=lines, **more)

    def stats(self, *options):
        return self.rows("stats", *options)[0]


class PlayTest(GameTest):
    def test_with_no_display_make24_plays_here(self):
        self.assertIn("Right: that makes 24.", self.make24(stdin=WIN).stdout)

    def test_a_round_counts_once_and_only_if_played(self):
        self.play("next\nhelp\nset 1 2 3 4\n1+2+3+4\noops\n1*2*3*4\n1*2*3*4\ngive up\n")
        self.play("set 1 1 1 1\r\nNONE\r\nset 3 3 8 8\nnone\nGive up\nnext\nhint\nquit\nnone\n")
        stats = self.stats()
        expected = {
            "rounds": 4,
            "won": 2,
            "gave_up": 1,
            "wrong_tries": 2,
            "streak": 0,
            "best_streak": 2,
        }
        self.assertEqual({key: stats[key] for key in expected}, expected)

    def test_giving_up_shows_the_steps(self):
        self.assertIn(
            "8 ÷ (3 − 8 ÷ 3) = 24\n  8 ÷ 3 = 8/3\n", self.play("set 3 3 8 8\ngive up\n").stdout
        )

    def test_hints_start_from_what_is_typed(self):
        def hint(position):
            return self.play(f"set 3 3 8 8\nhint {position}\n").stdout.splitlines()[-1]

        self.assertIn("Use a fraction", hint(""))
        self.assertIn("Good so far. Use a fraction", hint("8/(3-"))
        self.assertIn("Clear the line", hint("3+3+"))
        self.assertIn("Good so far", hint("3 8 8/3"))
        self.assertIn("Undo 1 step", hint("3 8 11"))
        self.assertIn("Undo 2 steps", hint("3 19"))
        self.assertEqual(hint("3,8,8/3"), hint("3 8 8/3"))
        self.assertEqual(hint("3+3+\nhint"), hint(""))
        self.assertIn("No answer", hint("9+"))
        self.assertIn("no way", self.play("set 1 1 1 1\nhint 4 6\n").stdout)
        self.assertIn("is a good step", self.play("set 1 8 2 5\nhint 5-2\n").stdout)

    def test_no_hint_is_given_twice(self):
        for request in ("hint\n", "hint 3 8 11\n", "hint 3+3+\n"):
            lines = self.play("set 3 3 8 8\n" + request * 5).stdout.splitlines()[2:]
            hints = [line for line in lines if not line.startswith("That is all the help")]
            self.assertEqual((len(set(hints)), hints), (3, lines[:3]))

    def test_ctrl_c_ends_the_search_for_a_huge_hand_and_keeps_the_round(self):
        game = self.start("play")
        game.stdin.write(b"set 1 2 3 4\n1+2+3+4\n")
        game.stdin.flush()
        while b"comes to" not in game.stdout.readline():
            pass
        game.stdin.write(
            b"set 999983 899981 799999 699967 599999 499979 399989 299993 199999 99991\n"
        )
        game.stdin.flush()
        game.send_signal(signal.SIGINT)
        self.assertEqual(game.wait(PATIENCE), 0)
        self.assertEqual(self.stats()["wrong_tries"], 1)

    def test_an_overlong_line_is_not_cut_down_to_a_right_answer(self):
        self.assertIn(
            "longer than", self.play("set 1 2 3 4\n1*2*3*4" + " " * 5000 + "+99\n").stdout
        )

    def test_a_seed_deals_the_same_whatever_was_missed_before(self):
        first = self.play("", "--seed", 1).stdout
        self.play("set 3 3 8 8\ngive up\n" + WIN * 3)
        self.assertEqual(self.play("", "--seed", 1).stdout, first)
        self.assertIn("3 3 8 8. You missed", self.play("").stdout)

    def test_it_speaks_chinese(self):
        out = self.play("选牌 3 3 8 8\n提示\n8÷（3－8÷3）\n成绩\n退出\n", "--lang", "zh").stdout
        self.assertIn("正好是 24", out)
        self.assertNotRegex(out, "[A-Za-z]{2}")

    def test_options_choose_the_deal_for_this_game_only(self):
        options = ("--seed", 5, "--size", 3, "--target", 10, "--ops", "+-")
        first = self.play("next\n", *options).stdout
        self.assertRegex(first, r"^Make 10 from \d+ \d+ \d+\.")
        self.assertEqual(first, self.play("next\n", *options).stdout)
        self.assertIn("Make 24", self.play("").stdout)
        self.assertIn("No hand can make", self.refusal("play", "--target", 999, "--ops", "+-"))

    def test_players_are_kept_apart(self):
        self.play(WIN, "--player", "=甲")
        self.assertEqual((self.stats()["rounds"], self.stats("--player", "=甲")["rounds"]), (0, 1))
        exported = self.make24("stats", "--csv", "--player", "=甲").stdout.removeprefix("\ufeff")
        (row,) = csv.DictReader(io.StringIO(exported))
        self.assertEqual((row["player"], row["ending"]), ("'=甲", "won"))
        self.assertIn("乙", self.refusal("stats", "--player", "乙"))
        self.assertIn("control", self.refusal("play", "--player", "a\x1b[2J"))

    def test_bad_lines_are_explained_and_reach_no_terminal(self):
        out = self.play(
            b"set 3388\nset 1 \x1b[2J\n\x1b]0;x\x07\xff\n" + b"9" * 100_000 + b"\n" + WIN.encode()
        ).stdout
        for expected in ("3 3 8 8", "is not a card", "longer than 4096", "Right"):
            self.assertIn(expected, out)
        self.assertNotRegex(out, "[\x1b\x07]")

    def test_an_endless_line_ends_the_game(self):
        with open("/dev/zero", "rb") as endless:
            game = self.start("play", stdin=endless, memory_mb=1024)
            self.assertIn(b"longer than", game.communicate(timeout=PATIENCE)[0])

    def test_a_line_can_be_edited_and_ctrl_c_keeps_the_round(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        game = self.start(
            "play", stdin=theirs, stdout=theirs, env={"TERM": "xterm"}, start_new_session=True
        )
        os.close(theirs)

        def enter(keys, answer):
            os.write(ours, keys.encode(errors="surrogateescape"))
            seen = b""
            while answer.encode() not in seen or not seen.endswith(b"> "):
                seen += os.read(ours, 4096)

        enter("", "Make 24")
        enter("set 1 2\udcff 3 4\r", "from 1 2 3 4")
        enter("2×3×4\x011+\r", "comes to 25")  # Ctrl-A goes to the start of the line.
        while game.poll() is None:  # Some of these arrive while it exits.
            game.send_signal(signal.SIGINT)
            time.sleep(0.002)
        self.assertEqual(game.returncode, 0)
        self.assertEqual(self.stats()["wrong_tries"], 1)


class FaultTest(GameTest):
    def test_a_kill_at_any_moment_keeps_every_finished_round(self):
        moments, announced = random.Random(1), 0
        for turn in range(12):
            game = self.start("play", "--terminal")
            game.stdin.write(WIN.encode() * 2000)
            game.stdin.flush()
            if turn % 2:
                game.stdout.peek()  # However slow the start, some kills come while it writes.
            time.sleep(moments.uniform(0, 0.12))
            game.kill()
            announced += game.stdout.read().count(b"Right")
            game.wait()
            stats = self.make24("stats", "--json")
            self.assertEqual(stats.stderr, "")
            self.assertGreaterEqual(self.stats()["won"], announced)
        self.play(WIN)
        with contextlib.closing(sqlite3.connect(self.folder / "home/history.db")) as history:
            self.assertEqual(history.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def test_several_games_write_at_once_on_first_use(self):
        games = [self.start("play", "--terminal") for _ in range(4)]
        for game in games:
            game.stdin.write(WIN.encode() * 10)
            game.stdin.flush()
        self.assertEqual([game.communicate(timeout=PATIENCE)[1] for game in games], [b""] * 4)
        self.assertEqual(self.stats()["won"], 40)

    def test_with_a_full_disk_play_goes_on_with_one_warning(self):
        self.play(WIN)
        game = self.start("play")
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, 0))
        out, err = game.communicate(WIN.encode() * 3, PATIENCE)
        self.assertEqual(
            (game.returncode, out.count(b"Right"), err.count(b"cannot be saved")), (0, 3, 1)
        )
        self.assertEqual(self.stats()["won"], 1)

    def test_with_a_folder_that_cannot_be_written_play_goes_on(self):
        # Permissions don't stop root, but nobody can make a file in /proc or under another file.
        for home in ("/proc/self", self.file("file", "") / "home"):
            result = self.play(WIN * 2, env={"MAKE24_HOME": str(home)})
            self.assertEqual(result.stdout.count("Right"), 2)
            self.assertIn("cannot be saved", result.stderr)

    def test_a_damaged_history_and_damaged_settings_are_kept_aside(self):
        (self.folder / "home").mkdir()
        self.file("home/history.db", "x" * 5000)
        self.file("home/settings.json", '{"target": ')
        self.assertEqual(len(self.play(WIN).stderr.splitlines()), 2)
        self.assertEqual((self.folder / "home/history.damaged-1.db").read_text(), "x" * 5000)
        self.assertEqual((self.folder / "home/settings.damaged-1.json").read_text(), '{"target": ')
        self.assertEqual(self.stats()["won"], 1)

    def test_a_newer_history_is_left_untouched(self):
        self.play(WIN)
        path = self.folder / "home/history.db"
        with contextlib.closing(sqlite3.connect(path)) as history:
            history.execute("PRAGMA user_version = 1000")
        newer = path.read_bytes()
        self.assertIn("newer", self.play(WIN).stderr)
        self.assertIn("newer", self.make24("stats", exit=3).stderr)
        self.assertEqual(path.read_bytes(), newer)

    def test_without_make24_home_the_usual_folder_is_used(self):
        self.play(WIN, env={"MAKE24_HOME": "", "XDG_DATA_HOME": "", "HOME": str(self.folder)})
        self.assertTrue((self.folder / ".local/share/make24/history.db").exists())
