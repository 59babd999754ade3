import { expect, test } from 'vitest';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { roomMap } from '../../../../../src/games/maze/rules/rooms.ts';
import { emptyRoom } from '../../../../../src/games/maze/view/editor/blank-level.ts';
import { rowsOfLevel, withMap } from '../../../../../src/games/maze/view/editor/board.ts';
import { levelProblems } from '../../../../../src/kernel/level.ts';

const rowsOf = (file) => rowsOfLevel(maze.schema.parse(file));

test('an empty room has the doorways of the arcade', () => {
  const [empty, arcade] = [emptyRoom({ width: 20, height: 15 }), roomMap([0, 0])];
  expect([empty[0], empty[14]]).toEqual([arcade[0], arcade[14]]);
  expect(empty.map((row) => row[0] + row[19])).toEqual(arcade.map((row) => row[0] + row[19]));
});

test.each([
  { room: [83, 49], endless: true, name: 'Mine', rules: { lives: 9 } },
  { scatter: { width: 30, height: 9, wallChance: 0.1 }, name: 'Mine', rules: { lives: 9 } },
])('drawing on %j gives a playable map, and keeps the rest', (file) => {
  const drawn = withMap(file, rowsOf(file));
  expect(Object.keys(drawn)).toEqual(['name', 'rules', 'map']);
  expect(drawn.map.join('')).toContain('#');
  expect(levelProblems(maze, drawn)).toEqual([]);
});

test('there is always a board of even rows to draw on', () => {
  expect(rowsOf({ map: ['#p#', '#'] })).toEqual(['#P#', '#..']);
  expect(rowsOf({ map: [] })).toHaveLength(15);
  expect(rowsOf({})).toHaveLength(15);
});
