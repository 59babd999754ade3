// Snake's sounds.
import { hertz, type Sound } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tone, tune } from '../../../../platform/audio/voices.ts';

/** A crunch, and a chirp raised by the semitones. */
function bite(semitones: number): Sound {
  const low = hertz('E4', semitones);
  const chirp = [
    { at: 0.02, length: 0.06, pitch: low, to: hertz('B4', semitones) },
    { at: 0.08, length: 0.13, pitch: 2 * low },
  ];
  const crunch = [{ length: 0.04 }, { at: 0.055, length: 0.05, volume: 0.6 }];
  const voices: Sound['voices'] = [
    { wave: 'noise', sustain: 0, filter: { type: 'bandpass', from: 2600, to: 900 }, notes: crunch },
    { wave: 'pulse', volume: 0.6, echo: { delay: 0.1, level: 0.25 }, notes: chirp },
  ];
  return { voices, loudness: 0.8 };
}

/** Apple after apple climbs the scale of the music. */
export const BITES: readonly Sound[] = [0, 1, 4, 5, 7, 8, 10, 12].map(bite);

const WAIL = { volume: 0.35, vibrato: { rate: 11, cents: 70 }, filter: { from: 2400, to: 400 } };
const FANFARE_LEAD = { sustain: 0.6, echo: { delay: 0.15, level: 0.3 } };
const FANFARE_HARMONY = { volume: 0.4, sustain: 0.6 };

export const SOUNDS = {
  /** A dry rustle. */
  steer: {
    loudness: 0.16,
    voices: [
      noise(0.06, { type: 'highpass', from: 4500, to: 7000 }, { attack: 0.012 }),
      slide('triangle', 'E3', 'B3', 0.04, { volume: 0.5, sustain: 0 }),
    ],
  },
  /** A thud, a hiss and a falling wail. */
  crash: {
    loudness: 1.25,
    voices: [
      slide('sine', 170, 36, 0.25, { sustain: 0 }),
      noise(0.6, { from: 6000, to: 500 }, { volume: 0.6 }),
      after(0.12, slide('sawtooth', 'B4', 'E2', 0.8, WAIL)),
    ],
  },
  countdownBeep: {
    loudness: 0.55,
    voices: [
      tone('square', 'B3', 0.14, { sustain: 0.1, filter: { from: 2600 } }),
      tone('sine', 'B4', 0.2, { sustain: 0 }),
    ],
  },
  countdownGo: {
    loudness: 0.7,
    voices: [
      tune('square', 'B4 E5 - -', 0.07, {
        echo: { delay: 0.1, level: 0.3 },
        filter: { from: 4000 },
      }),
      tune('triangle', 'G#4 B4 - -', 0.07),
    ],
  },
  /** A board is filled, or a dual game won. */
  fanfare: {
    voices: [
      after(0.3, tune('pulse', 'E5 F5 G#5 B5 . G#5 B5 - E6 - - - -', 0.09, FANFARE_LEAD)),
      after(0.3, tune('square', 'B4 C5 E5 G#5 . E5 G#5 - B5 - - - -', 0.09, FANFARE_HARMONY)),
      after(0.3, tune('triangle', 'E3 - - - F3 - D3 - E3 - - - -', 0.09, { sustain: 0.7 })),
    ],
  },
} satisfies Record<string, Sound>;
