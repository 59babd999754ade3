// Overdrive's rooms. `npm run bench -- bot` measures whole runs of them.
import { expect, test } from 'vitest';
import { killedByWaiting } from '../../../bench/suites/bot.ts';
import { maze } from '../../../src/games/maze/rules/game.ts';
import { kindsOnMap } from '../../../src/games/maze/rules/pieces/kinds.ts';
import { STANDARD_NAMES } from '../../../src/games/maze/rules/pieces/standard.ts';
import { rankedAs } from '../../../src/formats/redrawn-levels.ts';
import { shippedLevels } from '../../../src/server/shipped.ts';
import { cagedSquares } from './cages.ts';
import { seeds } from './rules/support.ts';

const { overdrive } = await shippedLevels(maze);
const looks = overdrive.map((file) => kindsOnMap(maze.schema.parse(file)).map(({ look }) => look));

test('each of the twelve rooms has a mix of its own, and together they have the first sixteen pieces', () => {
  expect(
    new Set(looks.map((room) => room.toSorted((a, b) => a.localeCompare(b)).join())).size,
  ).toBe(12);
  expect(new Set(looks.flat())).toEqual(new Set(STANDARD_NAMES.slice(0, 16)));
});

test('waiting kills at most one robot in five', () => {
  expect(killedByWaiting(overdrive, seeds(5))).toBeLessThanOrEqual(0.2);
});

test('wherever the crates are pushed, and with every gate shut, no room can shut the player in', () => {
  expect(overdrive.map(cagedSquares)).toEqual(overdrive.map(() => []));
  // Room 9 as it was released, where `up right*6` could end between a gate and two crates.
  expect(cagedSquares(rankedAs(maze, overdrive).levels[8])).toContain('6,4');
});
