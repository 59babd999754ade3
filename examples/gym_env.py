"""A maze room as a Gymnasium environment. One `voltmaze run` plays all its episodes, over a pipe.

    import gymnasium, gym_env
    env = gymnasium.make("Voltmaze-v0", level="maze")

To try it with random moves: python3 gym_env.py [COMMAND ...], by default `npx voltmaze`.
"""

import json
import shutil
import subprocess
import sys

import gymnasium
import numpy

MOVES = ["up", "down", "left", "right", "fire", "wait"]
DIRECTIONS = MOVES[:4]
LAYERS = [
    "wall",
    "robot",
    "piece",
    "hunter",
    *(f"player {direction}" for direction in DIRECTIONS),
    *(f"shot {direction}" for direction in DIRECTIONS),
]


def things_in(state):
    """Each thing on the board, with the name of its layer."""
    yield f"player {state['player']['facing']}", state["player"]
    yield from (("robot", robot) for robot in state["robots"])
    yield from (("piece", piece) for piece in state.get("pieces", []) if not piece.get("open"))
    yield from ((f"shot {shot['dir']}", shot) for shot in state["shots"])
    if state.get("hunter"):
        yield "hunter", state["hunter"]


class VoltmazeEnv(gymnasium.Env):
    """An episode is one room. The reward is the change in the score.

    An action is an index into MOVES. An observation is a grid of 0 and 1 for each of LAYERS,
    indexed by layer, row and column. `level` is a maze file or "maze", and `options` are further
    arguments for the command, such as ["--level", "3"].
    """

    def __init__(self, level="maze", options=(), command=None):
        command = command or [shutil.which("npx"), "voltmaze"]
        arguments = ["run", level, "--seed", "0", "--moves", "-", "--trace", "--wait-for-reset"]
        pipe = subprocess.PIPE
        self.game = subprocess.Popen(
            [*command, *arguments, *options], stdin=pipe, stdout=pipe, encoding="utf-8"
        )
        self.read_state()
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        shape = (len(LAYERS), *self.walls.shape)
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, numpy.uint8)

    def read_state(self):
        line = self.game.stdout.readline()
        if not line:
            raise RuntimeError("voltmaze has stopped; it gives the reason on standard error")
        self.state = json.loads(line)
        if "map" in self.state:  # only tick 0 has it
            self.walls = numpy.array([list(row) for row in self.state["map"]]) == "#"

    def send(self, line):
        print(line, file=self.game.stdin, flush=True)
        self.read_state()

    def observe(self):
        grid = numpy.zeros(self.observation_space.shape, numpy.uint8)
        grid[LAYERS.index("wall")] = self.walls
        height, width = self.walls.shape
        for layer, thing in things_in(self.state):
            if 0 <= thing["x"] < width and 0 <= thing["y"] < height:  # a winner has left the board
                grid[LAYERS.index(layer), thing["y"], thing["x"]] = 1
        return grid

    def info(self):
        return {key: self.state[key] for key in ("status", "score", "lives", "tick")}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        # With a seed, the episode is the game of `voltmaze run --seed`.
        self.send(f"reset {self.np_random.integers(2**32) if seed is None else seed % 2**32}")
        return self.observe(), self.info()

    def step(self, action):
        before = self.state["score"]
        if self.state["status"] == "playing":  # a move after a win would enter the next room
            self.send(MOVES[action])
        ended = self.state["status"] != "playing"
        return self.observe(), self.state["score"] - before, ended, False, self.info()

    def close(self):
        if self.game.returncode is None:
            self.game.communicate()


gymnasium.register("Voltmaze-v0", VoltmazeEnv, max_episode_steps=1000)


def main():
    with gymnasium.make("Voltmaze-v0", command=sys.argv[1:]) as env:
        env.action_space.seed(1)
        for seed in range(1, 4):
            env.reset(seed=seed)
            total, done = 0, False
            while not done:
                _, reward, ended, cut_short, info = env.step(env.action_space.sample())
                total, done = total + reward, ended or cut_short
            print(f"Seed {seed}: reward {total}, score {info['score']}, {info['status']}")


if __name__ == "__main__":
    main()
