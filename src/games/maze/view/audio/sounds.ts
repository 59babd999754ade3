// The maze's sound effects. The player's are bright and fall; the robots' are low and growl.
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tone, tune } from '../../../../platform/audio/voices.ts';

/** Noise whose cutoff falls between two frequencies. */
export function blast(length: number, from: number, to: number): Voice {
  return noise(length, { from, to, q: 4 });
}

/** A sine that drops to 35 Hz. */
export function thump(length: number, pitch: number): Voice {
  return slide('sine', pitch, 35, length, { sustain: 0 });
}

/** Quiet enough to hear on every step. */
function footfall(pitch: number): Sound {
  const tap = slide('triangle', pitch, pitch * 0.7, 0.06, { sustain: 0 });
  return { loudness: 0.2, voices: [tap, { ...blast(0.03, pitch * 12, 600), volume: 0.3 }] };
}

const ARCING = { rate: 57, cents: 700 };
const HALL = { delay: 0.16, level: 0.35 };
const WAIL = { volume: 0.5, vibrato: { rate: 13, cents: 250 }, echo: HALL };
const CHIME = { sustain: 0.2, echo: { delay: 0.13, level: 0.45 } };
const SWELL = { volume: 0.4, attack: 0.3, filter: { from: 200, to: 2600, q: 5 } };
const JINGLE = { sustain: 0.4, echo: { delay: 0.11, level: 0.3 } };

export const SOUNDS = {
  leftFoot: footfall(190),
  rightFoot: footfall(310),
  wait: { loudness: 0.18, voices: [tune('sine', 'A5 . E5', 0.03, { sustain: 0 })] },
  playerFired: {
    loudness: 0.7,
    voices: [
      slide('pulse', 2100, 380, 0.17, { sustain: 0.1, echo: { delay: 0.07, level: 0.25 } }),
      slide('sawtooth', 1060, 200, 0.12, { volume: 0.4, sustain: 0 }),
      { ...blast(0.04, 9000, 3000), volume: 0.5 },
    ],
  },
  robotFired: {
    loudness: 0.65,
    voices: [
      slide('sawtooth', 150, 420, 0.22, {
        sustain: 0.3,
        vibrato: { rate: 42, cents: 350 },
        filter: { from: 700, to: 3200, q: 6 },
      }),
      tone('square', 98, 0.1, { volume: 0.4 }),
    ],
  },
  robotShot: {
    voices: [
      blast(0.45, 6000, 200),
      { ...thump(0.25, 170), volume: 0.8 },
      tune('square', 'G5 C#5 E4 A#4 F#3 C3', 0.035, { volume: 0.25, sustain: 0.5 }),
    ],
  },
  robotFried: {
    loudness: 0.85,
    voices: [
      slide('sawtooth', 820, 110, 0.32, {
        sustain: 0.2,
        vibrato: ARCING,
        filter: { type: 'highpass', from: 600 },
      }),
      tune('noise', 'A4 . A4 A4 . . A4 . A4 - - -', 0.03, {
        sustain: 0,
        filter: { type: 'highpass', from: 3000 },
      }),
      { ...thump(0.15, 110), volume: 0.4 },
    ],
  },
  shotsCancelled: {
    loudness: 0.55,
    voices: [
      tone('triangle', 2350, 0.16, { sustain: 0, echo: { delay: 0.06, level: 0.4 } }),
      slide('sine', 3390, 3150, 0.22, { volume: 0.7, sustain: 0 }),
    ],
  },
  shotSpent: {
    loudness: 0.15,
    voices: [noise(0.09, { type: 'bandpass', from: 5200, to: 1800, q: 3 })],
  },
  lifeLost: {
    loudness: 1.3,
    voices: [
      slide('sawtooth', 330, 990, 0.45, { volume: 0.6, sustain: 0.4, vibrato: ARCING }),
      after(0.4, slide('square', 880, 70, 0.65, WAIL)),
      blast(0.9, 8000, 120),
      thump(0.5, 130),
    ],
  },
  gameLost: {
    loudness: 1.3,
    voices: [
      blast(1.4, 5000, 60),
      thump(0.9, 110),
      {
        wave: 'square',
        volume: 0.45,
        sustain: 0.6,
        filter: { from: 2200 },
        echo: HALL,
        notes: [
          ...melody('A4 - F4 - E4 - Eb4 -', 0.15, 0.5),
          { at: 1.7, length: 1.2, pitch: 'D4', to: 'D2' },
        ],
      },
      after(
        0.5,
        tune('triangle', 'D3 - Bb2 - A2 - Ab2 - D2 - - - - -', 0.15, { volume: 0.8, sustain: 0.5 }),
      ),
    ],
  },
  levelWon: {
    voices: [
      tune('pulse', 'A4 C#5 E5 A5 . E5 B5 - C#6 - - - -', 0.075, { sustain: 0.6, echo: HALL }),
      tune('square', 'E4 A4 C#5 E5 . C#5 G#5 - A5 - - - -', 0.075, { volume: 0.3, sustain: 0.6 }),
      tune('triangle', 'A2 - - E3 - - E2 - A2 - - - -', 0.075, { sustain: 0.5 }),
    ],
  },
  wrapped: {
    loudness: 0.7,
    voices: [
      {
        wave: 'sine',
        sustain: 1,
        vibrato: { rate: 24, cents: 120 },
        echo: { delay: 0.08, level: 0.3 },
        notes: [
          { length: 0.14, pitch: 300, to: 1900 },
          { at: 0.17, length: 0.16, pitch: 1900, to: 450 },
        ],
      },
      noise(0.33, { type: 'bandpass', from: 500, to: 6000, q: 2 }, { attack: 0.12 }),
    ],
  },
  exitsOpen: {
    loudness: 0.8,
    voices: [
      after(0.25, tune('triangle', 'E5 A5 B5 E6 - -', 0.08, CHIME)),
      after(0.1, tone('sawtooth', 'E3', 0.8, SWELL)),
    ],
  },
  levelStarts: {
    loudness: 0.6,
    voices: [
      slide('sawtooth', 'A1', 'A2', 0.4, {
        attack: 0.08,
        sustain: 0.5,
        filter: { from: 200, to: 2400, q: 6 },
      }),
      after(0.36, tune('pulse', 'A4 E5 -', 0.07, { volume: 0.7, echo: HALL })),
    ],
  },
  extraLife: {
    loudness: 0.9,
    voices: [
      after(0.15, tune('square', 'D6 F#6 A6 E6 G#6 B6 F#6 A6 D7 - -', 0.055, JINGLE)),
      after(0.15, tune('triangle', 'D5 - - E5 - - F#5 - - - -', 0.055)),
    ],
  },
  hunterWarning: {
    voices: [
      {
        wave: 'sawtooth',
        sustain: 0.9,
        filter: { from: 2400, q: 4 },
        echo: HALL,
        notes: [0, 0.3, 0.6].map((at) => ({ at, length: 0.24, pitch: 'F4', to: 'B4' })),
      },
      tune('square', 'B2 - . B2 - . B2 -', 0.1, { volume: 0.4, sustain: 0.8 }),
    ],
  },
  hunterEnters: {
    loudness: 1.3,
    voices: [
      tone('sawtooth', 'B1', 1.3, { sustain: 0.3, filter: { from: 3500, to: 160, q: 7 } }),
      tone('sawtooth', 'F2', 1.3, {
        sustain: 0.2,
        vibrato: { rate: 9, cents: 60 },
        filter: { from: 2500, to: 200 },
      }),
      { wave: 'rumble', sustain: 0, notes: [{ length: 1.2 }] },
    ],
  },
  hunterSteps: {
    loudness: 0.55,
    voices: [
      slide('square', 62, 124, 0.24, { sustain: 0, filter: { from: 1500, to: 150, q: 9 } }),
      { ...thump(0.1, 90), volume: 0.6 },
    ],
  },
} satisfies Record<string, Sound>;
