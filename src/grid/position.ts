// Reading where an entity stands.
import type { Point } from './square.ts';

interface Placed {
  readonly components: { readonly Position: { x: ArrayLike<number>; y: ArrayLike<number> } };
}

/** Where entity `eid` of `world` is. */
export function positionOf({ components: { Position } }: Placed, eid: number): Point {
  return { x: Position.x[eid], y: Position.y[eid] };
}
