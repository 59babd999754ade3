// The last scene of a level, after its last tick: the field coasts on, and a ship that has won flies away.
import type { ShooterWorld } from '../../rules/world.ts';

const SECONDS = { lost: 1.3, flight: 1.2, boss: 2.2 };

export interface Outro {
  /** How far the picture has run on past the last tick. */
  ticks: number;
  /** The units that the ship has flown to the right. */
  flight: number;
  isOver: boolean;
}

/** So many seconds after the level's end. The ship waits for a boss to explode; after a loss the field slows to a halt. */
export function outroAt(world: ShooterWorld, seconds: number): Outro {
  const won = world.status === 'won';
  const wait = world.events.some(({ what }) => what === 'boss') ? SECONDS.boss : 0;
  const length = wait + (won ? SECONDS.flight : SECONDS.lost);
  const age = Math.min(length, seconds);
  const flown = won ? Math.max(0, age - wait) / SECONDS.flight : 0;
  const ticks = won ? 60 * age : 30 * age * (1 - age / length / 2);
  return { ticks, flight: 2000 * flown ** 3, isOver: age === length };
}
