// The sounds of pieces. Each is named for what makes it; looks, traits and actions choose them by name.
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tune } from '../../../../platform/audio/voices.ts';
import { blast, thump } from './sounds.ts';

/** One partial of struck metal or glass, whose pitch may bend. */
export function ring(length: number, pitch: number, volume = 1, to = pitch): Voice {
  return slide('sine', pitch, to, length, { volume, sustain: 0 });
}

/** Bursts of noise near one frequency, in a rhythm where x sounds and . rests. */
export function rattle(beats: string, step: number, frequency: number): Voice {
  const notes = melody(beats.split('').join(' ').replaceAll('x', 'A4'), step);
  return { wave: 'noise', sustain: 0, filter: { type: 'bandpass', from: frequency, q: 3 }, notes };
}

/** A growl that glides between two pitches. */
export function motor(length: number, from: number, to: number): Voice {
  const notes = [{ length, pitch: from, to }];
  const vibrato = { rate: 34, cents: 90 };
  return { wave: 'sawtooth', attack: 0.03, sustain: 0.6, vibrato, filter: { from: 1800 }, notes };
}

export const SHIMMER = { delay: 0.07, level: 0.4 };

export const PIECE_SOUNDS = {
  blockKnock: {
    loudness: 0.4,
    voices: [thump(0.1, 150), ring(0.16, 620, 0.5), ring(0.1, 935, 0.3)],
  },
  fenceRattle: {
    loudness: 0.35,
    voices: [rattle('xx.x.x..x', 0.03, 3400), ring(0.25, 1480, 0.12, 1400)],
  },
  brickKnock: { loudness: 0.35, voices: [rattle('x.x', 0.03, 1100), ring(0.05, 410, 0.3)] },
  brickCrumbles: {
    loudness: 0.75,
    voices: [blast(0.12, 4000, 900), rattle('..x.xx.x..x...x', 0.032, 1500), thump(0.1, 200)],
  },
  crateKnock: {
    loudness: 0.35,
    voices: [tune('triangle', 'F4 . C4', 0.035, { sustain: 0 }), rattle('x.x', 0.035, 700)],
  },
  crateSlides: {
    loudness: 0.45,
    voices: [
      noise(0.17, { type: 'bandpass', from: 380, to: 820, q: 5 }, { attack: 0.03, sustain: 0.5 }),
      after(0.15, ring(0.06, 180, 0.35, 120)),
    ],
  },
  barrelRolls: {
    loudness: 0.45,
    voices: [
      slide('triangle', 235, 290, 0.26, { sustain: 0.1, vibrato: { rate: 17, cents: 260 } }),
      tune('sine', '. D5 . . G5 . E5', 0.035, { volume: 0.5, sustain: 0 }),
    ],
  },
  explosion: {
    loudness: 1.4,
    voices: [
      blast(0.08, 9000, 5000),
      { wave: 'rumble', sustain: 0, echo: { delay: 0.19, level: 0.3 }, notes: [{ length: 0.7 }] },
      after(0.03, thump(0.55, 85)),
      { ...rattle('.....x..x.x...x..x', 0.04, 2300), volume: 0.5 },
    ],
  },
  pitFilled: {
    loudness: 0.7,
    voices: [
      { ...ring(0.3, 740, 0.5, 190), wave: 'triangle', sustain: 0.6 },
      after(0.32, thump(0.25, 120)),
      after(0.32, blast(0.2, 1200, 200)),
    ],
  },
  pitFall: {
    loudness: 0.8,
    voices: [
      slide('square', 1300, 160, 0.5, {
        volume: 0.5,
        sustain: 0.2,
        vibrato: { rate: 15, cents: 120 },
      }),
      rattle('..........xx.x', 0.045, 2800),
    ],
  },
  slashRings: {
    loudness: 0.5,
    voices: [{ ...ring(0.18, 1250, 1, 1900), echo: SHIMMER }, ring(0.25, 4200, 0.3)],
  },
  backslashRings: {
    loudness: 0.5,
    voices: [{ ...ring(0.18, 1650, 1, 990), echo: SHIMMER }, ring(0.25, 5300, 0.3)],
  },
  plateClicks: {
    loudness: 0.45,
    voices: [
      rattle('x..x', 0.02, 2600),
      tune('square', '. C5 G5 -', 0.04, { volume: 0.3, sustain: 0.2 }),
    ],
  },
  gateOpens: {
    loudness: 0.6,
    voices: [after(0.06, motor(0.3, 190, 520)), after(0.36, ring(0.2, 1320, 0.6))],
  },
  gateCloses: {
    loudness: 0.65,
    voices: [motor(0.16, 480, 200), after(0.16, thump(0.2, 140)), after(0.16, ring(0.2, 350, 0.6))],
  },
  batteryCharges: {
    loudness: 0.65,
    voices: [
      tune('pulse', 'E5 B5 E6 G#6 B6 -', 0.045, { sustain: 0.3, echo: SHIMMER }),
      { ...motor(0.2, 330, 1320), volume: 0.3 },
    ],
  },
  dryFire: {
    loudness: 0.3,
    voices: [rattle('x...x', 0.02, 5200), after(0.08, ring(0.025, 1050, 0.3))],
  },
  armourDented: {
    loudness: 0.85,
    voices: [ring(0.4, 470), ring(0.3, 1130, 0.7), ring(0.2, 1790, 0.5), blast(0.05, 8000, 2000)],
  },
  tankDies: {
    loudness: 1.1,
    voices: [
      blast(0.3, 3000, 150),
      { ...motor(0.7, 130, 45), volume: 0.7 },
      tune('square', '. . . D#4 . A3 . . E3 -', 0.06, { volume: 0.4, sustain: 0 }),
    ],
  },
  bomberDies: {
    loudness: 0.7,
    voices: [
      tune('square', 'C7 . C7 . C7 F7 -', 0.022, { sustain: 0.8 }),
      { ...rattle('xxxxxxx', 0.025, 7000), volume: 0.6 },
    ],
  },
  stalkerDies: {
    loudness: 0.85,
    voices: [
      slide('sawtooth', 2600, 900, 0.4, {
        sustain: 0.2,
        vibrato: { rate: 28, cents: 400 },
        filter: { type: 'highpass', from: 900 },
      }),
      rattle('x.x.xx..x.x..x', 0.03, 4200),
    ],
  },
  sentryFires: {
    loudness: 0.6,
    voices: [
      tune('square', 'F#5 . F#5', 0.025, { sustain: 0.2 }),
      after(0.07, { ...ring(0.13, 900, 1, 260), wave: 'sawtooth' }),
    ],
  },
  sentryDies: {
    loudness: 0.85,
    voices: [
      blast(0.15, 7000, 800),
      tune('pulse', 'B5 . G5 . . D5 . . . G#4 - -', 0.045, { sustain: 0.6 }),
    ],
  },
} satisfies Record<string, Sound>;
