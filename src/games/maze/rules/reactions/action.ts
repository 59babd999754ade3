// What an action is: one word of a reaction's `do`. Each has a file in actions/, and a line in its list.
import { pointOf, type Point } from '../../../../grid/square.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { removePiece } from '../entities.ts';
import { report } from '../events.ts';
import type { Kind } from '../pieces/kinds.ts';
import { kindOf, thingsOn } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import type { Actor, Mover } from './triggers.ts';

export interface Action {
  readonly name: string;
  /** What it does, in a sentence, for the schema and the editor. */
  readonly summary: string;
  /** The type of its event, unless that is another system's. */
  readonly event?: string;
  /** What the word after its name stands for. An item may be followed by a count. */
  readonly takes?: 'piece' | 'item' | 'signal';
  /** Whether it may end in `around`. */
  readonly hasAround?: boolean;
  /** What it acts on, if that is not always there: the mover, the mover's step, or the piece itself. */
  readonly needs?: 'mover' | 'step' | 'piece';
  /** The trait that it goes by. A piece with no `facing` gets one; one that lacks another is refused. */
  readonly trait?: string;
  run(world: MazeWorld, actor: Actor, command: Command, mover?: Mover): void;
}

/** One entry of a `do`, read. */
export interface Command {
  readonly action: Action;
  /** The letter of the kind, the item or the signal that it names, if it takes one. */
  readonly name: string;
  readonly count: number;
  readonly isAround: boolean;
}

/** The fields of an event about the piece that acts, which may have vanished. */
export function aboutActor(world: MazeWorld, { id, square }: Actor): Point & { id: number } {
  const { x, y } = pointOf(world, square);
  return { id, x, y };
}

/** Whether a piece of this kind is on a square, other than `except`. */
export function hasKindOn(world: MazeWorld, square: number, kind: Kind, except = 0): boolean {
  return thingsOn(world, square).some(
    (eid) =>
      eid !== except &&
      hasComponent(world, eid, world.components.Piece) &&
      kindOf(world, eid) === kind,
  );
}

/** Removes the piece that acts, with no score and no blast. */
export function vanish(world: MazeWorld, actor: Actor): void {
  report(world, { type: 'piece-vanished', ...aboutActor(world, actor) });
  removePiece(world, actor.eid);
  actor.isGone = actor.hasChanged = true;
}
