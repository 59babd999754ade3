"""A Snake bot in Python, which plays over a pipe: it reads a state, and answers with a move.

Run it with: python3 pipe_bot.py [COMMAND ...], where the command is `npx voltmaze` by default.
"""

import json
import shutil
import subprocess
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SIDE = 30  # of the first shipped board, which has no walls
MAX_TICKS = 500


def choose(state):
    """Takes the safe step that ends nearest to an apple."""
    body = state["snakes"][0]["body"]
    head_x, head_y = body[0]

    def cost(move):
        x, y = head_x + STEPS[move][0], head_y + STEPS[move][1]
        deadly = [x, y] in body or not (0 <= x < SIDE and 0 <= y < SIDE)
        return deadly, min(abs(x - ax) + abs(y - ay) for ax, ay in state["apples"])

    return min(STEPS, key=cost)


def main():
    command = sys.argv[1:] or [shutil.which("npx"), "voltmaze"]
    arguments = ["run", "snake", "--seed", "1", "--moves", "-", "--trace"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command + arguments, stdin=pipe, stdout=pipe, encoding="utf-8") as game:
        state = json.loads(game.stdout.readline())
        while state["status"] == "playing" and state["tick"] < MAX_TICKS:
            print(choose(state), file=game.stdin, flush=True)  # without a flush, both would wait
            state = json.loads(game.stdout.readline())
    print(f"Score {state['score']} after {state['tick']} ticks")


main()
