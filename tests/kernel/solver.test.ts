// The solver, against worked cases and against a search that merges no states.
import { describe, expect, test } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { snake } from '../../src/games/snake/rules/game.ts';
import { copyWorld, restoreCopy } from '../../src/kernel/copy.ts';
import { hashWorld } from '../../src/kernel/hash.ts';
import { complete } from '../../src/kernel/job.ts';
import { packNumbers, unpackNumbers } from '../../src/kernel/solver/pack-numbers.ts';
import { RowTable } from '../../src/kernel/solver/row-table.ts';
import { hint, solve } from '../../src/kernel/solver/solve.ts';
import { solutionProblems } from '../../src/kernel/solver/stored-solution.ts';
import { playTick, systemsFor } from '../../src/kernel/tick.ts';
import { mixedLevel, STANDARD } from '../games/maze/rules/mixes.ts';
import { after, make, MOVES, seeds, start } from '../games/maze/rules/support.ts';

const puzzle = (map, rules = {}) => ({
  puzzle: true,
  map: map.split(' '),
  pieces: STANDARD,
  rules,
});
const solved = (file, maxStates?) => complete(solve(maze, { file, maxStates }));
const BRIDGE = puzzle('###### #PC.U. #....# ######', { ammo: 0 });

/** The fewest turns, up to `most`, in which `file` can be won, by trying every list of moves. */
function shortestByTrying(file, most) {
  const { world } = start(file);
  const rules = { ...maze, systems: systemsFor(maze.systems, world) };
  const from = (copy, left) => {
    let best = Infinity;
    for (const move of MOVES) {
      restoreCopy(maze, world, copy);
      if (!playTick(rules, world, move, 'player-hit')) continue;
      if (world.status === 'won') return 1;
      if (left > 1) best = Math.min(best, 1 + from(copyWorld(world), Math.min(left, best - 1) - 1));
    }
    return best;
  };
  return from(copyWorld(world), most);
}

test('a copy, stepped and put back, is the world that it was', () => {
  for (const seed of seeds(20)) {
    const run = start(mixedLevel(seed), seed);
    make(run, 'fire right wait');
    const copy = copyWorld(run.world);
    const hash = hashWorld(run.world);
    const later = make(run, 'down fire left fire up');
    restoreCopy(maze, run.world, structuredClone(copy));
    expect(hashWorld(run.world)).toBe(hash);
    expect(make(run, 'down fire left fire up')).toEqual(later);
  }
});

describe('solve', () => {
  test('finds a shortest win', () => {
    expect(solved(BRIDGE)).toMatchObject({ result: 'solved', turns: 5, moves: 'right*5' });
  });

  test('proves that there is none, also while the Hunter counts turns for ever', () => {
    expect(solved(puzzle('##### #P.U. #####')).result).toBe('unsolvable');
    const ring = puzzle('####### #.....# #.###.# #.#R#.# #.###.# #P....# ###.###', {
      hunterAfter: 3,
      moveChance: 0,
      ammo: 0,
    });
    expect(solved(ring, 20_000).result).toBe('unsolvable');
  });

  test('says unknown at its limit', () => {
    expect(solved(BRIDGE, 3)).toEqual({ result: 'unknown', states: 3 });
  });

  test('takes any level with no chance in it, and refuses the rest', () => {
    expect(solved({ map: ['P..'], robots: 0 })).toMatchObject({ turns: 1 });
    expect(() => solved({ map: ['P..R'] })).toThrow(/"moveChance".*--playtest/);
    expect(() => complete(solve(snake, { file: {} }))).toThrow(/no solver.*--playtest/);
  });

  test('agrees with a search that merges no states, on tiny random puzzles', () => {
    const DEPTH = 5;
    const results = seeds(60).map((seed) => {
      const file = mixedLevel(seed, { width: 4, height: 4, sparse: 2, puzzle: true });
      const solution = solved(file, 3000);
      const turns = solution.turns <= DEPTH ? solution.turns : Infinity;
      expect(turns, JSON.stringify(file)).toBe(shortestByTrying(file, DEPTH));
      if (solution.moves)
        expect(after(file, solution.moves)).toMatchObject({ status: 'won', tick: solution.turns });
      return solution.turns > 2 ? 'long' : solution.result;
    });
    expect(results).toEqual(expect.arrayContaining(['long', 'solved', 'unsolvable']));
  });
});

describe('states are compared in full', () => {
  test('as rows, even where their hashes are the same', () => {
    const table = new RowTable();
    expect(
      [
        [1, 0.25],
        [1, 0.5],
        [1, 0.25],
      ].map((row) => table.numberOf(row)),
    ).toEqual([0, 1, 0]);
  });

  test('and as text, however long', () => {
    const numbers = seeds(20_000).map((n) => (n * 7919) % 2 ** 22);
    expect(unpackNumbers(packNumbers(numbers))).toEqual(numbers);
  });
});

describe('hint', () => {
  const hinted = (moves, file = BRIDGE) => complete(hint(maze, { file, moves }));

  test('gives the next move from where the player stands', () => {
    expect(hinted(['down'])).toEqual({ move: 'up', turns: 6 });
  });

  test('says wait, not fire, to a player with no shots', () => {
    // The robot needs two turns to get to the wall, and a wrap would land beside it.
    const file = puzzle('##### P#.R. #####', { ammo: 0 });
    expect(hinted([], file)).toEqual({ move: 'wait', turns: 2 });
  });

  test('says how far to undo from a lost position, or a lost game', () => {
    const cornered = ['down', 'right', 'right', 'up', 'left', 'wait', 'wait'];
    expect(hinted(cornered)).toEqual({ undo: 3 });
    expect(hinted(['wait', 'up'])).toEqual({ undo: 1 });
    expect(hinted(['wait'], puzzle('##### #P.U. #####'))).toEqual({ result: 'unsolvable' });
  });
});

test.each([
  [{ solution: 'right*5', par: 5 }, /^$/],
  [{ solution: 'wait right*5', par: 5 }, /takes 6 turns, more than the "par" of 5/],
  [{ solution: 'right*4' }, /does not win/],
  [{ solution: 'right up' }, /loses on turn 2/],
  [{ solution: 'right jump' }, /move 2, "jump"/],
])('a stored %j is judged', (keys, message) => {
  expect(
    solutionProblems(maze, { ...BRIDGE, ...keys })
      .map((found) => found.message)
      .join(),
  ).toMatch(message);
});
