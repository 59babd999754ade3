// The puzzles that come with the game: their solutions, their pars, and that no piece is idle.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { maze } from '../../../src/games/maze/rules/game.ts';
import { plainGuide } from '../../../src/games/maze/rules/solving.ts';
import { complete } from '../../../src/kernel/job.ts';
import { explain } from '../../../src/kernel/solver/explain.ts';
import { searchSpace, solve, worldAt } from '../../../src/kernel/solver/solve.ts';
import { StateSpace } from '../../../src/kernel/solver/state-space.ts';
import { make, problems, start } from './rules/support.ts';

const FOLDER = new URL('../../../levels/maze-puzzles/', import.meta.url);
const PUZZLES = readdirSync(FOLDER)
  .sort()
  .map((name) => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')));
const TRAIT_CHAPTERS = [
  'Luring',
  'Crates and Pits',
  'Plates and Gates',
  'Mirrors',
  'Blasts',
  'Ammo',
  'Finale',
];
const REACTION_CHAPTERS = [
  'Ice and Belts',
  'Keys and Switches',
  'Teleporters and Crumbling Floors',
  'Guards and Mimics',
];
const inChapters = (chapters) => PUZZLES.filter(({ chapter }) => chapters.includes(chapter));

const solved = (file, maxStates) => complete(solve(maze, { file, maxStates }));

/** A copy of the puzzle for each piece and robot on its map, with floor in that one's place. */
function withEachPieceRemoved(puzzle) {
  return puzzle.map.flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      if ('#.P'.includes(letter)) return [];
      const map = puzzle.map.with(y, `${row.slice(0, x)}.${row.slice(x + 1)}`);
      return { removed: `${letter} at ${x}, ${y}`, file: { ...puzzle, map } };
    }),
  );
}

test('there are at least 74, each with a name, a hint and a map of its own', () => {
  expect(PUZZLES.length).toBeGreaterThanOrEqual(74);
  for (const key of ['name', 'hint', 'map']) {
    const values = PUZZLES.map((puzzle) => String(puzzle[key] ?? '')).filter(Boolean);
    expect(new Set(values).size, key).toBe(PUZZLES.length);
  }
});

test('each fits in 10 × 10 and has no Hunter', () => {
  for (const { name, map, rules } of PUZZLES) {
    expect(Math.max(map.length, map[0].length), name).toBeLessThanOrEqual(10);
    expect(rules.hunterAfter, name).toBeUndefined();
  }
});

test('the chapters come in order, and each opens with an intro and its shortest puzzle', () => {
  const openers = PUZZLES.filter(({ chapter }, i) => chapter !== PUZZLES[i - 1]?.chapter);
  expect(openers.map(({ chapter }) => chapter)).toEqual([...TRAIT_CHAPTERS, ...REACTION_CHAPTERS]);
  for (const { chapter, intro, par } of openers) {
    const pars = PUZZLES.filter((other) => other.chapter === chapter).map((other) => other.par);
    expect(intro, chapter).toBeTruthy();
    expect(par, chapter).toBe(Math.min(...pars));
  }
});

test('pars run from about 5 to about 40', () => {
  expect(PUZZLES[0].par).toBeLessThanOrEqual(6);
  expect(inChapters(['Finale']).at(-1).par).toBeGreaterThanOrEqual(36);
});

test('at least six invent a piece, and each such piece has a name, a text and a sprite', () => {
  const inventions = PUZZLES.map(({ pieces = {} }) => Object.values(pieces).filter(({ on }) => on));
  expect(inventions.filter((pieces) => pieces.length > 0).length).toBeGreaterThanOrEqual(6);
  for (const piece of inventions.flat())
    expect(Object.keys(piece)).toEqual(expect.arrayContaining(['name', 'text', 'sprite']));
});

describe.each(PUZZLES)('$name', (puzzle) => {
  test('is a valid puzzle, which its solution wins in exactly par turns', () => {
    expect(puzzle.puzzle).toBe(true);
    expect(problems(puzzle)).toEqual([]);
    expect(make(start(puzzle), puzzle.solution)).toMatchObject({ status: 'won', tick: puzzle.par });
  });

  test('has no shorter win, as under 30,000 states prove', { tags: ['soak'] }, () => {
    expect(solved(puzzle, 29_999)).toMatchObject({ result: 'solved', turns: puzzle.par });
  });
});

describe.each(inChapters(TRAIT_CHAPTERS))('$name', (puzzle) => {
  test('has another shortest win, or none, without any one piece', { tags: ['soak'] }, () => {
    for (const { removed, file } of withEachPieceRemoved(puzzle)) {
      if (problems(file).length > 0) continue; // A gate has lost its only plate.
      const { result, turns } = solved(file, 200_000);
      expect(result, removed).not.toBe('unknown');
      expect(turns, removed).not.toBe(puzzle.par);
    }
  });
});

describe.each(inChapters(REACTION_CHAPTERS))('$name', (file) => {
  test('has its par in a plain search too, in under 10,000 states', { tags: ['soak'] }, () => {
    const world = worldAt(maze, { file });
    const space = new StateSpace(maze, world, plainGuide(world), 9_999);
    expect(complete(searchSpace(space))).toMatchObject({ result: 'solved', turns: file.par });
  });

  // Unlike a changed map, `explain` can take one piece out of a stack.
  test('has no unneeded piece', { tags: ['soak'] }, () => {
    expect(complete(explain(maze, { file }))).toMatchObject({ unneeded: [], unsettled: [] });
  });
});
