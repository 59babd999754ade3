// The themes' make-up, and that every event has its sound.
import { expect, test } from 'vitest';
import { eventSounds } from '../../../../src/games/shooter/view/audio/event-sounds.ts';
import {
  PICKUP_SOUNDS,
  SOUNDS,
  WEAPON_SOUNDS,
} from '../../../../src/games/shooter/view/audio/sounds.ts';
import { MUSIC } from '../../../../src/games/shooter/view/audio/music.ts';
import { shooter } from '../../../../src/games/shooter/rules/game.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { botFor } from '../../../../src/kernel/autoplay.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { barCount, compile } from '../../../../src/platform/audio/song.ts';
import { hertz } from '../../../../src/platform/audio/sound.ts';
import { campaign, gift, start } from '../support.ts';

test.each([1, 2, 3, 4, 5])(
  'theme %i has 16 bars or more, with bass, lead and drums in step',
  (n) => {
    const theme = MUSIC[n];
    expect(barCount(theme)).toBeGreaterThanOrEqual(16);
    for (const track of theme.tracks)
      expect(barCount(theme) % barCount({ ...theme, tracks: [track] })).toBe(0);
    const pitched = theme.tracks.filter(({ instrument }) => instrument !== 'drums');
    const parts = compile({ ...theme, tracks: pitched }).voices.map(({ notes }) =>
      notes.map(({ pitch }) => hertz(pitch!)),
    );
    expect(pitched.length).toBe(theme.tracks.length - 1);
    expect(parts.some((part) => Math.max(...part) < 300)).toBe(true);
    expect(parts.some((part) => Math.min(...part) > 300 && new Set(part).size >= 10)).toBe(true);
  },
);

test('the last level, and a ship that is hit, call for every sound', () => {
  const heard = new Set();
  const last = startRun(shooter, { mode: 'campaign', levels: campaign, seed: 1, start: 10 });
  const bot = botFor(last);
  while (perform(last, bot())) for (const sound of eventSounds(last.world)) heard.add(sound);
  const doomed = start([
    ...Object.keys(PICKUP_SOUNDS).map((type) => gift(type)),
    { ...gift('wall'), count: 99 },
  ]);
  while (perform(doomed, 'wait')) for (const sound of eventSounds(doomed.world)) heard.add(sound);
  expect(heard).toEqual(
    new Set([WEAPON_SOUNDS, PICKUP_SOUNDS, SOUNDS].flatMap((table) => Object.values(table))),
  );
});
