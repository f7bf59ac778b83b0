"""Files as a whole: pipes, encodings, bad rows and limits. tests/files has the details."""

import contextlib
import gzip
import json
import select
import signal
import threading
import zipfile

from harness import PATIENCE, ROOT, CliTest


class Pipes(CliTest):
    def converse(self, arguments, turns):
        """Each turn's text must get its line of output while the pipe stays open."""
        process = self.start(*arguments, bufsize=0)
        for text, expected in turns:
            process.stdin.write(text.encode())
            process.stdin.flush()
            self.assertTrue(
                select.select([process.stdout], [], [], PATIENCE)[0], f"no answer to {text!r}"
            )
            self.assertIn(expected, process.stdout.readline().decode())

    def test_each_hand_is_answered_as_it_arrives(self):
        solve = ("solve", "--file", "-", "--json")
        self.converse(
            solve,
            [("4 6\n", "[4,6]"), ("?\r", "error"), ("\n3 8\n\n1 ", "[3,8]"), ("1\n", "[1,1]")],
        )
        self.converse(solve, [("1 2 ? 4\n", "error"), ("[4, 6]\n", "[4,6]")])
        self.converse(solve, [("[4, 6]\n", "[4,6]")])
        self.converse(["judge"], [("2\n1 1 1 1\n", "None"), ("1 5 5 5\n", "(5*")])

    def test_each_answer_is_graded_as_it_arrives(self):
        check = ("check", "--file", "-", "--json")
        row = '{"cards": "4 6", "answer": "4×6"}'
        self.converse(check, [(row + "\n", "Right"), ("{\n", "error"), (row + "\n", "Right")])
        self.converse(check, [("[" + row, "Right"), ("," + row, "Right")])
        self.converse(check, [("cards,answer\n?,1\n", "error"), ('4 6,"4*\n6"\n', "Right")])

    def test_an_odd_first_line_is_answered_with_the_next_and_disturbs_no_other(self):
        row = '{"cards": "4 6", "answer": "4×6"}\n'
        for odd in ("null\n", "INFO loading the model\n", '{"cards\n', "[3,3,8,8]\n"):
            with self.subTest(odd=odd):
                turns = [(odd + row, '"line":1'), ("", "Right"), (odd, '"line":3'), (row, "Right")]
                self.converse(("check", "--file", "-", "--json"), turns)

    def test_ctrl_c_prints_the_rows_that_are_done(self):
        slow = {"cards": [2, 3, 4, 5, 6, 7, 8, 10, 11, 13], "target": 999983, "answer": "none"}
        rows = [{"cards": [4, 6], "answer": "4*6"}] * 2000
        path = self.file("rows", "".join(json.dumps(row) + "\n" for row in rows + [slow] * 1000))
        for command in ("check", "rate"):
            with self.subTest(command=command):
                process = self.start(command, "--file", path, "--json", bufsize=0)
                first = process.stdout.readline()
                process.send_signal(signal.SIGINT)
                rest, notice = process.communicate(timeout=PATIENCE)
                self.assertEqual(process.returncode, 3)
                self.assertIn(b"interrupted", notice)
                done = [json.loads(line) for line in (first + rest).splitlines()]
                self.assertEqual([row["cards"] for row in done[:2000]], [[4, 6]] * len(done[:2000]))


class Files(CliTest):
    def test_every_encoding_and_line_end_gives_the_same_marks(self):
        sample = ROOT / "docs/samples/class.zh.csv"
        expected = self.rows("mark", sample)
        text = sample.read_text("utf-8-sig")
        for end in ("\n", "\r\n", "\r"):
            lines = text.replace("\n", end)
            for marked in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
                self.assertEqual(self.rows("mark", "-", stdin=lines.encode(marked)), expected)
            for named in ("gb18030", "utf-16be"):
                saved = lines.encode(named)
                self.assertIn("--encoding", self.refusal("mark", "-", stdin=saved))
                self.assertEqual(self.rows("mark", "-", "--encoding", named, stdin=saved), expected)

    def test_gzip_is_read_from_a_pipe(self):
        rows = self.rows("solve", "--file", "-", stdin=gzip.compress(b"4 6\n" * 50_000))
        self.assertEqual(len(rows), 50_000)

    def test_a_bad_row_stands_in_its_place(self):
        result = self.make24("solve", "--file", "-", "--json", stdin="4 6\n\n4 ?\n1 1\n", exit=2)
        rows = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual([row.get("solvable") for row in rows], [True, None, False])
        self.assertEqual(rows[1], {"line": 3, "error": rows[1]["error"]})
        self.assertIn("Line 3: “?”", result.stderr)

    def test_columns_can_be_named(self):
        table = "who,deal,goal,try\n甲,4 6,10,4+6\n"
        flags = (
            "--name-column who --cards-column deal --target-column goal --answer-column try".split()
        )
        self.assertEqual(self.rows("mark", "-", *flags, stdin=table)[0]["score"], 1)

    def test_a_file_that_cannot_be_read_is_named(self):
        self.assertIn("“nothing.csv”: No such file", self.refusal("check", "--file", "nothing.csv"))
        self.assertIn("Is a directory", self.refusal("mark", "."))


class Limits(CliTest):
    def test_an_endless_row_is_refused(self):
        def pour(process, start, piece):
            with contextlib.suppress(BrokenPipeError), process.stdin:
                process.stdin.write(start)
                while True:
                    process.stdin.write(piece * 65536)

        for start, piece in (
            (b"", b"1"),
            (b"", b" "),
            (b"cards,x\n4 6,", b"\xbc\xd7"),
            (b'{"a": ', b"["),
        ):
            with self.subTest(start=start, piece=piece):
                process = self.start("solve", "--file", "-", memory_mb=1024)
                threading.Thread(target=pour, args=(process, start, piece), daemon=True).start()
                self.assertEqual(process.wait(PATIENCE), 2)
                self.assertRegex(process.stderr.read(), b"longer than 4 MB. No later row")

    def test_deep_json_is_refused(self):
        for text in ("[" * 100_000, '{"a":' * 100_000, "[" * 100_000 + "]" * 100_000):
            self.assertIn(
                "nested more than 64",
                self.refusal("check", "--file", "-", stdin=text, memory_mb=1024),
            )

    def test_a_workbook_that_unpacks_to_too_much_is_refused(self):
        path = self.folder / "large.xlsx"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as workbook:
            workbook.writestr("xl/workbook.xml", b" " * (65 << 20))
        self.assertIn("more than 64 MB", self.refusal("mark", path, memory_mb=1024))

        with zipfile.ZipFile(path, "a") as workbook:
            workbook.getinfo("xl/workbook.xml").file_size = 100
            workbook.comment = b"The index now gives a false size."
        self.assertIn("damaged", self.refusal("mark", path, memory_mb=1024))

    def test_a_workbook_of_countless_tiny_nodes_is_refused(self):
        path = self.folder / "crumbs.xlsx"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as workbook:
            workbook.writestr("xl/workbook.xml", b"<a>" + b"<a/>x" * 5_100_000 + b"</a>")
        self.assertIn("pieces of XML", self.refusal("mark", path, memory_mb=1024))

    def test_a_long_expression_gets_its_verdict(self):
        for answer, verdict in (
            ("(" * 2046 + "4*6 " + ")" * 2046, "correct"),
            ("4*6" + " " * 4094, "too_large"),
        ):
            row = json.dumps({"cards": "4 6", "answer": answer})
            self.assertEqual(
                self.rows("check", "--file", "-", stdin=row, memory_mb=1024)[0]["verdict"], verdict
            )
