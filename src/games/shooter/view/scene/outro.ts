// The last scene of a level, after its last tick: the field coasts on, and a ship that has won flies away.
import type { ShooterWorld } from '../../rules/world.ts';

export interface Outro {
  /** When it starts, on the stage's clock. */
  start: number;
  /** How long the ship waits, and how long the whole scene is, in seconds. */
  wait: number;
  length: number;
  won: boolean;
}

/** How far the picture has run on past the last tick. */
export interface OutroProgress {
  /** The steps that everything has coasted. */
  ticks: number;
  /** The units that the ship has flown to the right. */
  flight: number;
}

const SECONDS = { lost: 1.3, flight: 1.2, boss: 2.2 };

/** For a level that has just ended. The ship waits for a boss to finish exploding. */
export function outroOf(world: ShooterWorld, now: number): Outro {
  const won = world.status === 'won';
  const wait = world.events.some(({ what }) => what === 'boss') ? SECONDS.boss : 0;
  return { start: now, wait, length: wait + (won ? SECONDS.flight : SECONDS.lost), won };
}

/** After a loss the field slows to a halt. */
export function outroProgress({ start, wait, length, won }: Outro, now: number): OutroProgress {
  const age = Math.min(length, now - start);
  if (!won) return { ticks: 30 * age * (1 - age / length / 2), flight: 0 };
  const flown = Math.max(0, age - wait) / SECONDS.flight;
  return { ticks: 60 * age, flight: 2000 * flown ** 3 };
}
