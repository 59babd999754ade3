// Which entities are on each square, where a square may hold several: a linked list for each.
import { enlarged } from '../kernel/components.ts';
import type { Size } from './square.ts';

/** No entity has id 0, so that ends a list. */
export interface Occupancy {
  /** By square. */
  readonly first: Int32Array;
  /** By entity id. */
  next: Int32Array;
}

/** Every square starts empty. The room for entity ids grows as needed. */
export function createOccupancy({ width, height }: Size): Occupancy {
  return { first: new Int32Array(width * height), next: new Int32Array(256) };
}

/** The entity must be on no other square. */
export function occupy(occupancy: Occupancy, square: number, eid: number): void {
  if (eid >= occupancy.next.length) occupancy.next = enlarged(occupancy.next, 2 * eid);
  occupancy.next[eid] = occupancy.first[square];
  occupancy.first[square] = eid;
}

/** The entity must be on that square. */
export function vacate({ first, next }: Occupancy, square: number, eid: number): void {
  let before = 0;
  for (let other = first[square]; other !== eid && other !== 0; other = next[other]) before = other;
  if (before === 0) first[square] = next[eid];
  else next[before] = next[eid];
}

/** A new array, in no fixed order. */
export function occupants({ first, next }: Occupancy, square: number): number[] {
  const eids = [];
  for (let eid = first[square]; eid !== 0; eid = next[eid]) eids.push(eid);
  return eids;
}
