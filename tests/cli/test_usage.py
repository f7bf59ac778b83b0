"""What all commands share: options, help, languages, errors and output."""

import os
import pty
import re
import signal
import subprocess

from harness import PATIENCE, PROGRAM, CliTest

CHINESE = re.compile("[\u4e00-\u9fff]")
MANUAL = PROGRAM.parents[1] / "manual"


class Usage(CliTest):
    def commands(self):
        listing = self.make24("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listing.splitlines()]

    def test_version(self):
        self.assertRegex(self.make24("--version").stdout, r"^make24 \d+\.\d+\.\d+\n$")

    def test_every_command_has_help_with_examples_in_both_languages(self):
        self.assertLessEqual({"solve", "check", "explain", "judge"}, set(self.commands()))
        for command in self.commands():
            english = self.make24(command, "--help").stdout
            self.assertRegex(english, "Examples:\n  # .*\n  make24")
            self.assertNotRegex(english.split("Examples:")[0], CHINESE)
            self.assertEqual(self.make24("help", command).stdout, english)
            for line in self.make24(command, "-h", "--lang", "zh").stdout.splitlines():
                if line and not line.startswith("  make24"):
                    self.assertRegex(line, CHINESE)

    def test_global_options_stand_before_or_after_the_command(self):
        expected = self.make24("solve", "3", "3", "8", "8", "--json").stdout
        self.assertEqual(self.make24("--json", "--lang", "zh", "solve", "3 3 8 8").stdout, expected)
        self.assertEqual(self.make24("solve", "3", "3", "--json", "8", "8").stdout, expected)

    def test_an_options_value_is_not_taken_for_the_command(self):
        self.make24("--player", "mark", stdin="set 1 2 3 4\n1*2*3*4\n")
        self.assertEqual(self.rows("stats", "--player", "mark")[0]["won"], 1)

    def test_the_language_follows_the_locale_unless_it_is_named(self):
        for env in ({"LANG": "zh_CN.UTF-8"}, {"LC_ALL": "zh_TW.UTF-8"}, {"LANGUAGE": "zh_CN:en"}):
            self.assertRegex(self.refusal("solve", "?", env=env), CHINESE)
            self.assertNotRegex(self.refusal("solve", "?", "--lang=en", env=env), CHINESE)
        self.assertRegex(self.refusal("solve", "?", env={"LANGUAGE": "fr:zh_CN"}), CHINESE)
        for env in (
            {"LANG": "zh_CN", "LC_ALL": "C"},
            {"LANGUAGE": "zh_CN", "LC_ALL": "C"},
            {"LANGUAGE": "zh_CN", "LC_MESSAGES": "POSIX"},
            {"LANGUAGE": "en:zh", "LANG": "zh_CN"},
        ):
            self.assertNotRegex(self.refusal("solve", "?", env=env), CHINESE)

    def test_a_value_follows_a_space_or_an_equals_sign_and_the_last_one_counts(self):
        for options in (["--target=10"], ["--target", "10"], ["--target=3", "--target=10"]):
            self.assertEqual(self.rows("solve", *options, 1, 2, 3, 4)[0]["target"], 10)

    def test_ctrl_c_ends_any_command_with_a_word(self):
        fifo = self.folder / "hands"
        os.mkfifo(fifo)
        for command in ("deal --exclude", "mark"):
            process = self.start(*command.split(), fifo)
            with open(fifo, "w"):  # Returns once the program has opened it too.
                process.send_signal(signal.SIGINT)
                _, error = process.communicate(timeout=PATIENCE)
            self.assertEqual((process.returncode, error), (3, b"make24: Gave up: interrupted.\n"))

    def test_mistakes_are_named_in_both_languages(self):
        for arguments, cause in (
            ("slove 1 2", "Did you mean solve?"),
            ("3 3 8 8", "make24 solve 3 3 8 8"),
            ("solve 1 2 --tagret 3", "Did you mean --target?"),
            ("solve 1 2 -x", "no option -x"),
            ("solve 1 2 --target", "--target needs a value"),
            ("solve --target= 1 2 3 4", "--target needs a value"),
            ("solve --file= 1 2", "--file needs a value"),
            ("solve 1 2 --tagret=3", "Did you mean --target?"),
            ("solve 1 2 --target -1000000001", "from −1000000000 to 1000000000"),
            ("solve 1 2 --target 1000000001", "from −1000000000 to 1000000000"),
            ("solve 1 2 --target 99999999999999999999999", "from −1000000000 to 1000000000"),
            ("solve 1 2 --timeout nan", "takes a number"),
            ("solve 1 2 --timeout 0x10", "takes a number"),
            ("solve 1 2 --timeout 1.2.3", "takes a number"),
            ("solve 1 2 --timeout 1e999", "takes a number"),
            ("solve 1 2 --ops */", "one of +- +-* +-*/"),
            ("solve 1 2 --whole=no", "takes no value"),
            ("judge 1", "takes only options"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.refusal(*arguments.split()))
                self.assertRegex(
                    self.refusal("--lang", "zh", *arguments.split()).split("\n")[0], CHINESE
                )

    def test_values_may_start_with_a_dash(self):
        for answer in ("-4+10+10+8", "-(4-10)+10+8", "-T+T+4*8", "--4+10+10+8", "-4+10", "[4,10]"):
            result = self.rows("check", "--cards", "4 8 10 10", "--ops", "+-", answer, exit=1)
            self.assertEqual(result[0]["answer"], answer)
        self.make24("check", "--cards", "4 8 10 10", "--allow-negation", "--", "-4+10+10+8")

    def test_the_caret_stands_under_the_fault(self):
        self.assertTrue(
            self.refusal("solve", "1", "2", "xy", "4").endswith("  1 2 xy 4\n      ^^\n")
        )
        self.assertTrue(self.refusal("explain", "（１＋？").endswith("  （１＋？\n        ^^\n"))
        self.assertLess(len(self.refusal("explain", "1+" * 1000 + "?" + "+1" * 1000)), 300)

    def test_control_characters_never_reach_the_terminal(self):
        nasty = b"\x1b[2J\xc2\x9b\xff\xe2\x80\xae"
        for arguments in (
            ["solve", nasty],
            [nasty],
            ["solve", b"--x" + nasty],
            ["solve", "--target", nasty],
        ):
            self.assertNotRegex(self.refusal(*arguments), "[\x1b\x9b\u202e]")
        for form in ([], ["--json"]):
            self.assertNotRegex(
                self.make24("check", "--cards", "1 2", nasty, *form, exit=1).stdout,
                "[\x1b\x9b\u202e]",
            )

    def test_colour_is_for_terminals_and_honours_no_color(self):
        def on_a_terminal(**env):
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            self.make24(
                "check", "--cards", "4 6", "4*6", stdout=theirs, env={"TERM": "xterm"} | env
            )
            return os.read(ours, 1000)

        self.assertIn(b"\x1b[32m", on_a_terminal())
        self.assertNotIn(b"\x1b", on_a_terminal(NO_COLOR="1"))
        self.assertNotIn("\x1b", self.make24("check", "--cards", "4 6", "4*6").stdout)

    def test_a_closed_pipe_ends_the_program_quietly(self):
        ours, theirs = os.pipe()
        os.close(ours)
        self.addCleanup(os.close, theirs)
        self.assertEqual(self.make24("solve", 4, 6, stdout=theirs, exit=-signal.SIGPIPE).stderr, "")

    def test_a_failed_write_is_reported(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("No space left", self.make24("solve", 4, 6, stdout=full, exit=3).stderr)

    def test_the_man_pages_and_completions_cover_every_command_and_option(self):
        files = [path for path in MANUAL.rglob("*make24*") if path.suffix != ".desktop"]
        self.assertEqual(len(files), 5)
        for command in self.commands():
            options = re.findall(
                r"^  (?:-\w, )?--([a-z-]+)", self.make24(command, "--help").stdout, re.M
            )
            for path in files:
                words = set(re.findall(r"\w[\w-]*", path.read_text().replace("\\-", "-")))
                self.assertLessEqual({command, *options}, words, path)

    def test_bash_completes_commands_options_and_choices(self):
        def complete(*words):
            script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _make24 "$1" "${@: -1}" "${@: -2:1}"'
            source = MANUAL / "bash-completion/completions/make24"
            command = ["bash", "-c", script + '; echo "${COMPREPLY[*]}"', source, "make24", *words]
            return subprocess.check_output(command, text=True).split()

        self.assertEqual(complete("--lang", "zh", "ch"), ["check"])
        self.assertEqual(complete("check", "--ex"), ["--extract"])
        self.assertEqual(complete("solve", "--ops", ""), ["+-", "+-*", "+-*/"])
