// Every roll of a turn passes through here, so that Foresight and the bot can try each of its outcomes.
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import type { MazeWorld } from './world.ts';

/** Decides rolls in a scratch world. Each is told what the seed `rolled`, and may go along with that. */
export interface Dice {
  /** Whether it happens. The place is that of the thing that the roll is for. */
  decide(chance: number, place: Point, rolled: boolean): boolean;
  /** The index of the one that it happens to, each as likely as any other; or -1 for none. */
  pick(chance: number, places: readonly Point[], rolled: number): number;
}

/** A real game keeps what the seed rolled. A scratch world's dice may overrule it. */
export function decide(world: MazeWorld, chance: number, place: Point, rolled: boolean): boolean {
  return world.dice ? world.dice.decide(chance, place, rolled) : rolled;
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
