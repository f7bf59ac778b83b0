"""A program that uses what the Python package gained with format 3.

It is frozen: later releases must run it as it stands. It relies on no wording, rating or choice of
solution, since those may change.
"""

import pickle
from fractions import Fraction

import make24
from make24.rewards import Reward

assert make24.solve("♥3 ♠8", target=-24, red_negative=True).cards == [-3, 8]
assert "red_negative" in make24.RULES and make24.check([-3, -8], "(-3)*(-8)")

for search in ("direct", "dfs", "bfs"):
    trace = make24.trace([4, 5, 6, 10], search=search, max_lines=200, lang="zh")
    assert make24.check([4, 5, 6, 10], trace.rpartition("Answer: ")[2])
assert len(make24.trace_many([[4, 6], [3, 8]], search="dfs")) == 2
[hand] = make24.deal(1, seed=7, trace="dfs")
assert make24.check(hand.cards, hand.trace, extract=True)

state = make24.State([3, 3, 8, 8]).play("8/3")
assert state.numbers == (Fraction(8, 3), 3, 8) and state.solvable and not state.won
assert (state.target, state.expression) == (24, None) and state.rules["target"] == 24
[move] = [move for move in state.moves if state.play(move).solvable]
assert (move.left, move.op, move.right, move.value) == ("3", "-", "8/3", "1/3")
end = pickle.loads(pickle.dumps(state.play(move))).play("8 ÷ (1/3) = 24")
assert end.won and make24.check([3, 3, 8, 8], end.expression)
assert state in make24.explore([[3, 3, 8, 8]])

reward = Reward(thinking="open", format=0.1, name="mine")
responses = ["So 4*6 = 24.", "Times.</think>4*6", "Times.</think><answer>4*6</answer>"]
assert [reward([4, 6], response) for response in responses] == [0, 1, 1.1]
tidy = "<think>Times.</think><answer>4+6</answer>"
assert make24.rewards.trl_format(completions=[tidy], nums=[[4, 6]]) == [1]
assert Reward("format").trl(completions=[tidy], nums=[[4, 6]]) == [1]

env = make24.envs.StepsEnv(max_turns=10, step_reward=0.25, lang="en")
text, info = env.reset(seed=7)
assert isinstance(text, str) and info["state"] == make24.State([3, 6, 12, 13])
steps = [env.step(action) for action in ("5*5", "13-12", "3+1", "4*6")]
assert steps[0][4]["error"] and steps[1][1] == 0.25
_, pay, terminated, truncated, info = steps[-1]
assert pay >= 1 and terminated and not truncated and info["turns"] == 4
assert make24.envs.StepsEnv(hands=[[4, 6]]).reset(options={"hand": [3, 8]})[1]["state"].solvable
