// The levels in docs/pieces.md are sound, can be won, and do what the page says.
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { maze } from '../../../src/games/maze/rules/game.ts';
import { complete } from '../../../src/kernel/job.ts';
import { levelWarnings } from '../../../src/kernel/level.ts';
import { playLevel } from '../../../src/kernel/playtest.ts';
import { solve } from '../../../src/kernel/solver/solve.ts';
import { after, problems, start } from './rules/support.ts';

const page = readFileSync('docs/pieces.md', 'utf8');
const block = (name) => parse(page.split(`${name}\n`)[1].split('```')[0]);
const toll = block('```json toll.json');

/** A recipe's row, in a corridor of blocks. */
const corridors = Object.entries(block('```jsonc cookbook')).map(([row, pieces]) => {
  const side = 'B'.repeat(row.length + 2);
  const map = [side, `B${row}B`, side];
  return {
    puzzle: true,
    map,
    pieces: { B: 'block', W: 'flag', ...pieces },
    rules: { goal: 'custom' },
  };
});

test.each([
  ['coins', toll, 'item-taken'],
  ['a lever', corridors[0], 'signal-sent'],
  ['coloured keys', corridors[1], 'item-taken'],
  ['timed spikes', corridors[2], 'piece-changed'],
  ['a fuse', corridors[3], 'piece-destroyed'],
  ['a robot that splits', corridors[4], 'piece-spawned'],
  ['a robot that drops a key', corridors[5], 'item-given'],
])('%s', (_, file, event) => {
  expect([...problems(file), ...levelWarnings(maze, file)]).toEqual([]);
  const moves = complete(solve(maze, { file })).moves.split(' ');
  const turns = moves.flatMap((word) =>
    Array(Number(word.split('*')[1] ?? 1)).fill(word.split('*')[0]),
  );
  const states = turns.map((_, turn) => after(file, turns.slice(0, turn + 1).join(' ')));
  expect(states.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining([event, 'won']),
  );
});

test('the bot collects the coins and pays the toll', () => {
  expect(complete(playLevel(start(toll), maze.bot))).toMatchObject({ status: 'won', deaths: [] });
});
