// The pulled crate in docs/adding-a-trait.md, taken out of that page, works with all that runs the systems.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { complete } from '../../src/kernel/job.ts';
import { playLevel } from '../../src/kernel/playtest.ts';
import { solve } from '../../src/kernel/solver/solve.ts';
import { playing } from '../games/play.ts';
import { followPage } from './project-copy.ts';
import { describeContract } from './suite.ts';

const RULES = 'src/games/maze/rules';
const { inCopy, typeErrors } = followPage('docs/adding-a-trait.md', {
  copied: [RULES],
  linked: ['node_modules', 'src/kernel', 'src/grid', 'src/formats'],
});
const { maze } = await import(inCopy(`${RULES}/game.ts`));
const { foresee } = await import(inCopy(`${RULES}/bot/foresight.ts`));
const level = JSON.parse(readFileSync(inCopy('levels/tug.json'), 'utf8'));
const { start, after, problems } = playing(maze);

describeContract(
  { ...maze, modes: [{ id: 'guide' }] },
  { modes: { guide: [level] }, moves: ['up', 'down', 'left', 'right', 'fire', 'wait'], ticks: 40 },
);

test('it follows a step straight away, and no other', () => {
  expect(after(level, 'left up right').events).toMatchObject([
    { type: 'piece-pulled', x: 2, y: 1 },
  ]);
  expect(after(level, 'left up down').events).toEqual([]);
});

test('it is refused on a piece that is no mover', () => {
  const pieces = { ...level.pieces, B: { like: 'block', pullable: true } };
  expect(problems({ ...level, pieces })).toEqual([
    expect.stringContaining('"pullable" needs "pushable"'),
  ]);
});

test('the solver and the bot get it out of its corner', () => {
  expect(complete(solve(maze, { file: level }))).toMatchObject({ result: 'solved', turns: 4 });
  expect(complete(playLevel(start(level), maze.bot))).toMatchObject({ status: 'won', deaths: [] });
});

test('Foresight sees that it is pulled onto a mine', () => {
  const pieces = { C: level.pieces.C, M: 'mine', '+': ['M', 'P'] };
  const { world } = start({ map: ['C+.', '...'], pieces, robots: 0 });
  expect([foresee(world).right.chance, foresee(world).down.chance]).toEqual([1, 0]);
});

test('it type-checks', () => {
  expect(typeErrors(`${RULES}/game.ts`)).toBe('');
});
