// A part of a Tiled map, in the shape of its JSON form, and reading its fields with their place.
import { isObject } from '../json-values.ts';
import { refuse, type TextPosition, type Where } from '../errors.ts';

/** The advice for a map that Tiled cannot have written as it stands. */
export const SAVE_AGAIN = 'save the map again from Tiled';

/** The key under which a part that came from XML holds its place. */
export const POSITION = Symbol('place');

export type Fields = Record<string, unknown> & { [POSITION]?: TextPosition };

export interface TiledNode {
  fields: Fields;
  where: Where;
}

/** A missing list counts as empty. Throws an InputError if it is not a list of objects. */
export function* childrenOf({ fields, where }: TiledNode, key: string): Generator<TiledNode> {
  const list = fields[key] ?? [];
  if (!Array.isArray(list)) refuse(`"${key}" must be a list; ${SAVE_AGAIN}`, where);
  for (const [index, child] of (list as Fields[]).entries()) {
    if (!isObject(child)) refuse(`"${key}" must list objects; ${SAVE_AGAIN}`, where);
    yield {
      fields: child,
      where: child[POSITION] ?? { path: [...(where.path ?? []), key, index] },
    };
  }
}

/** Trimmed; empty if the field is missing or is not text. */
export function textOf({ fields }: Pick<TiledNode, 'fields'>, key: string): string {
  const value = fields[key];
  return typeof value === 'string' ? value.trim() : '';
}

/** Takes XML's numbers in quotes too. Throws an InputError if there is no number and no fallback. */
export function numberOf({ fields, where }: TiledNode, key: string, fallback?: number): number {
  const given = fields[key] ?? fallback;
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  return refuse(`"${key}" must be a number here; ${SAVE_AGAIN}`, where);
}

/** Throws an InputError unless the field is a whole number in range. */
export function countOf(node: TiledNode, key: string, least = 1): number {
  const value = numberOf(node, key);
  if (Number.isSafeInteger(value) && value >= least) return value;
  const range = Number.isFinite(least) ? `, ${least} or more` : '';
  return refuse(`"${key}" is ${value}, but must be a whole number${range}`, node.where);
}

/** Takes JSON's `true` and XML's `"1"` alike. */
export function flagOf({ fields }: TiledNode, key: string, fallback: boolean): boolean {
  return [true, 1, '1', 'true'].includes((fields[key] ?? fallback) as string);
}
