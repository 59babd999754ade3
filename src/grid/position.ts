// Reading where an entity stands.
import type { Point } from './square.ts';

interface Placed {
  readonly components: { readonly Position: { x: ArrayLike<number>; y: ArrayLike<number> } };
}

/** A copy, which does not follow the entity. */
export function positionOf({ components: { Position } }: Placed, eid: number): Point {
  return { x: Position.x[eid], y: Position.y[eid] };
}
