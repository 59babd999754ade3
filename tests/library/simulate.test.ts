// A player's simulations start from what it sees, follow the real rules, and know nothing more.
import { expect, test } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { MineLayouts } from '../../src/games/treasure/rules/mine-layouts.ts';
import { perform, switchOff } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { mix } from '../../src/kernel/random.ts';
import { startRun } from '../../src/kernel/run.ts';
import { stateOf, stateWithoutHash } from '../../src/kernel/state.ts';
import { toolsFor } from '../../src/library/player-tools.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { mixedLevel } from '../games/maze/rules/mixes.ts';

async function seat(id, level?, seed = 1) {
  const game = await catalogue[id]();
  const levels = level ? [{ game: id, ...level }] : Object.values(await shippedLevels(game))[0];
  const run = startRun(game, { mode: 'custom', levels, seed, start: 1 });
  return { run, tools: toolsFor(run, []) };
}

/** The states that the same moves lead to, as text. */
function future(game, moves, ticks = 40) {
  const states = [game.state()];
  while (states.length <= ticks && !game.over)
    states.push(game.step(moves[states.length % moves.length]));
  return JSON.stringify(states);
}

test.each(Object.keys(catalogue))(
  'in %s, it starts from each state and leaves the game alone',
  async (id) => {
    const [{ run, tools }, untouched] = [await seat(id), await seat(id)];
    const choose = botFor(run);
    while (run.ticks < 6 && run.world.status === 'playing') {
      const simulation = tools.simulate(run.ticks);
      expect(simulation.state()).toEqual({ ...stateWithoutHash(run), hash: expect.any(String) });
      const moves = simulation.moves();
      const [first, again] = [simulation, tools.simulate(run.ticks)].map((it) => future(it, moves));
      expect(again).toBe(first);
      expect(() => simulation.recording()).toThrow('no recording');
      const move = choose();
      for (const each of [run, untouched.run]) perform(each, move);
    }
    expect(stateOf(run)).toEqual(stateOf(untouched.run));
  },
);

const GUNNER = { type: 'gunner', x: 1500, y: 100 };

test.each([
  ['maze', [{ map: ['P........R', '.........R'] }], ['wait', 'down', 'up']],
  ['duel', [undefined], ['rock+attack']],
  ['treasure', [{ map: ['1.M.', 'PT.2'] }, { map: ['1T..', 'M.P2'] }], ['up', 'right']],
  ['treasure', [{ width: 4, height: 4 }], ['up', 'right']],
  [
    'shooter',
    [[], [{ type: 'boss', at: 0.1 }]].map((later) => ({ seconds: 9, spawns: [GUNNER, ...later] })),
    ['wait'],
  ],
])('in %s, two games that look alike give the same simulations', async (id, levels, moves) => {
  const [a, b] = [await seat(id, levels[0], 1), await seat(id, levels.at(-1), 2)];
  const futures = ({ tools }) =>
    [1, 2, 3, 4].map((seed) => future(tools.simulate(seed), moves, 99));
  expect(futures(a)).toEqual(futures(b));
  expect(a.tools.level).toEqual(b.tools.level);
  expect(new Set(futures(a).map((text) => text.replace(/"hash":"\w+"/, ''))).size).toBeGreaterThan(
    1,
  );
});

test('with no chance in a level, a simulation foresees each turn of random reactions', async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { run, tools } = await seat('maze', mixedLevel(seed, { reactions: true, puzzle: true }));
    const moves = run.game.moves(run.world.level);
    while (run.ticks < 15 && run.world.status === 'playing') {
      const move = moves[(mix(seed * 99 + run.ticks) >>> 0) % moves.length];
      const foreseen = tools.simulate(seed).step(move);
      perform(run, move);
      expect(foreseen, `seed ${seed}`).toEqual(stateWithoutHash(run));
    }
  }
});

test("the game's own seed does not give its future, and systems that are off stay off", async () => {
  const { run, tools } = await seat('maze', undefined, 7);
  const simulation = tools.simulate(7);
  while (run.ticks < 3) {
    simulation.step('wait');
    perform(run, 'wait');
  }
  const { robots } = stateOf(run);
  expect(simulation.state().robots).not.toEqual(robots);
  switchOff(run, ['robot-move', 'collision']);
  expect(tools.simulate(1).step('wait')).toMatchObject({ tick: 4, robots });
});

test('a guessed treasure board fits every clue, and holds the right counts', async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { run, tools } = await seat('treasure', undefined, seed);
    const choose = botFor(run);
    for (; run.world.status === 'playing'; perform(run, choose())) {
      const { board: seen, clues } = stateOf(run);
      const simulation = tools.simulate(seed);
      while (!simulation.over) simulation.step('quit');
      const { board } = simulation.state();
      if (simulation.state().players.some(({ won }) => won)) continue;
      const all = board.join('');
      expect(all).toMatch(new RegExp(`^${seen.join('')}$`));
      const { mines, paralyzers } = tools.level;
      expect([/M/g, /P/g, /T/g].map((it) => all.match(it).length)).toEqual([mines, paralyzers, 1]);
      for (const { x, y, mines: count } of clues) {
        const around = board
          .slice(Math.max(0, y - 1), y + 2)
          .map((row) => row.slice(Math.max(0, x - 1), x + 2));
        expect(around.join('').split('M').length - 1 - Number(board[y][x] === 'M')).toBe(count);
      }
    }
  }
});

test('each board that fits the clues is as likely as any other', () => {
  // Square 1 alone, with one more mine among 5 others, is 5 boards. Squares 0 and 2 or 3 are 2.
  const clues = [
    [0, 1],
    [1, 2, 3],
  ].map((squares) => ({ squares, mines: 1 }));
  const layouts = new MineLayouts(clues, { squares: 9, mines: 2 });
  const draws = Array.from({ length: 2800 }, (_, i) => layouts.draw(mix(i)).join());
  const shares = ['1', '0,2', '0,3'].map((it) => draws.filter((draw) => draw === it).length / 2800);
  expect(shares).toEqual([5, 1, 1].map((boards) => expect.closeTo(boards / 7, 1.3)));
});

test('a player learns the rules and the pieces, but no solution', async () => {
  const level = {
    puzzle: true,
    map: ['Pc.R'],
    pieces: { c: { like: 'barrel', hp: 2 } },
    solution: 'fire',
  };
  const { level: known } = (await seat('maze', level)).tools;
  expect(known).toMatchObject({
    rules: { lives: 1, shootChance: 0 },
    pieces: { C: { name: 'barrel', explodes: true, hp: 2 }, R: { robot: true } },
  });
  expect(known).not.toHaveProperty('solution');
});
