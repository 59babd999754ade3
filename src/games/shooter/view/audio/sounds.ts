// Star Run's sound effects.
import { melody, type Sound, type Voice } from '../../../../platform/audio/sound.ts';
import type { PowerUp } from '../../rules/tuning.ts';

/** A tone that glides between two pitches, in hertz. */
function slide(wave: Voice['wave'], pitch: number, to: number, length: number, more = {}): Voice {
  return { wave, sustain: 0.05, notes: [{ length, pitch, to }], ...more };
}

/** Noise under a low-pass filter that sweeps between two frequencies. */
function rush(from: number, to: number, length: number, more: Partial<Voice> = {}): Voice {
  return { wave: 'noise', sustain: 0, filter: { from, to }, notes: [{ length }], ...more };
}

/** A short melody with an echo. */
function chime(wave: Voice['wave'], names: string, step: number, volume = 1): Voice {
  return { wave, volume, echo: { delay: step * 1.5, level: 0.25 }, notes: melody(names, step) };
}

/** Shorthand for a sound. */
function mix(loudness: number, ...voices: Voice[]): Sound {
  return { loudness, voices };
}

const HELD = { sustain: 0.6, attack: 0.04 };
const GROWL = { ...HELD, vibrato: { rate: 42, cents: 160 } };

/** By the `weapon` of a `fired` event. */
export const FIRED: Readonly<Record<string, Sound>> = {
  basic: mix(0.22, slide('pulse', 1300, 420, 0.09), slide('sine', 650, 260, 0.07)),
  triple: mix(
    0.24,
    { wave: 'square', sustain: 0.3, notes: melody('E6 B6 G6', 0.024), filter: { from: 5000 } },
    rush(6000, 2000, 0.06, { volume: 0.4 }),
  ),
  chaser: mix(
    0.22,
    slide('sine', 240, 620, 0.13, { sustain: 0.4 }),
    slide('triangle', 120, 310, 0.1),
  ),
  laser: mix(
    0.7,
    slide('sawtooth', 110, 96, 5, { ...GROWL, filter: { from: 2600, to: 700, q: 4 } }),
    slide('square', 2400, 220, 0.35, { volume: 0.6 }),
    slide('sine', 880, 760, 5, { ...HELD, volume: 0.25, vibrato: { rate: 11, cents: 60 } }),
  ),
  enemy: mix(
    0.35,
    slide('square', 520, 170, 0.16, { filter: { from: 1800 } }),
    rush(2500, 600, 0.05),
  ),
  cannon: mix(0.55, slide('sawtooth', 420, 300, 1, GROWL), rush(7000, 1500, 0.9, { volume: 0.5 })),
  heavy: mix(0.7, slide('square', 190, 50, 0.32, { filter: { from: 900 } }), rush(900, 200, 0.3)),
  guided: mix(
    0.6,
    rush(400, 4200, 0.55, { attack: 0.15, sustain: 0.3 }),
    slide('pulse', 300, 1100, 0.5, { volume: 0.5 }),
  ),
  beam: mix(
    1.1,
    slide('sawtooth', 62, 48, 2.5, GROWL),
    slide('square', 250, 190, 2.5, { ...GROWL, volume: 0.4 }),
    rush(5000, 800, 2.5, HELD),
  ),
};

export const COLLECTED: Readonly<Record<PowerUp, Sound>> = {
  triple: mix(
    0.8,
    chime('square', 'C5 E5 G5 . C5 E5 G5 . E5 G5 C6', 0.035),
    chime('triangle', 'C4 - E4', 0.12),
  ),
  chaser: mix(
    0.8,
    chime('sine', 'A5 D5 B5 E5 D6 A5 E6', 0.055),
    chime('triangle', 'D4 - A4', 0.1, 0.6),
  ),
  laser: mix(0.7, slide('sawtooth', 300, 3200, 0.3, HELD), chime('pulse', '. . . F#6 B6', 0.08)),
  bomb: mix(
    0.8,
    chime('square', 'G3 . G3 . D3 -', 0.05),
    slide('sine', 2600, 900, 0.3, { volume: 0.5 }),
  ),
  life: mix(
    0.9,
    chime('pulse', 'F5 A5 C6 A5 D6 F6 - -', 0.08),
    chime('triangle', 'F4 - Bb4 C5', 0.16),
  ),
  barrier: mix(
    0.8,
    slide('triangle', 196, 392, 0.6, { ...HELD, vibrato: { rate: 14, cents: 90 } }),
    chime('sine', 'G4 D5 G5 -', 0.13, 0.7),
  ),
};

export const EFFECTS = {
  bomb: mix(1.4, rush(9000, 120, 1.3), slide('sine', 110, 24, 1.3, { volume: 1.5, sustain: 0.1 })),
  shipExplosion: mix(
    1.3,
    rush(4000, 200, 0.9),
    slide('sawtooth', 880, 55, 0.8, { vibrato: { rate: 18, cents: 250 }, volume: 0.7 }),
  ),
  enemyExplosion: mix(
    0.6,
    rush(3200, 300, 0.26),
    slide('triangle', 280, 70, 0.16, { volume: 0.7 }),
  ),
  /** A weak point, a tank or the boss. */
  largeExplosion: mix(
    1.2,
    rush(2200, 150, 0.5, { echo: { delay: 0.17, level: 0.55 } }),
    slide('square', 130, 35, 0.4, { volume: 0.5, echo: { delay: 0.23, level: 0.4 } }),
  ),
  /** A shot stops at an obstacle. */
  blocked: mix(0.25, slide('triangle', 3100, 2700, 0.07), slide('sine', 4300, 4100, 0.05)),
  damaged: mix(0.25, slide('square', 330, 250, 0.045), rush(1500, 900, 0.03)),
  shielded: mix(
    0.5,
    chime('sine', 'B5 F#6', 0.04),
    slide('triangle', 500, 1000, 0.1, { volume: 0.4 }),
  ),
  cannonWarning: mix(
    0.3,
    chime('triangle', 'A5 . A5 . A5 . A6', 0.12),
    slide('sine', 200, 800, 0.9, { volume: 0.3 }),
  ),
  /** The boss appears, or charges its beam. */
  siren: mix(
    0.8,
    slide('sawtooth', 330, 660, 1.9, {
      ...HELD,
      vibrato: { rate: 2.5, cents: 400 },
      filter: { from: 2000 },
    }),
    slide('triangle', 82, 165, 1.9, HELD),
  ),
  won: mix(
    1,
    chime('square', 'G4 C5 E5 G5 - E5 G5 C6 - - -', 0.1),
    chime('triangle', 'C3 G3 E3 G3 C3 -', 0.2, 2),
  ),
  lost: mix(
    0.9,
    chime('pulse', '. . Eb5 D5 C5 G4 Ab4 - G4 - -', 0.18),
    chime('triangle', '. C3 Eb3 F3 G2 -', 0.36),
  ),
} satisfies Record<string, Sound>;
