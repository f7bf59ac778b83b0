"""A reward function for training a model: one make24 process grades every response."""

import json
import subprocess

grader = subprocess.Popen(
    ["make24", "check", "--file", "-", "--extract", "--json", "--timeout", "10"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    encoding="utf-8",
)


def reward(cards: list[int], response: str, target: int = 24) -> float:
    assert grader.stdin and grader.stdout
    row = {"cards": cards, "target": target, "response": response}
    print(json.dumps(row), file=grader.stdin, flush=True)
    result = json.loads(grader.stdout.readline())
    if "error" in result:
        raise ValueError(result["error"])
    return float(result["correct"])


if __name__ == "__main__":
    print(reward([3, 3, 8, 8], "3 - 8/3 is a third.\nAnswer: 8/(3-8/3)"))
    print(reward([1, 1, 2, 5], "Answer: 5**2-1*1"))
    grader.communicate()
