// What kind of piece an event was about, when the piece itself may be gone.
import type { Point } from '../../../../grid/square.ts';
import { cuesOf } from '../../rules/events.ts';
import { kindsOf, type Kind } from '../../rules/pieces/kinds.ts';
import { thingsAt, kindOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';

/** The kind of the robot or piece in an event of the last turn. */
export type KindLookup = (event: Point & { id: number }) => Kind;

/** Reads the turn's cues once. A robot in a level without pieces is of the first kind. */
export function kindLookup(world: MazeWorld): KindLookup {
  const kinds = kindsOf(world.level);
  const removals = cuesOf(world).filter((cue) => cue.type === 'piece-removed');
  const removed = new Map(removals.map(({ id, kind }) => [id, kinds[kind]]));
  return (event) => {
    if (kinds.length === 1) return kinds[0];
    const eid = thingsAt(world, event).find((other) => world.serial[other] === event.id);
    return eid === undefined ? (removed.get(event.id) ?? kinds[0]) : kindOf(world, eid);
  };
}
