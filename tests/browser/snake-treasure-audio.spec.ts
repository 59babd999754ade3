// Every sound and score of Snake and Treasure Finder, heard in Chromium.
import { test } from '@playwright/test';
import { charmer } from '../../src/games/snake/view/music.ts';
import { bites, count, crash, fanfare, go, rustle } from '../../src/games/snake/view/sounds.ts';
import { tiptoe } from '../../src/games/treasure/view/music.ts';
import * as treasure from '../../src/games/treasure/view/sounds.ts';
import { expectGoodSounds } from './support/listen.ts';

test("Snake's sounds are audible, unclipped and distinct", async ({ page }) => {
  const [lowBite, highBite] = [bites[0], bites[bites.length - 2]];
  await expectGoodSounds(page, { lowBite, highBite, count, go, rustle, crash, fanfare, charmer });
});

test("Treasure Finder's sounds are audible, unclipped and distinct", async ({ page }) => {
  await expectGoodSounds(page, { ...treasure, tiptoe });
});
