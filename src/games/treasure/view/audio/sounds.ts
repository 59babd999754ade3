// Treasure Finder's sounds.
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';

/** Two boots on gravel. */
const boots: Voice = {
  wave: 'noise',
  sustain: 0,
  filter: { type: 'bandpass', from: 1100, to: 400 },
  notes: [{ length: 0.06 }, { at: 0.09, length: 0.07, volume: 0.7 }],
};

export const step: Sound = {
  loudness: 0.45,
  voices: [boots, { wave: 'sine', sustain: 0, notes: [{ length: 0.08, pitch: 150, to: 70 }] }],
};

/** A step towards the treasure rings upwards. */
export const nearer: Sound = {
  loudness: 0.6,
  voices: [
    boots,
    {
      wave: 'sine',
      sustain: 0,
      echo: { delay: 0.12, level: 0.35 },
      notes: melody('A5 D6 F#6 -', 0.06, 0.08),
    },
  ],
};

/** A step away from it sinks. */
export const farther: Sound = {
  loudness: 0.55,
  voices: [
    boots,
    { wave: 'triangle', vibrato: { rate: 7, cents: 25 }, notes: melody('A3 F3 - -', 0.09, 0.08) },
  ],
};

export const blast: Sound = {
  loudness: 1.4,
  voices: [
    { wave: 'square', volume: 0.3, notes: [{ length: 0.04, pitch: 'A6' }] },
    {
      wave: 'rumble',
      sustain: 0,
      filter: { from: 2200, to: 90 },
      notes: [{ at: 0.1, length: 1.1 }],
    },
    {
      wave: 'noise',
      volume: 0.6,
      sustain: 0,
      filter: { from: 7000, to: 400 },
      notes: [{ at: 0.1, length: 0.45 }],
    },
    { wave: 'sine', sustain: 0, notes: [{ at: 0.1, length: 0.5, pitch: 120, to: 28 }] },
  ],
};

export const zap: Sound = {
  voices: [
    {
      wave: 'sawtooth',
      vibrato: { rate: 48, cents: 600 },
      filter: { type: 'bandpass', from: 3200, to: 700, q: 3 },
      notes: [{ length: 0.55, pitch: 'D4', to: 'D3' }],
    },
    { wave: 'pulse', volume: 0.3, sustain: 0, notes: melody('D7 . A6 D7 . . G#6', 0.045) },
  ],
};

/** A paralysis wears off. */
export const recover: Sound = {
  loudness: 0.55,
  voices: [
    {
      wave: 'triangle',
      attack: 0.08,
      vibrato: { rate: 14, cents: 90 },
      notes: [{ length: 0.35, pitch: 'D4', to: 'D5' }],
    },
    { wave: 'sine', volume: 0.5, sustain: 0, notes: [{ at: 0.33, length: 0.18, pitch: 'A5' }] },
  ],
};

/** A move that cannot be made. */
export const bump: Sound = {
  loudness: 0.6,
  voices: [
    { wave: 'square', filter: { from: 700 }, notes: melody('D#2 . D2 -', 0.05) },
    { wave: 'rumble', volume: 0.5, sustain: 0, notes: [{ length: 0.07 }] },
  ],
};

/** A human opens the chest. */
export const victory: Sound = {
  voices: [
    {
      wave: 'pulse',
      sustain: 0.6,
      echo: { delay: 0.16, level: 0.3 },
      notes: melody('D5 F#5 A5 D6 - C6 - E6 - F#6 - - - -', 0.09),
    },
    { wave: 'triangle', sustain: 0.7, notes: melody('D3 - - A3 - C3 - G3 - D3 - - - -', 0.09) },
    {
      wave: 'sine',
      volume: 0.4,
      sustain: 0,
      notes: melody('A6 D7 F#7 A6 E7 D7 A7 F#7 D7 A7', 0.07, 0.8),
    },
  ],
};

/** The game ends and no human has won. */
export const defeat: Sound = {
  loudness: 0.8,
  voices: [
    {
      wave: 'sawtooth',
      volume: 0.5,
      attack: 0.03,
      sustain: 0.6,
      filter: { from: 1500, to: 600 },
      notes: melody('A4 - G4 F4 E4 - C#4 - D4 - - -', 0.12, 0.5),
    },
    { wave: 'triangle', sustain: 0.7, notes: melody('Bb2 - - - A2 - - - D2 - - -', 0.12, 0.5) },
  ],
};
