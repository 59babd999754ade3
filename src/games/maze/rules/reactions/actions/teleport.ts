// The action `teleport`.
import { add, createBitGrid, nextSquare, type BitGrid } from '../../../../../grid/bit-grid.ts';
import { STILL } from '../../../../../grid/direction.ts';
import { Not, query } from '../../../../../kernel/ecs.ts';
import type { Kind } from '../../pieces/kinds.ts';
import { squareOf } from '../../queries.ts';
import type { MazeWorld } from '../../world.ts';
import type { Action } from '../action.ts';
import { giveOrder } from '../orders.ts';

export const teleport: Action = {
  name: 'teleport',
  summary: 'The mover goes to the next piece of this kind, in reading order.',
  event: 'teleported',
  needs: 'mover',
  run(world, actor, _, mover) {
    const to = nextOfKind(world, actor.kind, actor.square);
    if (to === undefined || to === squareOf(world, mover!.eid)) return;
    giveOrder(world, { mover: mover!, how: 'teleport', direction: STILL, to, by: actor.id });
  },
};

/** The squares of a kind. The first call searches for them, and the board then keeps them true. */
function squaresOfKind(world: MazeWorld, { index, traits }: Kind): BitGrid {
  const { Piece, Robot } = world.components;
  const { kindSquares } = world.board;
  if (!kindSquares.has(index)) {
    const grid = createBitGrid(world);
    for (const eid of query(world, traits.robot ? [Robot] : [Piece, Not(Robot)]))
      if (Piece.letter[eid] === index) add(grid, squareOf(world, eid));
    kindSquares.set(index, grid);
  }
  return kindSquares.get(index)!;
}

/** The next square in reading order that has this kind; after the last, the first. Nothing if there is no other. */
export function nextOfKind(world: MazeWorld, kind: Kind, square: number): number | undefined {
  const grid = squaresOfKind(world, kind);
  const next = nextSquare(grid, square + 1) ?? nextSquare(grid, 0);
  return next === square ? undefined : next;
}
