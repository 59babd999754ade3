// Every sound and score of Snake and Treasure Finder, heard in Chromium.
import { test } from '@playwright/test';
import { THEME as snakeTheme } from '../../src/games/snake/view/audio/music.ts';
import {
  bites,
  countdownBeep,
  crash,
  fanfare,
  countdownGo,
  steer,
} from '../../src/games/snake/view/audio/sounds.ts';
import { THEME as treasureTheme } from '../../src/games/treasure/view/audio/music.ts';
import * as treasure from '../../src/games/treasure/view/audio/sounds.ts';
import { expectGoodSounds } from './support/listen.ts';

test("Snake's sounds are audible, unclipped and distinct", async ({ page }) => {
  const [lowBite, highBite] = [bites[0], bites[bites.length - 2]];
  await expectGoodSounds(page, {
    lowBite,
    highBite,
    countdownBeep,
    countdownGo,
    steer,
    crash,
    fanfare,
    snakeTheme,
  });
});

test("Treasure Finder's sounds are audible, unclipped and distinct", async ({ page }) => {
  await expectGoodSounds(page, { ...treasure, treasureTheme });
});
