// Star Run's music in the page: what loops, and what reaches the speakers, as the game goes on.
import type { Page } from '@playwright/test';
import { MUSIC } from '../../src/games/shooter/view/audio/music.ts';
import { loopLength } from '../../src/platform/audio/song.ts';
import { setFrameRate } from './support/frames.ts';
import { expect, test } from './support/page.ts';

test.use({ sound: true, viewport: { width: 660, height: 480 } });

/** Runs in the page. Notes the loops that play, and listens to the output. */
function eavesdrop() {
  const loops = new Map<AudioNode, { seconds: number; offset: number }>();
  const { start, stop } = AudioBufferSourceNode.prototype;
  const { connect } = AudioNode.prototype;
  let ear: AnalyserNode | undefined;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.loop && this.context instanceof AudioContext && this.buffer!.duration > 10)
      loops.set(this, { seconds: this.buffer!.duration, offset: args[1] ?? 0 });
    start.apply(this, args);
  };
  AudioBufferSourceNode.prototype.stop = function (...args) {
    loops.delete(this);
    stop.apply(this, args);
  };
  AudioNode.prototype.connect = function (this: AudioNode, ...args: unknown[]) {
    if (args[0] instanceof AudioDestinationNode && this.context instanceof AudioContext)
      Reflect.apply(connect, this, [(ear ??= this.context.createAnalyser())]);
    return Reflect.apply(connect, this, args);
  };
  const peak = () => {
    const samples = new Float32Array(2048);
    ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
  Object.assign(window, { heard: () => ({ loops: [...loops.values()], peak: peak() }) });
}

const heard = (page: Page) =>
  page.evaluate<{ loops: { seconds: number; offset: number }[]; peak: number }>('heard()');

/** Waits until just the `themes` loop in `page`. Each is known by its length. */
async function expectThemes(page: Page, ...themes: number[]) {
  const lengths = themes.map((theme) => expect.closeTo(loopLength(MUSIC[theme]), 2));
  const playing = async () => (await heard(page)).loops.map(({ seconds }) => seconds);
  await expect.poll(playing, { timeout: 60_000 }).toEqual(lengths);
}

const expectSound = (page: Page) =>
  expect.poll(async () => (await heard(page)).peak).toBeGreaterThan(0.01);
const expectSilence = (page: Page) =>
  expect.poll(async () => (await heard(page)).peak).toBeLessThan(0.0001);

test('the music follows the menu, pause, mute and the change of level', async ({ page }) => {
  const levels = [4, 5].map((theme) => ({ game: 'shooter', theme, seconds: 1, spawns: [] }));
  await page.route('**/levels/shooter.json', (route) =>
    route.fulfill({ json: { campaign: levels } }),
  );
  await page.addInitScript(eavesdrop);
  await setFrameRate(page, Infinity);
  await page.goto('/');
  await page.getByRole('button', { name: /^Star Run/ }).click();
  await expectThemes(page, 1);
  await page.getByRole('button', { name: 'New game' }).click();
  await expectThemes(page, 4);
  await expectSound(page);

  await page.keyboard.press('KeyP');
  await expectThemes(page);
  await expectSilence(page);
  await page.keyboard.press('KeyP');
  await expectThemes(page, 4);
  expect((await heard(page)).loops[0].offset).toBeGreaterThan(0);
  await expectSound(page);

  await page.keyboard.press('KeyM');
  await expectSilence(page);
  await page.keyboard.press('KeyM');
  await expectSound(page);

  await page.evaluate('window.frameClock.step = 100');
  await expect(page.getByRole('heading', { name: 'Level 1 clear' })).toBeVisible();
  await expectThemes(page);
  await page.evaluate('window.frameClock.step = 0');
  await page.keyboard.press('Enter');
  await expectThemes(page, 5);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Quit' }).click();
  await expectThemes(page, 1);
  await page.getByRole('button', { name: 'Home' }).click();
  await expectThemes(page);
  await expectSilence(page);
});
