// The duel's sound effects.
import { INSTRUMENTS } from '../../../../platform/audio/instruments.ts';
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';

const { bell, pulseLead, roundBass, squareLead } = INSTRUMENTS;

/** Band-passed noise that sweeps between two frequencies, once at each of the times. */
function whoosh(from: number, to: number, length: number, times = [0]): Voice {
  const notes = times.map((at) => ({ at, length }));
  return { wave: 'noise', sustain: 0.05, filter: { type: 'bandpass', from, to, q: 2 }, notes };
}

/** A tone that glides between two pitches, once at each of the times. */
function sweep(wave: Voice['wave'], pitch: number, to: number, length: number, times = [0]): Voice {
  return { wave, volume: 0.6, sustain: 0.1, notes: times.map((at) => ({ at, length, pitch, to })) };
}

export const SOUNDS = {
  /** Two pumps of the fist, and the throw. */
  throw: {
    voices: [
      sweep('triangle', 260, 110, 0.09, [0, 0.2]),
      whoosh(900, 3000, 0.12, [0.36]),
      sweep('square', 520, 780, 0.07, [0.44]),
    ],
    loudness: 0.6,
  },
  rock: {
    voices: [
      sweep('sine', 150, 35, 0.35),
      { wave: 'rumble', sustain: 0, notes: [{ length: 0.4 }] },
      whoosh(1200, 200, 0.15),
    ],
    loudness: 1.3,
  },
  paper: {
    voices: [whoosh(2600, 900, 0.09, [0, 0.08]), sweep('triangle', 420, 160, 0.14, [0.08])],
  },
  scissors: {
    voices: [whoosh(8000, 4500, 0.07, [0, 0.11]), sweep('sawtooth', 2600, 1500, 0.08, [0, 0.11])],
  },
  miss: { voices: [whoosh(3200, 350, 0.35), sweep('sine', 900, 450, 0.25, [0.05])], loudness: 0.7 },
  draw: {
    voices: [
      { ...roundBass, notes: melody('G3 . G3', 0.07) },
      { ...pulseLead, notes: melody('D4 . D4', 0.07) },
    ],
    loudness: 0.6,
  },
  heal: { voices: [{ ...bell, notes: melody('C5 E5 G5 C6 E6 -', 0.07) }] },
  guard: {
    voices: [
      sweep('square', 311, 305, 0.3),
      sweep('sine', 1245, 1230, 0.45),
      whoosh(5000, 3000, 0.05),
    ],
    loudness: 0.8,
  },
  dodge: {
    voices: [whoosh(400, 4000, 0.3), sweep('triangle', 500, 1500, 0.14, [0.1, 0.24])],
    loudness: 0.7,
  },
  gem: { voices: [{ ...bell, notes: melody('B6 E7 -', 0.05, 0.25) }], loudness: 0.45 },
  charged: {
    voices: [{ ...pulseLead, notes: melody('E5 G#5 B5 E6 B5 E6 G#6 -', 0.055, 0.25) }],
    loudness: 0.7,
  },
  special: {
    voices: [
      { ...sweep('sawtooth', 110, 1760, 0.6), sustain: 0.8, vibrato: { rate: 24, cents: 180 } },
      whoosh(300, 7000, 0.6),
    ],
  },
  won: {
    voices: [
      { ...squareLead, notes: melody('G4 C5 E5 G5 - E5 A5 - B5 - C6 - - - -', 0.09, 0.4) },
      { ...roundBass, notes: melody('C3 - - E3 - - F3 - G3 - C3 - - - -', 0.09, 0.4) },
    ],
  },
  lost: {
    voices: [
      {
        ...pulseLead,
        vibrato: { rate: 6, cents: 40 },
        notes: melody('E4 - D#4 - D4 - C#4 - - - -', 0.14, 0.4),
      },
      { ...roundBass, notes: melody('A2 - G#2 - G2 - F#2 - - - -', 0.14, 0.4) },
    ],
  },
} satisfies Record<string, Sound>;
