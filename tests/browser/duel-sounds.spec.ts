// RPS Hero's sounds and music, heard in Chromium.
import { test } from '@playwright/test';
import { MUSIC } from '../../src/games/duel/view/audio/music.ts';
import { SOUNDS } from '../../src/games/duel/view/audio/sounds.ts';
import { expectGoodSounds } from './support/listen.ts';

test('each sound and tune is audible, unclipped and its own', async ({ page }) => {
  await expectGoodSounds(page, { ...SOUNDS, ...MUSIC });
});
