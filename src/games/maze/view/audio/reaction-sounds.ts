// The sounds of reactions, and of the pieces that have them. Each is named for what makes it.
import type { Sound } from '../../../../platform/audio/sound.ts';
import { after, noise, slide, tune } from '../../../../platform/audio/voices.ts';
import { motor, rattle, ring, SHIMMER } from './piece-sounds.ts';
import { blast, thump } from './sounds.ts';

const WARBLE = { rate: 22, cents: 500 };

export const REACTION_SOUNDS = {
  skid: {
    loudness: 0.4,
    voices: [
      noise(0.3, { type: 'bandpass', from: 7500, to: 3800, q: 6 }, { attack: 0.04, sustain: 0.2 }),
      tune('sine', '. E7 . B6 . . G#7', 0.035, { volume: 0.12, sustain: 0 }),
    ],
  },
  rollers: {
    loudness: 0.3,
    voices: [{ ...motor(0.2, 95, 125), volume: 0.35 }, rattle('x.x.x.x', 0.03, 1900)],
  },
  turnstile: {
    loudness: 0.3,
    voices: [rattle('x.xx', 0.02, 4400), after(0.07, ring(0.1, 784, 0.25, 830))],
  },
  warp: {
    loudness: 0.65,
    voices: [
      slide('triangle', 260, 2400, 0.18, { sustain: 0.6, vibrato: WARBLE }),
      after(0.18, slide('sine', 2400, 620, 0.2, { sustain: 0, vibrato: WARBLE, echo: SHIMMER })),
    ],
  },
  floorGivesWay: {
    loudness: 0.6,
    voices: [
      rattle('x..xx.x.x...x....x', 0.028, 620),
      after(0.1, { wave: 'rumble', volume: 0.3, sustain: 0, notes: [{ length: 0.4 }] }),
    ],
  },
  keyJingles: {
    loudness: 0.6,
    voices: [
      tune('triangle', 'D7 A6 F#7 . D7 A7 -', 0.035, { sustain: 0, echo: SHIMMER }),
      { ...rattle('x.x.x', 0.035, 8000), volume: 0.5 },
    ],
  },
  itemGained: {
    loudness: 0.55,
    voices: [
      tune('square', 'G5 D6 G6 - - -', 0.045, { sustain: 0.05 }),
      after(0.09, ring(0.25, 3136, 0.3)),
    ],
  },
  itemSpent: {
    loudness: 0.45,
    voices: [tune('triangle', 'G6 . D6 . G5 -', 0.03, { sustain: 0 }), rattle('....x', 0.03, 3000)],
  },
  lockRattles: {
    loudness: 0.4,
    voices: [tune('square', 'D#3 . D3 -', 0.06, { volume: 0.2 }), rattle('xx..xx', 0.03, 2100)],
  },
  lockOpens: {
    loudness: 0.7,
    voices: [
      rattle('x.x..x', 0.025, 3200),
      after(0.15, thump(0.12, 260)),
      after(0.2, tune('triangle', 'C5 F5 A5 C6 -', 0.05, { volume: 0.6, echo: SHIMMER })),
    ],
  },
  relay: {
    loudness: 0.5,
    voices: [rattle('x', 0.02, 1700), tune('pulse', '. A4 . A5 E6', 0.03, { volume: 0.5 })],
  },
  pistonsRise: {
    loudness: 0.55,
    voices: [
      noise(0.16, { type: 'bandpass', from: 500, to: 2600, q: 4 }, { sustain: 0.7 }),
      after(0.16, ring(0.14, 520, 0.5)),
    ],
  },
  pistonsDrop: {
    loudness: 0.55,
    voices: [
      noise(0.22, { type: 'bandpass', from: 3000, to: 400, q: 4 }, { sustain: 0.5 }),
      after(0.22, ring(0.12, 196, 0.4, 150)),
    ],
  },
  ignition: {
    loudness: 0.45,
    voices: [
      noise(0.4, { from: 250, to: 1900, q: 2 }, { attack: 0.1, sustain: 0.1 }),
      { ...rattle('x.....x..x.x', 0.03, 5600), volume: 0.4 },
    ],
  },
  steam: {
    loudness: 0.22,
    voices: [
      noise(0.35, { type: 'highpass', from: 4500, to: 9000 }, { attack: 0.02 }),
      ring(0.05, 240, 0.3, 120),
    ],
  },
  sizzle: {
    loudness: 0.8,
    voices: [
      rattle('xxx.xx.xx.x.x..x', 0.03, 6200),
      slide('sawtooth', 520, 130, 0.4, { volume: 0.25, vibrato: WARBLE }),
    ],
  },
  mineTrips: {
    loudness: 0.7,
    voices: [rattle('x', 0.015, 2400), tune('sine', 'B6 . B6 . B6 -', 0.018, { sustain: 0.9 })],
  },
  assembly: {
    loudness: 0.55,
    voices: [
      tune('square', 'C3 . C3 . G3', 0.05, { sustain: 0, filter: { from: 1400 } }),
      rattle('x.x.x', 0.05, 1300),
      after(0.28, tune('pulse', 'C5 G5', 0.06, { volume: 0.5 })),
    ],
  },
  factoryFalls: {
    loudness: 1.1,
    voices: [
      blast(0.5, 2200, 120),
      rattle('...x.x..xx..x...x.x', 0.04, 900),
      after(0.1, slide('square', 880, 440, 0.6, { volume: 0.3, vibrato: { rate: 6, cents: 200 } })),
    ],
  },
  targetCovered: {
    loudness: 0.6,
    voices: [
      after(0.08, tune('sine', 'E5 - B5 - - - -', 0.05, { sustain: 0, echo: SHIMMER })),
      after(0.18, ring(0.3, 1976, 0.3)),
    ],
  },
  flagFlies: {
    loudness: 0.6,
    voices: [rattle('x.xx.x', 0.04, 850), tune('sawtooth', 'G4 C5 G5 - -', 0.05, { volume: 0.3 })],
  },
  morph: {
    loudness: 0.4,
    voices: [
      slide('triangle', 420, 840, 0.16, { vibrato: WARBLE }),
      slide('sine', 1260, 630, 0.16, { volume: 0.5 }),
    ],
  },
  ratchet: {
    loudness: 0.3,
    voices: [rattle('xxxx', 0.025, 2900), tune('triangle', 'C6 D6 E6 F#6', 0.025, { volume: 0.2 })],
  },
  pop: {
    loudness: 0.35,
    voices: [ring(0.07, 330, 1, 1150), after(0.05, { ...blast(0.08, 6000, 1500), volume: 0.3 })],
  },
  guardDies: {
    loudness: 0.85,
    voices: [
      blast(0.1, 6000, 900),
      tune('triangle', '. A5 . . F5 . D#5 . D5 C#5 C5', 0.04, { sustain: 0, echo: SHIMMER }),
      rattle('.x..x.x.xxx', 0.04, 3600),
    ],
  },
  cowardDies: {
    loudness: 0.8,
    voices: [
      slide('pulse', 900, 2300, 0.22, { sustain: 0.8, vibrato: { rate: 19, cents: 220 } }),
      after(0.22, blast(0.14, 5000, 500)),
    ],
  },
  mimicDies: {
    loudness: 0.85,
    voices: [
      tune('square', 'E6 E4 D6 D4 A#5 A#3 F5 F3', 0.035, { echo: { delay: 0.14, level: 0.35 } }),
      { ...blast(0.1, 9000, 2500), volume: 0.6 },
    ],
  },
} satisfies Record<string, Sound>;
