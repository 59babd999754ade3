// Star Run's sound effects.
import type { Sound, Voice } from '../../../../platform/audio/sound.ts';
import { noise, slide, tune } from '../../../../platform/audio/voices.ts';
import type { PowerUp } from '../../rules/tuning.ts';

/** A slide that has almost died away by its end. */
function zap(wave: Voice['wave'], pitch: number, to: number, length: number, more = {}): Voice {
  return slide(wave, pitch, to, length, { sustain: 0.05, ...more });
}

/** A short melody with an echo. */
function chime(wave: Voice['wave'], names: string, step: number, volume = 1): Voice {
  return tune(wave, names, step, { volume, echo: { delay: step * 1.5, level: 0.25 } });
}

/** Shorthand for a sound. */
function mix(loudness: number, ...voices: Voice[]): Sound {
  return { loudness, voices };
}

const HELD = { sustain: 0.6, attack: 0.04 };
const GROWL = { ...HELD, vibrato: { rate: 42, cents: 160 } };

/** By the `weapon` of a `fired` event. */
export const WEAPON_SOUNDS: Readonly<Record<string, Sound>> = {
  basic: mix(0.22, zap('pulse', 1300, 420, 0.09), zap('sine', 650, 260, 0.07)),
  triple: mix(
    0.24,
    tune('square', 'E6 B6 G6', 0.024, { sustain: 0.3, filter: { from: 5000 } }),
    noise(0.06, { from: 6000, to: 2000 }, { volume: 0.4 }),
  ),
  chaser: mix(0.22, zap('sine', 240, 620, 0.13, { sustain: 0.4 }), zap('triangle', 120, 310, 0.1)),
  laser: mix(
    0.7,
    zap('sawtooth', 110, 96, 5, { ...GROWL, filter: { from: 2600, to: 700, q: 4 } }),
    zap('square', 2400, 220, 0.35, { volume: 0.6 }),
    zap('sine', 880, 760, 5, { ...HELD, volume: 0.25, vibrato: { rate: 11, cents: 60 } }),
  ),
  enemy: mix(
    0.35,
    zap('square', 520, 170, 0.16, { filter: { from: 1800 } }),
    noise(0.05, { from: 2500, to: 600 }),
  ),
  cannon: mix(
    0.55,
    zap('sawtooth', 420, 300, 1, GROWL),
    noise(0.9, { from: 7000, to: 1500 }, { volume: 0.5 }),
  ),
  heavy: mix(
    0.7,
    zap('square', 190, 50, 0.32, { filter: { from: 900 } }),
    noise(0.3, { from: 900, to: 200 }),
  ),
  guided: mix(
    0.6,
    noise(0.55, { from: 400, to: 4200 }, { attack: 0.15, sustain: 0.3 }),
    zap('pulse', 300, 1100, 0.5, { volume: 0.5 }),
  ),
  beam: mix(
    1.1,
    zap('sawtooth', 62, 48, 2.5, GROWL),
    zap('square', 250, 190, 2.5, { ...GROWL, volume: 0.4 }),
    noise(2.5, { from: 5000, to: 800 }, HELD),
  ),
};

export const PICKUP_SOUNDS: Readonly<Record<PowerUp, Sound>> = {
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
  laser: mix(0.7, zap('sawtooth', 300, 3200, 0.3, HELD), chime('pulse', '. . . F#6 B6', 0.08)),
  bomb: mix(
    0.8,
    chime('square', 'G3 . G3 . D3 -', 0.05),
    zap('sine', 2600, 900, 0.3, { volume: 0.5 }),
  ),
  life: mix(
    0.9,
    chime('pulse', 'F5 A5 C6 A5 D6 F6 - -', 0.08),
    chime('triangle', 'F4 - Bb4 C5', 0.16),
  ),
  barrier: mix(
    0.8,
    zap('triangle', 196, 392, 0.6, { ...HELD, vibrato: { rate: 14, cents: 90 } }),
    chime('sine', 'G4 D5 G5 -', 0.13, 0.7),
  ),
};

export const SOUNDS = {
  bomb: mix(
    1.4,
    noise(1.3, { from: 9000, to: 120 }),
    zap('sine', 110, 24, 1.3, { volume: 1.5, sustain: 0.1 }),
  ),
  shipExplosion: mix(
    1.3,
    noise(0.9, { from: 4000, to: 200 }),
    zap('sawtooth', 880, 55, 0.8, { vibrato: { rate: 18, cents: 250 }, volume: 0.7 }),
  ),
  enemyExplosion: mix(
    0.6,
    noise(0.26, { from: 3200, to: 300 }),
    zap('triangle', 280, 70, 0.16, { volume: 0.7 }),
  ),
  /** A weak point, a tank or the boss. */
  largeExplosion: mix(
    1.2,
    noise(0.5, { from: 2200, to: 150 }, { echo: { delay: 0.17, level: 0.55 } }),
    zap('square', 130, 35, 0.4, { volume: 0.5, echo: { delay: 0.23, level: 0.4 } }),
  ),
  /** A shot stops at an obstacle. */
  blocked: mix(0.25, zap('triangle', 3100, 2700, 0.07), zap('sine', 4300, 4100, 0.05)),
  damaged: mix(0.25, zap('square', 330, 250, 0.045), noise(0.03, { from: 1500, to: 900 })),
  shielded: mix(
    0.5,
    chime('sine', 'B5 F#6', 0.04),
    zap('triangle', 500, 1000, 0.1, { volume: 0.4 }),
  ),
  cannonWarning: mix(
    0.3,
    chime('triangle', 'A5 . A5 . A5 . A6', 0.12),
    zap('sine', 200, 800, 0.9, { volume: 0.3 }),
  ),
  /** The boss appears, or charges its beam. */
  siren: mix(
    0.8,
    zap('sawtooth', 330, 660, 1.9, {
      ...HELD,
      vibrato: { rate: 2.5, cents: 400 },
      filter: { from: 2000 },
    }),
    zap('triangle', 82, 165, 1.9, HELD),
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
