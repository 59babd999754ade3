// A level file as text that reads and diffs well: a key a line, and a row, a piece or a reaction a line.
import type { LevelFile } from '../kernel/game.ts';
import { isObject } from './json-values.ts';

type Path = readonly (string | number)[];

/** The keys of a piece whose lists are too long for one line, or are a picture. */
const TALL_KEYS = ['on', 'sprite'];

/** Whether the items of a list or an object at this path get a line each. */
function isTall(value: object, path: Path): boolean {
  const [top, , trait] = path;
  const isList = Array.isArray(value);
  if (path.length === 0) return true;
  if (top !== 'pieces')
    return path.length === 1 && isList && value.some((item) => typeof item !== 'number');
  if (path.length === 1) return true;
  if (path.length === 2) return TALL_KEYS.some((key) => key in value);
  if (path.length === 3) return TALL_KEYS.includes(String(trait));
  return trait === 'sprite' && isList;
}

/** The text of each item of a list, or `"key": value` for each key that has a value. */
function itemsOf(value: object, path: Path): string[] {
  if (Array.isArray(value)) return value.map((item, index) => writeValue(item, [...path, index]));
  return Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${JSON.stringify(key)}: ${writeValue(item, [...path, key])}`);
}

/** One value of a level, laid out and indented as it is at that `path` of a file. */
export function writeValue(value: unknown, path: Path): string {
  if (!isObject(value) && !Array.isArray(value)) return JSON.stringify(value);
  const items = itemsOf(value, path);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  if (items.length === 0) return open + close;
  const line = `\n${'  '.repeat(path.length)}`;
  if (isTall(value, path)) return `${open}${line}  ${items.join(`,${line}  `)}${line}${close}`;
  return Array.isArray(value) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/** Strict JSON, with keys in their given order and a line end after it. */
export function writeLevel(file: LevelFile): string {
  return `${writeValue(file, [])}\n`;
}
