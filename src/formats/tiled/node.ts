// A part of a Tiled map, in the shape of its JSON form, and reading its fields with their place.
import { isObject } from '../json.ts';
import { refuse, type Place, type Where } from '../places.ts';

/** The key under which a part that came from XML holds its place. */
export const PLACE = Symbol('place');

export type Fields = Record<string, unknown> & { [PLACE]?: Place };

export interface TiledNode {
  fields: Fields;
  where: Where;
}

/** The parts listed under `key` of `node`. Throws an InputError if that is no list of them. */
export function* childrenOf({ fields, where }: TiledNode, key: string): Generator<TiledNode> {
  const list = fields[key] ?? [];
  if (!Array.isArray(list)) refuse(`"${key}" must be a list; save the map again from Tiled`, where);
  for (const [index, child] of (list as Fields[]).entries()) {
    if (!isObject(child))
      refuse(`"${key}" must list objects; save the map again from Tiled`, where);
    yield { fields: child, where: child[PLACE] ?? { path: [...(where.path ?? []), key, index] } };
  }
}

/** The text under `key` of `node`; empty if there is none. */
export function textOf({ fields }: TiledNode, key: string): string {
  const value = fields[key];
  return typeof value === 'string' ? value.trim() : '';
}

/** The number under `key` of `node`, or else `fallback`. Throws an InputError if there is neither. */
export function numberOf({ fields, where }: TiledNode, key: string, fallback?: number): number {
  const given = fields[key] ?? fallback;
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  return refuse(`"${key}" must be a number here; save the map again from Tiled`, where);
}

/** The whole number under `key` of `node`, at least `least`. Throws an InputError. */
export function countOf(node: TiledNode, key: string, least = 1): number {
  const value = numberOf(node, key);
  if (Number.isSafeInteger(value) && value >= least) return value;
  const range = Number.isFinite(least) ? `, ${least} or more` : '';
  return refuse(`"${key}" is ${value}, but must be a whole number${range}`, node.where);
}

/** The truth value under `key` of `node`, or else `fallback`. */
export function flagOf({ fields }: TiledNode, key: string, fallback: boolean): boolean {
  return [true, 1, '1', 'true'].includes((fields[key] ?? fallback) as string);
}
