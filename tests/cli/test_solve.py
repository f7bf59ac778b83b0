"""The solve command: its output, its pipeline for files, and giving up."""

import csv
import io
import json
import os
import pty
import signal
from itertools import combinations_with_replacement

from harness import PATIENCE, SANITIZED, CliTest

HANDS = "".join(f"{a} {b} {c} {d}\n" for a, b, c, d in combinations_with_replacement(range(1, 14), 4))
HARD = "2 3 4 5 6 7 8 10 11 13"
ENDLESS = f"{HARD} --all".split()  # Far more solutions than any test waits for.


class OneHand(CliTest):
    def test_prints_one_solution_and_nothing_else(self):
        result = self.make24("solve", 3, 3, 8, 8)
        self.assertEqual((result.stdout, result.stderr), ("8/(3-8/3)\n", ""))

    def test_an_impossible_hand_is_a_no(self):
        self.assertEqual(self.make24("solve", 1, 1, 1, 1, exit=1).stdout, "")
        self.assertEqual(
            self.rows("solve", "1 1 1 1", "--all", exit=1),
            [{"cards": [1, 1, 1, 1], "target": 24, "solvable": False, "solutions": []}],
        )

    def test_all_and_limit(self):
        self.assertEqual(self.make24("solve", "1 2 3 4", "--all").stdout, "(1+2+3)*4\n(1+3)*(2+4)\n1*2*3*4\n")
        self.assertEqual(self.make24("solve", "1 2 3 4", "--limit", 1).stdout, "(1+2+3)*4\n")
        self.assertIn("--limit", self.refusal("solve", "1 2 3 4", "--limit", 0))

    def test_a_limit_spares_a_long_hand_its_full_list(self):
        self.assertEqual(len(set(self.rows("solve", HARD, "--target", 25, "--limit", 5)[0]["solutions"])), 5)

    def test_rules(self):
        self.make24("solve", "3 3 8 8", "--whole", exit=1)
        self.make24("solve", "4 6 1 1", "--ops", "+-", exit=1)
        self.assertEqual(self.rows("solve", "K Q", "--faces", 10, "--target", 100)[0]["solutions"], ["10*10"])

    def test_a_timeout_is_no_verdict(self):
        [row] = self.rows("solve", HARD, "--target", 999983, "--timeout", 0.001, exit=3)
        self.assertEqual((row["solvable"], row["solutions"]), (None, []))

    def test_too_little_memory_is_no_verdict(self):
        if SANITIZED:
            self.skipTest("needs a memory cap")
        [row] = self.rows("solve", "2 3 5 6 7 8 10 11 13", "--all", memory_mb=200, exit=3)
        self.assertIsNone(row["solvable"])

    def test_progress_shows_on_a_terminal_until_ctrl_c(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start("solve", *ENDLESS, stderr=terminal, env={"TERM": "xterm"})
        self.assertRegex(os.read(screen, 100), rb"Searching: \d+%")
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.communicate(timeout=PATIENCE)[0], process.returncode), (b"", 3))


class Files(CliTest):
    def test_rows_keep_their_order_on_any_number_of_threads(self):
        path = self.file("hands.txt", HANDS * 3 + "2 3 5 7 8 10 11 13 13 = 99991\n" + HANDS)
        alone = self.make24("solve", "--file", path, "--threads", 1).stdout
        self.assertEqual([line.split("\t")[0] for line in alone.splitlines()], path.read_text().splitlines())
        self.assertEqual(alone.count("\tnone"), 4 * (1820 - 1362))
        for threads in (2, 7):
            self.assertEqual(self.make24("solve", "--file", path, "--threads", threads).stdout, alone)

    def test_all_solutions_from_a_pipe(self):
        rows = self.rows("solve", "--file", "-", "--all", "--threads", 3, stdin=HANDS)
        self.assertEqual(sum(len(row["solutions"]) for row in rows), 3017)

    def test_a_bad_row_keeps_its_place(self):
        rows = self.rows("solve", "--file", "-", "--threads", 2, stdin=HANDS + "1 2 ? 4\n" + HANDS * 2, exit=2)
        self.assertEqual([(at, row["line"]) for at, row in enumerate(rows) if "error" in row], [(1820, 1821)])
        self.assertEqual(rows[:1820] * 2, rows[1821:])

    def test_a_hand_that_times_out_loses_no_other(self):
        hands = f"4 6\n{HARD} = 999983\n1 1\n"
        rows = self.rows("solve", "--file", "-", "--timeout", 0.01, stdin=hands, exit=3)
        self.assertEqual([row["solvable"] for row in rows], [True, None, False])

    def test_csv_has_a_row_for_each_solution(self):
        text = self.make24("solve", "--file", "-", "--all", "--csv", stdin="1 2 3 4\n1 1 1 1\n").stdout
        answers = [row["answer"].lstrip("'") for row in csv.DictReader(io.StringIO(text))]
        self.assertEqual(answers, ["(1+2+3)*4", "(1+3)*(2+4)", "1*2*3*4", "none"])

    def test_an_open_pipe_gets_each_answer_at_once_until_ctrl_c(self):
        for threads in (1, 3):
            process = self.start("solve", "--file", "-", "--json", "--threads", threads)
            for hand, solvable in ((b"3 3 8 8\n", True), (b"1 1 1 1\n", False), (b"4 6\n", True)):
                process.stdin.write(hand)
                process.stdin.flush()
                self.assertIs(json.loads(process.stdout.readline())["solvable"], solvable)
            process.send_signal(signal.SIGINT)
            if SANITIZED:
                process.stdin.close()  # ThreadSanitizer holds a signal back until the read returns.
            self.assertEqual(process.wait(PATIENCE), 3)

    def test_ctrl_c_keeps_the_rows_that_are_done(self):
        path = self.file("hands.txt", "1 1 1 1 1 1 1 1\n" + f"{HARD}\n" * 50)
        process = self.start("solve", "--file", path, "--all", "--threads", 2)
        self.assertEqual(process.stdout.readline(), b"1 1 1 1 1 1 1 1\tnone\n")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 3)
        self.assertNotIn(b"none", process.stdout.read())

    def test_a_closed_pipe_ends_it_quietly(self):
        process = self.start("solve", "--file", self.file("hands.txt", HANDS * 50), "--threads", 2)
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (-signal.SIGPIPE, b""))
