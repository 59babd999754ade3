// Every number of Star Run. Lengths are in field units, times in ticks, speeds in units a tick.

export const TICKS_PER_SECOND = 60;
export const FIELD = { width: 1600, height: 900 } as const;

export const SHIP = {
  x: 200,
  y: 450,
  lives: 3,
  speed: 9,
  /** Only the cockpit can be hit. */
  radius: 14,
  /** How far ahead of the cockpit the guns are. */
  nose: 36,
  safeTicks: 120,
} as const;

/** `reload` is the time between volleys, and `turn` the sine of the sharpest turn in one tick. */
export const SHOTS = {
  basic: { speed: 20, radius: 9, reload: 15 },
  triple: { speed: 22, radius: 9, reload: 9, slant: 0.26 },
  chaser: { speed: 6, radius: 12, reload: 12, turn: 0.12, fuel: 600 },
  enemy: { speed: 7, radius: 9, reload: 130 },
  heavy: { speed: 12, radius: 34, reload: 60 },
  guided: { speed: 6.5, radius: 18, reload: 75, turn: 0.02, fuel: 210 },
} as const;

/** How long each power-up lasts; 0 for one that acts at once. */
export const POWER_UPS = { triple: 720, chaser: 720, laser: 300, bomb: 0, life: 0, barrier: 480 };
export const PICKUP = { speed: 3.5, radius: 40, points: 100 } as const;
export const LASER = { halfHeight: 18, ticksPerBossHit: 10 } as const;
export const BOMB = { speed: 42, reach: 1900 } as const;

export const ENEMIES = {
  drone: { speed: 5, radius: 26, hp: 1, points: 100 },
  weaver: { speed: 4, radius: 26, hp: 1, points: 150 },
  gunner: { speed: 2.6, radius: 32, hp: 3, points: 300 },
  diver: { speed: 5, radius: 26, hp: 2, points: 250 },
  tank: { speed: 2, radius: 54, hp: 14, points: 800 },
  splitter: { speed: 3, radius: 40, hp: 3, points: 200 },
} as const;

/** A diver cruises, hangs still for the last `pause` of its `wait`, and rushes. */
export const DIVE = { wait: 90, pause: 32, speed: 14 } as const;
/** The halves of a splitter. Each veers by `veer`, and by as much again at most. */
export const HALF = { speed: 4.5, veer: 1.2, radius: 20, hp: 1 } as const;
export const WAVES = {
  weaver: { reach: 110, period: 140 },
  mine: { reach: 24, period: 170 },
} as const;

/** `size` is a wall's height, and the others' diameter. */
export const OBSTACLES = {
  asteroid: { speed: 4.5, size: 100 },
  wall: { speed: 3.5, size: 300 },
  mine: { speed: 3, size: 56 },
  cannon: { speed: 2.5, size: 72 },
} as const;
export const WALL_WIDTH = 48;

/** A beam first fires after `first`, then once a `period`. `half` is half its thickness. */
export const BEAMS = {
  cannon: { first: 90, period: 240, warning: 60, burn: 60, half: 18 },
  beam: { first: 180, period: 600, warning: 120, burn: 150, half: 290 },
} as const;

export const BOSS = {
  /** Where it comes to rest. */
  x: 1420,
  halfWidth: 170,
  halfHeight: 270,
  speed: 3,
  sway: { reach: 70, period: 420 },
  /** The calm before its first shot. */
  grace: 150,
  weakPoint: { hp: 50, radius: 44, offsets: [-184, 0, 184] },
} as const;

export const POINTS = { obstacle: 50, guided: 50, weakPoint: 2500, boss: 10_000, level: 1000 };

export type ShotType = keyof typeof SHOTS;
export type PowerUp = keyof typeof POWER_UPS;
export type EnemyType = keyof typeof ENEMIES;
export type ObstacleType = keyof typeof OBSTACLES;
export type BeamType = keyof typeof BEAMS;

// Components store an index into these lists, so new names go at the end.
export const SHOT_TYPES = Object.keys(SHOTS) as ShotType[];
export const POWER_UP_TYPES = Object.keys(POWER_UPS) as PowerUp[];
export const ENEMY_TYPES = Object.keys(ENEMIES) as EnemyType[];
export const OBSTACLE_TYPES = Object.keys(OBSTACLES) as ObstacleType[];
export const BEAM_TYPES = Object.keys(BEAMS) as BeamType[];
export const TIMED_POWER_UPS = ['triple', 'chaser', 'laser', 'barrier'] as const;
export type TimedPowerUp = (typeof TIMED_POWER_UPS)[number];

/** Rounds to the nearest. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
