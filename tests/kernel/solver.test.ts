// The solver, against worked cases and against a search that merges no states.
import { describe, expect, test } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { plainGuide } from '../../src/games/maze/rules/solving.ts';
import { snake } from '../../src/games/snake/rules/game.ts';
import { copyWorld, restoreCopy } from '../../src/kernel/copy.ts';
import { hashWorld } from '../../src/kernel/hash.ts';
import { complete } from '../../src/kernel/job.ts';
import { explain } from '../../src/kernel/solver/explain.ts';
import { KeyTable } from '../../src/kernel/solver/key-table.ts';
import { RowTable } from '../../src/kernel/solver/row-table.ts';
import { StateSpace } from '../../src/kernel/solver/state-space.ts';
import { hint, searchSpace, solve, worldAt } from '../../src/kernel/solver/solve.ts';
import { solutionProblems } from '../../src/kernel/solver/stored-solution.ts';
import { playTick, systemsFor } from '../../src/kernel/tick.ts';
import { dice } from '../contract/support.ts';
import { mixedLevel, STANDARD } from '../games/maze/rules/mixes.ts';
import { after, make, MOVES, problems, seeds, start } from '../games/maze/rules/support.ts';

const puzzle = (map, rules = {}) => ({
  puzzle: true,
  map: map.split(' '),
  pieces: STANDARD,
  rules,
});
const solved = (file, maxStates?) => complete(solve(maze, { file, maxStates }));
const BRIDGE = puzzle('###### #PC.U. #....# ######', { ammo: 0 });

/** What a breadth-first search finds that leaves nothing out, and makes no cuts. */
function solvedPlainly(file, maxStates) {
  const world = worldAt(maze, { file });
  return complete(searchSpace(new StateSpace(maze, world, plainGuide(world), maxStates)));
}

/** A small room of crates and targets, in which a few other things may bend Sokoban's rules. */
function crateRoom(seed) {
  const { pick, below, oneIn } = dice(seed);
  const others = [...Array.from('BBBCEUKAG=%@@>~O:W!H_V#'), '(', '9'];
  const pieces = { ...STANDARD, '(': ['E', 'C'], 9: { on: [{ when: 'leave', do: ['become C'] }] } };
  for (;;) {
    const squares = Array.from(pick(['PCE..', 'PCCE.', 'PCCEE']).padEnd(12, '.'));
    for (let i = below(4); i > 0; i--) squares[5 + i] = pick(others);
    const inside = squares
      .map((letter) => [below(1000), letter])
      .sort((a, b) => a[0] - b[0])
      .map(([, letter]) => letter);
    const rows = [0, 4, 8].map(
      (from) => `B${inside.slice(from, from + 4).join('')}${oneIn(12) ? '.' : 'B'}`,
    );
    const rules = {
      goal: pick(['cover', 'cover', 'cover', 'escape', 'custom']),
      ammo: Number(oneIn(4)),
    };
    const file = { puzzle: true, map: ['BBBBBB', ...rows, 'BBBBBB'], pieces, rules };
    if (problems(file).length === 0) return file;
  }
}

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
      const file = mixedLevel(seed, {
        width: 4,
        height: 4,
        sparse: 2,
        puzzle: true,
        reactions: seed > 45,
      });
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

describe('the cuts', () => {
  const reacting = (seed) => {
    const level = mixedLevel(seed, {
      width: 4,
      height: 3,
      sparse: 2,
      puzzle: true,
      reactions: true,
    });
    return { ...level, rules: { ...level.rules, ammo: seed % 2, hunterAfter: 0 } };
  };

  test.each([
    ['puzzles with reactions', reacting],
    ['rooms of crates', crateRoom],
  ])('change no verdict of a plain search, on random %s', (_, levelFor) => {
    const results = seeds(80).map((seed) => {
      const file = levelFor(seed);
      const { result, turns } = solvedPlainly(file, 600);
      if (result === 'unknown') return result;
      const shortest = solved(file);
      const any = complete(solve(maze, { file, any: true }));
      expect([shortest.result, shortest.turns], JSON.stringify(file)).toEqual([result, turns]);
      expect(any.result).toBe(result === 'solved' ? 'winnable' : result);
      if (any.moves)
        expect(after(file, any.moves)).toMatchObject({ status: 'won', tick: any.turns });
      return result;
    });
    for (const result of ['solved', 'unsolvable'])
      expect(results.filter((each) => each === result).length).toBeGreaterThan(5);
  });

  test('leave a crate in a corner alone, if a belt can free it', () => {
    const file = {
      ...puzzle('BBBBB B(E.B B..PB BBBBB', { goal: 'cover' }),
      pieces: { ...STANDARD, '(': ['>', 'C'] },
    };
    expect(solved(file)).toMatchObject({ result: 'solved', turns: 1 });
    expect(solved(puzzle('BBBBB BCE.B B..PB BBBBB', { goal: 'cover' }))).toEqual({
      result: 'unsolvable',
      states: 1,
    });
  });

  test('forget shots that can do nothing', () => {
    const rows = Array.from({ length: 15 }, (_, y) =>
      y % 14 === 0 ? '#'.repeat(15) : `#${'.'.repeat(13)}#`,
    );
    const map = rows.with(1, `#P${'.'.repeat(12)}#`).with(13, `#${'.'.repeat(14)}`);
    const solution = solved({ puzzle: true, map });
    expect([solution.turns, solution.states < 200]).toEqual([26, true]);
  });

  test('keep a shot that makes the player wrap to another square', () => {
    const file = { ...puzzle('BBB .FP BBB .WB', { goal: 'custom' }), facing: 'left' };
    expect(solved(file)).toMatchObject({ result: 'solved', moves: 'fire right*2' });
  });

  test('keep the wait that collects what the player has wrapped onto', () => {
    const file = {
      ...puzzle('UUUU 9UUP UU(U', { goal: 'cover', ammo: 0 }),
      pieces: { ...STANDARD, '(': ['E', 'C'], 9: { ammo: 1, target: true } },
    };
    expect(solved(file)).toMatchObject({ result: 'solved', moves: 'right wait' });
  });

  test.each([false, true])('let the player push from a block that has formed; any: %s', (any) => {
    const file = {
      ...puzzle('BBBBBBB BP9CE.B BBBBBBB', { goal: 'cover', ammo: 0 }),
      pieces: { ...STANDARD, 9: { on: [{ when: 'enter', do: ['become block'] }] } },
    };
    const map = ['BBBBBBB', 'BP9.CEB', 'BBBBBBB'];
    const from = (level) => complete(solve(maze, { file: level, moves: ['right'], any })).moves;
    expect([from(file), from({ ...file, map })]).toEqual(['right', 'right*2']);
  });

  test('keep whom a shot spares', () => {
    const file = puzzle('####### #S.R.P. #######', {
      friendlyFire: true,
      moveChance: 0,
      ammo: 2,
      goal: 'escape',
    });
    expect(solved(file).turns).toBe(shortestByTrying(file, 3));
  });
});

test('`any` wins a board of crates and pits, in far fewer states than a shortest win needs', () => {
  const file = puzzle(
    '######### #P..#...# #.C...C.# #..#..#.# #.C..C..# #...##### #....UUU. #########',
    { ammo: 0 },
  );
  const { result, moves } = complete(solve(maze, { file, any: true, maxStates: 100_000 }));
  expect([result, after(file, moves).status]).toEqual(['winnable', 'won']);
});

describe('explain', () => {
  const explained = (file, maxStates?) => complete(explain(maze, { file, maxStates }));

  test('lists the pieces that change nothing, and the first trap', () => {
    const file = puzzle('BBBBBBB BP.CE.B B....KB BBBBBBB', { goal: 'cover', ammo: 0 });
    expect(explained(file)).toMatchObject({
      turns: 2,
      unneeded: [{ x: 5, y: 2, letter: 'K' }],
      trap: 'down right*3 up left*2',
      closest: null,
      unsettled: [],
    });
  });

  test('says that there is no trap, where every state can be won', () => {
    expect(explained(puzzle('BBBBB BP.WB BBBBB', { goal: 'custom' }))).toMatchObject({
      unneeded: [],
      trap: null,
      unsettled: [],
    });
  });

  test('gives the nearest miss of a puzzle that cannot be won', () => {
    const file = puzzle('BBBBBBBB BP.C.EEB BBBBBBBB', { goal: 'cover' });
    expect(explained(file)).toMatchObject({
      result: 'unsolvable',
      closest: 'right*3',
      unsettled: [],
    });
  });

  test('says what the limit left open', () => {
    expect(explained(BRIDGE, 3)).toMatchObject({
      result: 'unknown',
      unsettled: ['unneeded', 'trap', 'closest'],
    });
  });
});

describe('states are compared in full', () => {
  test('as rows, even where their hashes are the same', () => {
    const table = new RowTable();
    const column = Float64Array.of(0.25, 0.5, 0.25);
    expect([0, 1, 2].map((eid) => table.numberOf({ id: 1 }, [column], eid))).toEqual([0, 1, 0]);
  });

  test('and as keys, however long and many', () => {
    const table = new KeyTable();
    const keys = [
      seeds(20_000).map((n) => (n * 7919) % 2 ** 22),
      ...seeds(3000).map((n) => [n >> 4, n & 15]),
    ];
    expect(keys.map((key) => (table.find(key) < 0 ? table.add() : -1))).toEqual([...keys.keys()]);
    expect(keys.map((key) => table.keyOf(table.find(key)))).toEqual(keys);
  });
});

describe('hint', () => {
  const hinted = (moves, file = BRIDGE) => complete(hint(maze, { file, moves }));

  test('gives the next move from where the player stands', () => {
    expect(hinted(['down'])).toEqual({ plan: ['up', ...Array(5).fill('right')], isShortest: true });
  });

  test('says wait, not fire, to a player with no shots', () => {
    // The robot needs two turns to get to the wall, and a wrap would land beside it.
    const file = puzzle('##### P#.R. #####', { ammo: 0 });
    expect(hinted([], file)).toEqual({ plan: ['wait', 'left'], isShortest: true });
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
