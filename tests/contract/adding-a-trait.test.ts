// The teleporter in docs/adding-a-trait.md, taken out of that page, works with all that runs the systems.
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
const { hitChances } = await import(inCopy(`${RULES}/bot/foresight.ts`));
const level = JSON.parse(readFileSync(inCopy('levels/beam-me-over.json'), 'utf8'));
const { start, after } = playing(maze);

describeContract(
  { ...maze, modes: [{ id: 'guide' }] },
  { modes: { guide: [level] }, moves: ['up', 'down', 'left', 'right', 'fire', 'wait'], ticks: 40 },
);

test('it sends the player to its twin, and not straight back', () => {
  expect(after(level, 'right down')).toMatchObject({
    player: { x: 7, y: 1 },
    events: [{ type: 'teleported', x: 7, y: 1 }],
  });
  expect(after(level, 'right down wait').player).toMatchObject({ x: 7, y: 1 });
});

test('the solver and the bot find the way through it', () => {
  expect(complete(solve(maze, { file: level }))).toMatchObject({ result: 'solved', turns: 9 });
  expect(complete(playLevel(start(level), maze.bot))).toMatchObject({ status: 'won', deaths: [] });
});

test('Foresight sees the robot on its far side', () => {
  const { world } = start({ map: ['P@........', '........R@'], pieces: level.pieces });
  expect(hitChances(world).right).toBeCloseTo(1 - 0.5 * 0.7, 12);
  expect(hitChances(world).down).toBe(0);
});

test('it type-checks', () => {
  expect(typeErrors(`${RULES}/game.ts`)).toBe('');
});
