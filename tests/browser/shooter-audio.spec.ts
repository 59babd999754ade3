// Star Run's themes and effects, heard in Chromium.
import { test } from '@playwright/test';
import { PICKUP_SOUNDS, SOUNDS, WEAPON_SOUNDS } from '../../src/games/shooter/view/audio/sounds.ts';
import { MUSIC } from '../../src/games/shooter/view/audio/music.ts';
import { expectGoodSounds } from './support/listen.ts';

const named = (prefix: string, table: object) =>
  Object.fromEntries(Object.entries(table).map(([name, piece]) => [`${prefix} ${name}`, piece]));

test('the five themes are audible, distinct and unclipped', async ({ page }) => {
  await expectGoodSounds(page, named('theme', MUSIC));
});

test('the effects are audible, distinct and unclipped', async ({ page }) => {
  await expectGoodSounds(page, {
    ...named('fired', WEAPON_SOUNDS),
    ...named('collected', PICKUP_SOUNDS),
    ...SOUNDS,
  });
});
