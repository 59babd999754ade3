// The sounds of every menu.
import type { Sound } from './sound.ts';
import { slide, tone, tune } from './voices.ts';

/** The cursor moves to another entry. */
export const menuMove: Sound = {
  loudness: 0.35,
  voices: [
    tone('pulse', 'E5', 0.06, { sustain: 0, filter: { from: 3200 } }),
    slide('sine', 'E4', 'B4', 0.04, { volume: 0.6, sustain: 0 }),
  ],
};

/** An entry is chosen. */
export const menuChoose: Sound = {
  loudness: 0.6,
  voices: [
    tune('square', 'A4 E5 A5 -', 0.045, {
      filter: { from: 4200 },
      echo: { delay: 0.09, level: 0.3 },
    }),
    tune('triangle', 'A3 - E4 -', 0.045),
  ],
};
