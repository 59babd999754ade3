// Instruments and drums that any song or sound can use.
import type { Instrument, Note } from './sound.ts';

export const INSTRUMENTS = {
  roundBass: { wave: 'triangle', volume: 1, sustain: 0.6 },
  acidBass: { wave: 'sawtooth', volume: 0.6, sustain: 0.5, filter: { from: 1600, to: 220, q: 5 } },
  squareLead: {
    wave: 'square',
    volume: 0.3,
    sustain: 0.6,
    vibrato: { rate: 6, cents: 12 },
    filter: { from: 4500 },
    echo: { delay: 0.18, level: 0.25 },
  },
  pulseLead: { wave: 'pulse', volume: 0.45, sustain: 0.55, echo: { delay: 0.14, level: 0.2 } },
  brass: {
    wave: 'sawtooth',
    volume: 0.4,
    attack: 0.03,
    sustain: 0.7,
    filter: { from: 2800, to: 1400 },
  },
  flute: {
    wave: 'triangle',
    volume: 0.6,
    attack: 0.04,
    sustain: 0.7,
    vibrato: { rate: 5, cents: 15 },
  },
  pluck: { wave: 'square', volume: 0.25, sustain: 0, filter: { from: 4000, to: 700 } },
  bell: { wave: 'sine', volume: 0.55, sustain: 0, echo: { delay: 0.21, level: 0.35 } },
  pad: { wave: 'sawtooth', volume: 0.18, attack: 0.25, sustain: 0.7, filter: { from: 900 } },
} as const satisfies Record<string, Instrument>;

/** One voice of a drum, and the note that it plays on each hit. */
export interface DrumLayer extends Instrument {
  hit: Note;
}

/** High-passed noise that dies away, for cymbals and the snare. */
function hiss(from: number, volume: number, length: number): DrumLayer {
  return { wave: 'noise', volume, sustain: 0, filter: { type: 'highpass', from }, hit: { length } };
}

/** By letter: kick, snare, closed hat, open hat, tom and crash. */
export const DRUMS: Readonly<Record<string, readonly DrumLayer[]>> = {
  k: [{ wave: 'sine', volume: 1.4, sustain: 0.08, hit: { length: 0.14, pitch: 160, to: 40 } }],
  s: [
    hiss(1400, 0.6, 0.16),
    { wave: 'triangle', volume: 0.6, sustain: 0, hit: { length: 0.1, pitch: 230, to: 150 } },
  ],
  h: [hiss(7500, 0.28, 0.05)],
  o: [hiss(6500, 0.26, 0.25)],
  t: [{ wave: 'triangle', volume: 0.9, sustain: 0, hit: { length: 0.22, pitch: 190, to: 85 } }],
  c: [hiss(4000, 0.35, 1.1)],
};
