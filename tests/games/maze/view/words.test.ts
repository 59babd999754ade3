import { expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { endingOf } from '../../../../src/games/maze/view/endings.ts';
import { turnBanner } from '../../../../src/games/maze/view/banners.ts';
import { paletteOf, SHEET } from '../../../../src/games/maze/view/scene/art.ts';
import { percent } from '../../../../src/games/maze/view/scene/foresight.ts';
import { hunterCountdown } from '../../../../src/games/maze/view/scene/marks.ts';
import { announcementOf } from '../../../../src/games/maze/view/announcements.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { rowsOf } from '../../../../src/platform/graphics/sheet.ts';

function played(map, moves, rules = {}) {
  const levels = [{ map, rules: { moveChance: 0, shootChance: 0, ...rules } }];
  const run = startRun(maze, { mode: 'custom', levels, seed: 1, start: 1 });
  for (const move of moves) perform(run, move);
  return run;
}

test('a screen reader hears of an incoming shot, the nearest robot and the walls beside', () => {
  const { world } = played(['######', '#P...R', '#.....'], ['wait'], { shootChance: 1 });
  expect(announcementOf(world)).toMatch(
    /^Shot 3 right\. Robot 4 right\. Wall (up\. Wall left|left\. Wall up)$/,
  );
});

test('the last death clears the room, and a screen reader hears the way out', () => {
  const { world } = played(['#####', '#...#', '#PR.#', '#...#', '###.#'], ['fire'], {
    clearBonus: 5,
  });
  expect(announcementOf(world, turnBanner(world))).toBe(
    'Room clear. Bonus 5. Leave by a lit opening. 1 robot destroyed, 0 left. Wall left. Exit 2 right, 3 down',
  );
});

test('leaving early is explained', () => {
  expect(turnBanner(played(['P..', '..R'], ['left']).world)?.text).toBe('No way out yet');
});

test('a defeat gives its cause', () => {
  const ending = endingOf(played(['PR.'], ['right'], { lives: 1 }));
  expect(ending.lines).toEqual(['Caught by a robot', 'Level 1, 1 robot left', 'Score 0']);
});

test("the Hunter's clock reads 1 just before the turn in which it enters", () => {
  const run = played(['P.......', '.......R'], [], { hunterAfter: 2 });
  const readings = ['wait', 'wait', 'wait'].map((move) => {
    const reading = hunterCountdown(run.world);
    perform(run, move);
    return reading;
  });
  expect(readings).toEqual([3, 2, 1]);
  expect(turnBanner(run.world)?.text).toBe('The Hunter is here');
  expect(hunterCountdown(run.world)).toBeUndefined();
});

test('only the impossible reads 0%, and only the certain 100%', () => {
  const exact = [0, 0.001, 0.125, 0.999, 1].map((chance) => percent({ chance, isEstimate: false }));
  expect(exact).toEqual(['0%', '1%', '13%', '99%', '100%']);
  expect(percent({ chance: 0.52, isEstimate: true })).toBe('~52%');
});

test('each of the ten levels has robots of its own colour, with an eye that moves', () => {
  const palettes = Array.from({ length: 10 }, (_, i) => paletteOf(i + 1));
  expect(new Set(palettes.map(({ robot }) => robot)).size).toBe(10);
  for (const { robotSprite } of palettes)
    expect(rowsOf(SHEET, `${robotSprite}.0`)).not.toEqual(rowsOf(SHEET, `${robotSprite}.2`));
});
