"""Every console example in the manual prints what the manual says, and every link leads somewhere."""

import json
import re
import shutil
import subprocess

from harness import PATIENCE, PROGRAM, ROOT, CliTest

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


class ManualTest(CliTest):
    def test_examples(self):
        for name in ("docs", "examples"):
            shutil.copytree(ROOT / name, self.folder / name)
        (self.folder / "run").symlink_to(PROGRAM)
        self.environment["PATH"] = f"{PROGRAM.parent}:{self.environment['PATH']}"
        tried = 0
        for page in PAGES:
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S):
                for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                    command, _, expected = example.partition("\n")
                    with self.subTest(page=page.name, command=command):
                        self.assertEqual(self.shell(command).strip(), expected.strip())
                    tried += 1
        self.assertGreater(tried, 20)

    def test_the_verdicts_that_are_shown(self):
        whole, free = (ROOT / "docs/answers.md").read_text().split("## Finding the answer")
        for part, flags in ((whole, []), (free, ["--extract"])):
            shown = re.findall(r"^\| `([^`]+)` \| `(\w+)` \|", part, re.M)
            self.assertGreater(len(shown), 10)
            rows = [{"cards": "1 2 3 4", "answer": text.replace("⏎", "\n")} for text, _ in shown]
            judged = self.rows("check", "--file", "-", *flags, stdin=json.dumps(rows))
            for (text, verdict), row in zip(shown, judged, strict=True):
                self.assertEqual(row["verdict"], verdict, text)

    def shell(self, command):
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
        }
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=self.folder,
            env=self.environment,
            timeout=PATIENCE,
            **streams,
        )
        return result.stdout.decode().replace("\r\n", "\n").replace("\ufeff", "")

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r'(?:\]\(|src=")([\w./-]+\.\w+)[)#"]', page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())
