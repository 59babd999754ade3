// What kind of piece an event was about, when the piece itself may be gone.
import { distance, type Point } from '../../../../grid/square.ts';
import { cuesOf, eventsOf } from '../../rules/events.ts';
import type { Kind } from '../../rules/pieces/kinds.ts';
import { kindOf } from '../../rules/queries.ts';
import { legsOf } from '../../rules/trail.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { figuresAt } from '../nearby.ts';

/** The kind of the robot or piece in an event of the last turn. For a change, it is the kind that was. */
export type KindLookup = (event: Point & { id?: number; was?: string; letter?: string }) => Kind;

/** Reads the turn's trail and cues once. An event with no id is about the topmost piece on its square. */
export function kindLookup(world: MazeWorld): KindLookup {
  const { kinds, byLetter } = world.legend;
  if (kinds.length === 1) return () => kinds[0];
  const named = [...legsOf(world), ...cuesOf(world).filter((cue) => 'kind' in cue)];
  const known = new Map<number | undefined, Kind>(named.map(({ id, kind }) => [id, kinds[kind]]));
  return (event) => {
    const { id, was, letter = '' } = event;
    const kind = byLetter.get(was ?? letter) ?? known.get(id);
    const eid = kind
      ? undefined
      : figuresAt(world, event).find((each) => (id ?? world.serial[each]) === world.serial[each]);
    return kind ?? (eid === undefined ? kinds[0] : kindOf(world, eid));
  };
}

/** The kind of the deadly piece on a square, or of one that was there until it changed in the last turn. */
export function lastHazardAt(world: MazeWorld, square: Point): Kind | undefined {
  const here = eventsOf(world).filter((event) => 'was' in event && distance(event, square) === 0);
  const former = here.map((event) => world.legend.byLetter.get((event as { was: string }).was)!);
  const present = figuresAt(world, square).map((eid) => kindOf(world, eid));
  return [...present, ...former].find(({ traits }) => traits.deadly);
}
