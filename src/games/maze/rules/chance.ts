// Every roll of a turn passes through here, so that Foresight and the bot can try each of its outcomes.
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import { keyFor } from '../../../kernel/random.ts';
import type { MazeWorld } from './world.ts';

/** What a turn rolls for. A new purpose needs its row in puzzle.ts too, so that the solver refuses it. */
export type Purpose =
  | 'shoot'
  | 'shooter'
  | 'shot-coin'
  | 'move'
  | 'step-coin'
  | 'wall-sense'
  | 'hunter-coin'
  | 'reappear';

/** Decides rolls in a scratch world. Each is told what the seed `rolled`, and may go along with that. */
export interface Dice {
  /** Whether it happens. The place is that of the thing that the roll is for. */
  decide(chance: number, place: Point, rolled: boolean): boolean;
  /** The index of the one that it happens to, each as likely as any other; or -1 for none. */
  pick(chance: number, places: readonly Point[], rolled: number): number;
}

/** The key of this turn's rolls for one purpose. It is a system's only way to the seed and the tick. */
export function keyOf(world: MazeWorld, purpose: Purpose): number {
  return keyFor(world, purpose);
}

/** A real game keeps what the seed rolled for an entity. A scratch world's dice may overrule it. */
export function decide(world: MazeWorld, chance: number, eid: number, rolled: boolean): boolean {
  if (!world.dice || chance === 0 || chance === 1) return rolled;
  return world.dice.decide(chance, positionOf(world, eid), rolled);
}

/** As `decide`, for a roll that chooses one entity or none. Only a scratch world lists the candidates. */
export function pick(
  world: MazeWorld,
  chance: number,
  candidates: (world: MazeWorld) => readonly number[],
  rolled: number | undefined,
): number | undefined {
  if (!world.dice || chance === 0) return rolled;
  const eids = candidates(world);
  const places = eids.map((eid) => positionOf(world, eid));
  const index = world.dice.pick(chance, places, eids.indexOf(rolled ?? 0));
  return index < 0 ? undefined : eids[index];
}
