// The renderer and the buses, heard in Chromium.
import { expect, test } from '@playwright/test';
import { INSTRUMENTS } from '../../src/platform/audio/instruments.ts';
import { menuChoose, menuMove } from '../../src/platform/audio/menu-sounds.ts';
import type { Song } from '../../src/platform/audio/song.ts';
import type { Sound } from '../../src/platform/audio/sound.ts';
import { expectGoodSounds, likeness, listen, openStudio, spectrum } from './support/listen.ts';

const RATE = 32_000;

function strongestHertz(samples: Float32Array, seconds: number) {
  const bins = spectrum(samples, Math.round(seconds * RATE) - 512);
  return (bins.indexOf(Math.max(...bins)) * RATE) / 1024;
}

function peakBetween(samples: Float32Array, from: number, to: number) {
  return Math.max(...samples.slice(from * RATE, to * RATE).map(Math.abs));
}

test('the menu sounds are audible and distinct, and a copy is known for one', async ({ page }) => {
  const heard = await expectGoodSounds(page, { menuMove, menuChoose });
  const { quiet } = await listen(page, { quiet: { ...menuChoose, loudness: 0.3 } });
  expect(likeness(quiet, heard.menuChoose)).toBeGreaterThan(0.99);
  expect(quiet.peak / heard.menuChoose.peak).toBeCloseTo(0.5, 2);
});

test('a voice plays its pitches, slides, rests and echoes', async ({ page }) => {
  const notes = [
    { length: 0.2, pitch: 'A5' },
    { at: 0.4, length: 0.4, pitch: 1000, to: 4000 },
  ];
  const tune: Sound = { voices: [{ wave: 'sine', sustain: 1, notes }] };
  const echoed: Sound = { voices: [{ ...tune.voices[0], echo: { delay: 0.2, level: 0.5 } }] };
  const heard = await listen(page, { tune, echoed });
  expect(Math.abs(strongestHertz(heard.tune.samples, 0.1) - 880)).toBeLessThan(32);
  expect(Math.abs(strongestHertz(heard.tune.samples, 0.6) - 2000)).toBeLessThan(100);
  expect(peakBetween(heard.tune.samples, 0.25, 0.375)).toBeLessThan(0.001);
  expect(peakBetween(heard.echoed.samples, 0.25, 0.375)).toBeGreaterThan(0.03);
});

test('a score is exactly one loop long, and its echo crosses the seam', async ({ page }) => {
  const score: Song = {
    tempo: 120,
    tracks: [{ instrument: INSTRUMENTS.bell, patterns: { a: '. . . C5' } }],
  };
  const late: Song = {
    ...score,
    tracks: [{ ...score.tracks[0], patterns: { a: '. . . . . . . C5' } }],
  };
  const heard = await listen(page, { score, late });
  expect(heard.score.seconds).toBe(2);
  expect(peakBetween(heard.late.samples, 0, 0.25)).toBeGreaterThan(0.02);
});

test('every instrument and drum is audible and has its own sound', async ({ page }) => {
  const drums = ['k', 's', 'h', 'o', 't', 'c'].map((a) => [
    a,
    { instrument: 'drums', patterns: { a } },
  ]);
  const pitched = Object.entries(INSTRUMENTS).map(([name, instrument], i) => [
    name,
    { instrument, patterns: { a: 'C2 . G2 ~C3' }, order: `a+${i * 5}` },
  ]);
  const scores = [...drums, ...pitched].map(([name, track]) => [
    name,
    { tempo: 200, tracks: [track] },
  ]);
  await expectGoodSounds(page, Object.fromEntries(scores));
});

test('two hundred sounds at one instant neither throw nor clip, and mute is silent', async ({
  page,
}) => {
  await openStudio(page);
  const peakOf = (count: number, effects: number) =>
    page.evaluate<number>(`(async () => {
      const context = new audio.OfflineContext(1, 1, ${RATE});
      const buses = audio.createBuses(context, { effects: ${effects}, music: 1 });
      const buffer = await audio.bufferOf(buses, ${JSON.stringify(menuChoose)});
      for (let i = 0; i < ${count}; i++) audio.playOnce(buses, buffer);
      return Math.max(...(await context.render()).getChannelData(0).map(Math.abs));
    })()`);
  const one = await peakOf(1, 1);
  expect(one).toBeGreaterThan(0.1);
  expect(await peakOf(1, 0.25)).toBeLessThan(one / 2);
  expect(await peakOf(200, 1)).toBeLessThan(0.96);
  expect(await peakOf(200, 0)).toBeLessThan(1e-6);
});
