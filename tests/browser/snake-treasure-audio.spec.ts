// Every sound and score of Snake and Treasure Finder, heard in Chromium.
import { test } from '@playwright/test';
import { MUSIC as snakeTheme } from '../../src/games/snake/view/audio/music.ts';
import { BITES, SOUNDS as snake } from '../../src/games/snake/view/audio/sounds.ts';
import { MUSIC as treasureTheme } from '../../src/games/treasure/view/audio/music.ts';
import { SOUNDS as treasure } from '../../src/games/treasure/view/audio/sounds.ts';
import { expectGoodSounds } from './support/listen.ts';

test("Snake's sounds are audible, unclipped and distinct", async ({ page }) => {
  const [lowBite, highBite] = [BITES[0], BITES[BITES.length - 2]];
  await expectGoodSounds(page, { lowBite, highBite, ...snake, snakeTheme });
});

test("Treasure Finder's sounds are audible, unclipped and distinct", async ({ page }) => {
  await expectGoodSounds(page, { ...treasure, treasureTheme });
});
