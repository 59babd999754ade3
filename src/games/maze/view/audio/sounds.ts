// The maze's sound effects. The player's are bright and fall; the robots' are low and growl.
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';

/** A roar of `length` seconds that darkens `from` one cutoff `to` another. */
export function blast(length: number, from: number, to: number): Voice {
  return { wave: 'noise', sustain: 0, filter: { from, to, q: 4 }, notes: [{ length }] };
}

/** A thump of `length` seconds that drops from `pitch`. */
export function thump(length: number, pitch: number): Voice {
  return { wave: 'sine', sustain: 0, notes: [{ length, pitch, to: 35 }] };
}

/** A footfall at `pitch`. */
function footfall(pitch: number): Sound {
  const tap: Voice = {
    wave: 'triangle',
    sustain: 0,
    notes: [{ length: 0.06, pitch, to: pitch * 0.7 }],
  };
  return { loudness: 0.2, voices: [tap, { ...blast(0.03, pitch * 12, 600), volume: 0.3 }] };
}

const ARCING = { rate: 57, cents: 700 };
const HALL = { delay: 0.16, level: 0.35 };

export const SOUNDS = {
  leftFoot: footfall(190),
  rightFoot: footfall(310),
  wait: {
    loudness: 0.18,
    voices: [{ wave: 'sine', sustain: 0, notes: melody('A5 . E5', 0.03) }],
  },
  playerFired: {
    loudness: 0.7,
    voices: [
      {
        wave: 'pulse',
        sustain: 0.1,
        echo: { delay: 0.07, level: 0.25 },
        notes: [{ length: 0.17, pitch: 2100, to: 380 }],
      },
      {
        wave: 'sawtooth',
        volume: 0.4,
        sustain: 0,
        notes: [{ length: 0.12, pitch: 1060, to: 200 }],
      },
      { ...blast(0.04, 9000, 3000), volume: 0.5 },
    ],
  },
  robotFired: {
    loudness: 0.65,
    voices: [
      {
        wave: 'sawtooth',
        sustain: 0.3,
        vibrato: { rate: 42, cents: 350 },
        filter: { from: 700, to: 3200, q: 6 },
        notes: [{ length: 0.22, pitch: 150, to: 420 }],
      },
      { wave: 'square', volume: 0.4, notes: [{ length: 0.1, pitch: 98 }] },
    ],
  },
  robotShot: {
    voices: [
      blast(0.45, 6000, 200),
      { ...thump(0.25, 170), volume: 0.8 },
      { wave: 'square', volume: 0.25, sustain: 0.5, notes: melody('G5 C#5 E4 A#4 F#3 C3', 0.035) },
    ],
  },
  robotFried: {
    loudness: 0.85,
    voices: [
      {
        wave: 'sawtooth',
        sustain: 0.2,
        vibrato: ARCING,
        filter: { type: 'highpass', from: 600 },
        notes: [{ length: 0.32, pitch: 820, to: 110 }],
      },
      {
        wave: 'noise',
        sustain: 0,
        filter: { type: 'highpass', from: 3000 },
        notes: melody('A4 . A4 A4 . . A4 . A4 - - -', 0.03),
      },
      { ...thump(0.15, 110), volume: 0.4 },
    ],
  },
  shotsCancelled: {
    loudness: 0.55,
    voices: [
      {
        wave: 'triangle',
        sustain: 0,
        echo: { delay: 0.06, level: 0.4 },
        notes: [{ length: 0.16, pitch: 2350 }],
      },
      { wave: 'sine', volume: 0.7, sustain: 0, notes: [{ length: 0.22, pitch: 3390, to: 3150 }] },
    ],
  },
  shotSpent: {
    loudness: 0.15,
    voices: [
      {
        wave: 'noise',
        sustain: 0,
        filter: { type: 'bandpass', from: 5200, to: 1800, q: 3 },
        notes: [{ length: 0.09 }],
      },
    ],
  },
  lifeLost: {
    loudness: 1.3,
    voices: [
      {
        wave: 'sawtooth',
        volume: 0.6,
        sustain: 0.4,
        vibrato: ARCING,
        notes: [{ length: 0.45, pitch: 330, to: 990 }],
      },
      {
        wave: 'square',
        volume: 0.5,
        vibrato: { rate: 13, cents: 250 },
        echo: HALL,
        notes: [{ at: 0.4, length: 0.65, pitch: 880, to: 70 }],
      },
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
      {
        wave: 'triangle',
        volume: 0.8,
        sustain: 0.5,
        notes: melody('D3 - Bb2 - A2 - Ab2 - D2 - - - - -', 0.15, 0.5),
      },
    ],
  },
  levelWon: {
    voices: [
      {
        wave: 'pulse',
        sustain: 0.6,
        echo: HALL,
        notes: melody('A4 C#5 E5 A5 . E5 B5 - C#6 - - - -', 0.075),
      },
      {
        wave: 'square',
        volume: 0.3,
        sustain: 0.6,
        notes: melody('E4 A4 C#5 E5 . C#5 G#5 - A5 - - - -', 0.075),
      },
      { wave: 'triangle', sustain: 0.5, notes: melody('A2 - - E3 - - E2 - A2 - - - -', 0.075) },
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
      {
        wave: 'noise',
        attack: 0.12,
        sustain: 0,
        filter: { type: 'bandpass', from: 500, to: 6000, q: 2 },
        notes: [{ length: 0.33 }],
      },
    ],
  },
  exitsOpen: {
    loudness: 0.8,
    voices: [
      {
        wave: 'triangle',
        sustain: 0.2,
        echo: { delay: 0.13, level: 0.45 },
        notes: melody('E5 A5 B5 E6 - -', 0.08, 0.25),
      },
      {
        wave: 'sawtooth',
        volume: 0.4,
        attack: 0.3,
        filter: { from: 200, to: 2600, q: 5 },
        notes: [{ at: 0.1, length: 0.8, pitch: 'E3' }],
      },
    ],
  },
  levelStarts: {
    loudness: 0.6,
    voices: [
      {
        wave: 'sawtooth',
        attack: 0.08,
        sustain: 0.5,
        filter: { from: 200, to: 2400, q: 6 },
        notes: [{ length: 0.4, pitch: 'A1', to: 'A2' }],
      },
      { wave: 'pulse', volume: 0.7, echo: HALL, notes: melody('A4 E5 -', 0.07, 0.36) },
    ],
  },
  extraLife: {
    loudness: 0.9,
    voices: [
      {
        wave: 'square',
        sustain: 0.4,
        echo: { delay: 0.11, level: 0.3 },
        notes: melody('D6 F#6 A6 E6 G#6 B6 F#6 A6 D7 - -', 0.055, 0.15),
      },
      { wave: 'triangle', notes: melody('D5 - - E5 - - F#5 - - - -', 0.055, 0.15) },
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
      { wave: 'square', volume: 0.4, sustain: 0.8, notes: melody('B2 - . B2 - . B2 -', 0.1) },
    ],
  },
  hunterEnters: {
    loudness: 1.3,
    voices: [
      {
        wave: 'sawtooth',
        sustain: 0.3,
        filter: { from: 3500, to: 160, q: 7 },
        notes: [{ length: 1.3, pitch: 'B1' }],
      },
      {
        wave: 'sawtooth',
        sustain: 0.2,
        vibrato: { rate: 9, cents: 60 },
        filter: { from: 2500, to: 200 },
        notes: [{ length: 1.3, pitch: 'F2' }],
      },
      { wave: 'rumble', sustain: 0, notes: [{ length: 1.2 }] },
    ],
  },
  hunterSteps: {
    loudness: 0.55,
    voices: [
      {
        wave: 'square',
        sustain: 0,
        filter: { from: 1500, to: 150, q: 9 },
        notes: [{ length: 0.24, pitch: 62, to: 124 }],
      },
      { ...thump(0.1, 90), volume: 0.6 },
    ],
  },
} satisfies Record<string, Sound>;
