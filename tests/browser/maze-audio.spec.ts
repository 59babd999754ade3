// The maze's sounds, rendered offline, and what leaves the real page for the speakers.
import { MUSIC, victory } from '../../src/games/maze/view/audio/music.ts';
import { PIECE_SOUNDS } from '../../src/games/maze/view/audio/piece-sounds.ts';
import { REACTION_SOUNDS } from '../../src/games/maze/view/audio/reaction-sounds.ts';
import { SOUNDS } from '../../src/games/maze/view/audio/sounds.ts';
import { expectGoodSounds } from './support/listen.ts';
import { expect, openGame, openLevel, test } from './support/page.ts';
import { openSettings, play } from './support/stored.ts';

/** Notes the page's audio context as `window.context`, and the peak of its output as `window.loudest`. */
const TAP = `{
  const connect = AudioNode.prototype.connect;
  let meter;
  window.loudest = 0;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      if (window.context !== this.context) meter = new AnalyserNode(this.context, { fftSize: 32768 });
      window.context = this.context;
      connect.call(this, meter);
    }
    return connect.call(this, target, ...rest);
  };
  const samples = new Float32Array(32768);
  setInterval(() => {
    meter?.getFloatTimeDomainData(samples);
    window.loudest = samples.reduce((most, value) => Math.max(most, Math.abs(value)), window.loudest);
  }, 50);
}`;
const CALM = {
  map: ['#########', '.P.....#R', '#########'],
  rules: { moveChance: 0, shootChance: 0 },
};
const AUDIBLE = 0.02;

/** Fires in `page` until it is heard. */
async function fireUntilHeard(page) {
  const fire = () => play(page, 'Space').then(() => page.evaluate('window.loudest'));
  await expect.poll(fire).toBeGreaterThan(AUDIBLE);
}

/** The peak of what `page` puts out for `key`, and for a second of its audio clock afterwards. */
async function peakOf(page, key: string) {
  await page.waitForFunction(() => window.context?.state === 'running');
  await page.evaluate('window.loudest = 0');
  await play(page, key);
  const until = await page.evaluate<number>('context.currentTime + 1');
  await page.waitForFunction((time) => window.context.currentTime > time, until);
  return page.evaluate<number>('window.loudest');
}

test.use({ sound: true, viewport: { width: 640, height: 480 } });

test(
  "the maze's effects are audible, unclipped and distinct",
  { tag: '@soak' },
  async ({ page }) => {
    await expectGoodSounds(page, { ...SOUNDS, ...PIECE_SOUNDS, ...REACTION_SOUNDS, victory });
  },
);

test('each piece of its music is too', async ({ page }) => {
  await expectGoodSounds(page, MUSIC);
});

test('audio starts on the first gesture, with no warning before it', async ({ page }) => {
  const warnings: string[] = [];
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  await page.addInitScript(TAP);
  await openGame(page, 'game=maze&seed=7');
  expect(await page.evaluate('window.context')).toBeUndefined();
  await play(page, 'Space');
  await page.waitForFunction((least) => window.loudest > least, AUDIBLE);
  expect(warnings).toEqual([]);
});

test('audio that the browser has put to sleep wakes on the next key', async ({ page }) => {
  await page.addInitScript(TAP);
  await openLevel(page, CALM);
  await fireUntilHeard(page);
  await page.evaluate('context.suspend()');
  await play(page, 'Space');
  await page.waitForFunction(() => window.context.state === 'running');
});

for (const [name, script] of Object.entries({
  missing: `for (const name of ['AudioContext', 'OfflineAudioContext']) delete window[name]`,
  refused: `window.AudioContext = class { constructor() { throw new DOMException('no device', 'NotSupportedError'); } }`,
})) {
  test(`the game plays with audio ${name}`, async ({ page }) => {
    await page.addInitScript(script);
    await openLevel(page, CALM);
    const failure = page.waitForEvent('console', (message) =>
      message.text().startsWith('No sound'),
    );
    await play(page, 'Space');
    await failure;
    expect((await play(page, 'Space', 'm', 'm', 'd')).tick).toBe(3);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('sixty deaths in one turn are heard, and are not deafening', async ({ page }) => {
  await page.addInitScript(TAP);
  const map = [`P${'.'.repeat(99)}`, ...Array(60).fill(`${'.'.repeat(98)}#R`)];
  await openLevel(page, { map, rules: { moveChance: 1, shootChance: 1 } });
  await page.keyboard.press('F9');
  await page.waitForFunction((least) => window.loudest > least, AUDIBLE);
  const peak = await peakOf(page, 'Space');
  const { events } = await play(page);
  expect(events.filter(({ type }) => type === 'robot-died')).toHaveLength(60);
  expect(peak).toBeGreaterThan(AUDIBLE);
  expect(peak).toBeLessThan(0.95);
});

test('mute and the volumes are remembered, and govern what is heard', async ({ page }) => {
  await page.addInitScript(TAP);
  await page.goto('/');
  await openSettings(page);
  const volumes = { 'Master volume': '0.9', Music: '0', Effects: '1' };
  for (const [name, value] of Object.entries(volumes)) await page.getByLabel(name).fill(value);
  await openLevel(page, CALM);
  await fireUntilHeard(page);
  await play(page, 'm');
  await openLevel(page, CALM);
  await play(page, 'Space');
  expect(await peakOf(page, 'Space')).toBe(0);
  await play(page, 'm');
  await fireUntilHeard(page);
  await page.goto('/');
  await openSettings(page);
  for (const [name, value] of Object.entries(volumes))
    await expect(page.getByLabel(name)).toHaveValue(value);
  await expect(page.getByLabel('Mute')).not.toBeChecked();
});
