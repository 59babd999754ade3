// Treasure Finder's sounds.
import type { Sound, Voice } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tone, tune } from '../../../../platform/audio/voices.ts';

/** Two boots on gravel. */
const BOOTS: Voice = {
  wave: 'noise',
  sustain: 0,
  filter: { type: 'bandpass', from: 1100, to: 400 },
  notes: [{ length: 0.06 }, { at: 0.09, length: 0.07, volume: 0.7 }],
};
const CHIME = { sustain: 0, echo: { delay: 0.12, level: 0.35 } };
const HORN = { volume: 0.5, attack: 0.03, sustain: 0.6, filter: { from: 1500, to: 600 } };

export const SOUNDS = {
  step: { loudness: 0.45, voices: [BOOTS, slide('sine', 150, 70, 0.08, { sustain: 0 })] },
  nearer: { loudness: 0.6, voices: [BOOTS, after(0.08, tune('sine', 'A5 D6 F#6 -', 0.06, CHIME))] },
  farther: {
    loudness: 0.55,
    voices: [
      BOOTS,
      after(0.08, tune('triangle', 'A3 F3 - -', 0.09, { vibrato: { rate: 7, cents: 25 } })),
    ],
  },
  mine: {
    loudness: 1.4,
    voices: [
      tone('square', 'A6', 0.04, { volume: 0.3 }),
      after(0.1, noise(1.1, { from: 2200, to: 90 }, { wave: 'rumble' })),
      after(0.1, noise(0.45, { from: 7000, to: 400 }, { volume: 0.6 })),
      after(0.1, slide('sine', 120, 28, 0.5, { sustain: 0 })),
    ],
  },
  paralyzer: {
    voices: [
      slide('sawtooth', 'D4', 'D3', 0.55, {
        vibrato: { rate: 48, cents: 600 },
        filter: { type: 'bandpass', from: 3200, to: 700, q: 3 },
      }),
      tune('pulse', 'D7 . A6 D7 . . G#6', 0.045, { volume: 0.3, sustain: 0 }),
    ],
  },
  /** A paralysis wears off. */
  recover: {
    loudness: 0.55,
    voices: [
      slide('triangle', 'D4', 'D5', 0.35, { attack: 0.08, vibrato: { rate: 14, cents: 90 } }),
      after(0.33, tone('sine', 'A5', 0.18, { volume: 0.5, sustain: 0 })),
    ],
  },
  /** A move that cannot be made. */
  bump: {
    loudness: 0.6,
    voices: [
      tune('square', 'D#2 . D2 -', 0.05, { filter: { from: 700 } }),
      { wave: 'rumble', volume: 0.5, sustain: 0, notes: [{ length: 0.07 }] },
    ],
  },
  won: {
    voices: [
      tune('pulse', 'D5 F#5 A5 D6 - C6 - E6 - F#6 - - - -', 0.09, {
        sustain: 0.6,
        echo: { delay: 0.16, level: 0.3 },
      }),
      tune('triangle', 'D3 - - A3 - C3 - G3 - D3 - - - -', 0.09, { sustain: 0.7 }),
      after(
        0.8,
        tune('sine', 'A6 D7 F#7 A6 E7 D7 A7 F#7 D7 A7', 0.07, { volume: 0.4, sustain: 0 }),
      ),
    ],
  },
  lost: {
    loudness: 0.8,
    voices: [
      after(0.5, tune('sawtooth', 'A4 - G4 F4 E4 - C#4 - D4 - - -', 0.12, HORN)),
      after(0.5, tune('triangle', 'Bb2 - - - A2 - - - D2 - - -', 0.12, { sustain: 0.7 })),
    ],
  },
} satisfies Record<string, Sound>;
