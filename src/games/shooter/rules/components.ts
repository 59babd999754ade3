// What things in Star Run are made of. Times are in ticks.
import { choice, flag, real, whole } from '../../../kernel/components.ts';
import { BEAM_TYPES, ENEMY_TYPES, OBSTACLE_TYPES, POWER_UP_TYPES, SHOT_TYPES } from './tuning.ts';

const ticks = whole(0, 1e6);

export const specs = {
  Position: { x: real(-4000, 4000), y: real(-4000, 4000) },
  /** The step that the `move` system takes each tick. */
  Velocity: { x: real(-500, 500), y: real(-500, 500) },
  /** What can be touched: a box, or a circle whose radius is `halfWidth`. */
  Body: { halfWidth: real(1, 1000), halfHeight: real(1, 1000), box: flag() },
  Health: { hp: whole(0, 1e6) },

  Ship: { lives: whole(0), safe: ticks, reload: ticks, chaserReload: ticks },
  /** The time left on each of the ship's power-ups. */
  Powers: { triple: ticks, chaser: ticks, laser: ticks, barrier: ticks },
  Enemy: { type: choice(ENEMY_TYPES) },
  Obstacle: { type: choice(OBSTACLE_TYPES) },
  Pickup: { type: choice(POWER_UP_TYPES) },
  Shot: { type: choice(SHOT_TYPES) },
  Boss: { heavyReload: ticks, guidedReload: ticks },
  WeakPoint: { offset: real(-450, 450) },
  Shockwave: { radius: real(0, 4000) },

  /** A shot of the ship's. */
  Friendly: {},
  /** Stops the ship's shots. */
  Solid: {},
  /** Costs the ship a life. */
  Hazard: {},
  /** Explodes when the ship touches it. */
  Fragile: {},
  /** Breaks in two when it is shot down. */
  Splits: {},
  Weave: { reach: real(0, 450), period: whole(1, 1e6), age: whole(0) },
  Gun: { reload: ticks },
  Dive: { wait: ticks },
  /** Steers for as long as it has `fuel`. */
  Homing: { turn: real(0, 1), fuel: ticks },
  /** Fires a beam after `wait`, which lasts for `burn`. */
  Emitter: { type: choice(BEAM_TYPES), wait: ticks, burn: ticks },
};

export type ShooterSpecs = typeof specs;
