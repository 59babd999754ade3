// The sounds of every menu.
import { melody, type Sound } from './sound.ts';

/** The cursor moves to another entry. */
export const menuMove: Sound = {
  loudness: 0.35,
  voices: [
    { wave: 'pulse', sustain: 0, filter: { from: 3200 }, notes: [{ length: 0.06, pitch: 'E5' }] },
    { wave: 'sine', volume: 0.6, sustain: 0, notes: [{ length: 0.04, pitch: 'E4', to: 'B4' }] },
  ],
};

/** An entry is chosen. */
export const menuChoose: Sound = {
  loudness: 0.6,
  voices: [
    {
      wave: 'square',
      filter: { from: 4200 },
      echo: { delay: 0.09, level: 0.3 },
      notes: melody('A4 E5 A5 -', 0.045),
    },
    { wave: 'triangle', notes: melody('A3 - E4 -', 0.045) },
  ],
};
