// What sets reactions off, apart from moves. The systems note each as it happens, for the next round.
import { RIGHT } from '../../../../grid/direction.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { idOf, type Handle } from '../entities.ts';
import type { Kind } from '../pieces/kinds.ts';
import { hears, isSolid, kindOf, moverSortOf, squareOf, thingsOn } from '../queries.ts';
import type { MoverSort } from '../trail.ts';
import type { MazeWorld } from '../world.ts';

/** The player, a robot or a pushable piece, as it was when it set something off. */
export interface Mover extends Handle {
  readonly sort: MoverSort;
  /** Its index in `kindsOf`, unless it is the player. */
  readonly kind: number;
  /** The square that it came from, or stayed on. */
  readonly from: number;
  /** The way that it stepped or tried to; STILL after a teleport, or if it only stands. */
  readonly direction: number;
}

export interface Heard {
  /** As `Reaction.when` spells it. */
  readonly when: string;
  readonly mover?: Mover;
}

/** A piece in the round in which it reacts. It finishes its actions even if it vanishes meanwhile. */
export interface Actor extends Handle {
  kind: Kind;
  facing: number;
  readonly square: number;
  readonly heard: Heard[];
  isGone: boolean;
  /** It has vanished or become something in this round, so its later reactions do not run. */
  hasChanged: boolean;
}

/** Something for one piece to hear; a piece's end; or a signal, to one square or else to the whole board. */
export type Trigger =
  | (Heard & { piece: Handle })
  | { destroyed: Actor }
  | { signal: string; square?: number };

/** A piece that has heard nothing yet. */
export function actorFor(world: MazeWorld, eid: number): Actor {
  const { Facing } = world.components;
  const facing = hasComponent(world, eid, Facing) ? Facing.direction[eid] : RIGHT;
  const id = idOf(world, eid);
  const kind = kindOf(world, eid);
  const square = squareOf(world, eid);
  return { eid, id, kind, facing, square, heard: [], isGone: false, hasChanged: false };
}

/** A mover that is where it was. */
export function moverAtRest(world: MazeWorld, eid: number, direction: number): Mover {
  const sort = moverSortOf(world, eid)!;
  const kind = world.components.Piece.letter[eid];
  return { eid, id: idOf(world, eid), sort, kind, from: squareOf(world, eid), direction };
}

/** Notes that a mover was stopped by the solids on a square. */
export function noteBump(world: MazeWorld, eid: number, square: number, direction: number): void {
  if (!world.traits.on) return;
  for (const solid of thingsOn(world, square)) {
    if (!isSolid(world, solid) || !hears(world, solid, 'bump')) continue;
    const piece = { eid: solid, id: idOf(world, solid) };
    world.turn.triggers.push({ when: 'bump', piece, mover: moverAtRest(world, eid, direction) });
  }
}

/** Notes that a shot has struck a piece, or been turned by it. */
export function noteShot(world: MazeWorld, eid: number): void {
  if (hears(world, eid, 'shot'))
    world.turn.triggers.push({ when: 'shot', piece: { eid, id: idOf(world, eid) } });
}

/** Call it just before a destroyed piece is removed. */
export function noteDestroyed(world: MazeWorld, eid: number): void {
  if (!hears(world, eid, 'destroyed')) return;
  const destroyed = actorFor(world, eid);
  destroyed.isGone = true;
  destroyed.heard.push({ when: 'destroyed' });
  world.turn.triggers.push({ destroyed });
}
