// The sheet holds a sprite for every name that the scene can ask for.
import { expect, test } from 'vitest';
import * as T from '../../../../src/games/shooter/rules/tuning.ts';
import { SHEET } from '../../../../src/games/shooter/view/scene/art.ts';
import { pixelsOf, rowsOf } from '../../../../src/platform/graphics/sheet.ts';

test('every enemy, obstacle, shot and power-up has a picture of its own', () => {
  const obstacles = T.OBSTACLE_TYPES.map((type) => (type === 'asteroid' ? 'asteroid0' : type));
  const pickups = T.POWER_UP_TYPES.map((type) => `pickup-${type}`);
  const names = [...T.ENEMY_TYPES, ...obstacles, ...T.SHOT_TYPES, ...pickups];
  expect(new Set(names.map((name) => rowsOf(SHEET, name).join())).size).toBe(names.length);
});

test('captions can spell any score, and the name of every power-up', () => {
  for (const letter of `0123456789${T.POWER_UP_TYPES.join('')}`) {
    expect(pixelsOf(SHEET, `glyph-${letter}`).length).toBeGreaterThan(4);
  }
});
