// The custom properties of Tiled's tiles, layers and objects.
import { isObject } from '../json-values.ts';
import { foldCase } from '../nearest.ts';
import { meansWalkable, meansWall } from './names.ts';
import type { Fields } from './node.ts';

/** Names and values as text. Tiled keeps them in a list, or before 1.2 in an object. */
function propertiesOf({ properties }: Fields): [string, string][] {
  const entries = Array.isArray(properties)
    ? properties.filter(isObject).map(({ name, value }) => [name, value])
    : Object.entries(isObject(properties) ? properties : {});
  return entries
    .filter((entry) => entry.every((each) => each !== undefined && typeof each !== 'object'))
    .map(([name, value]) => [String(name), String(value).trim()]);
}

/** Whether a property such as `collides` or `solid` is true, or one such as `walkable` is false. */
export function isSolid(fields: Fields): boolean {
  return propertiesOf(fields).some(([name, value]) => {
    if (/^(?:true|1|yes)$/i.test(value)) return meansWall(name);
    return /^(?:false|0|no)$/i.test(value) && meansWalkable(name);
  });
}

/** The `piece` property as it is written; empty if there is none. */
export function pieceProperty(fields: Fields): string {
  return propertiesOf(fields).find(([name]) => foldCase(name) === 'piece')?.[1] ?? '';
}
