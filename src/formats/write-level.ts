// A level file as text that reads and diffs well: a key a line, and a row or a piece a line.
import type { LevelFile } from '../kernel/game.ts';
import { isObject } from './json-values.ts';

/** JSON on one line, with spaces after its commas and colons. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const entries = entriesOf(value, inline);
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

/** `"key": value` for each key that has a value. */
function entriesOf(object: object, write: (value: unknown, key: string) => string): string[] {
  return Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${write(value, key)}`);
}

/** For top-level values: the pieces, and a list of rows or of objects, get a line for each. */
function block(value: unknown, key: string): string {
  const pieces = key === 'pieces' && isObject(value) ? entriesOf(value, inline) : [];
  if (pieces.length > 0) return `{\n    ${pieces.join(',\n    ')}\n  }`;
  if (!Array.isArray(value) || value.every((item) => typeof item === 'number'))
    return inline(value);
  return `[\n    ${value.map(inline).join(',\n    ')}\n  ]`;
}

/** One value of a level, laid out as it is at that `path` of a file. */
export function writeValue(value: unknown, path: readonly (string | number)[]): string {
  return path.length === 1 ? block(value, String(path[0])) : inline(value);
}

/** Strict JSON, with keys in their given order and a line end after it. */
export function writeLevel(file: LevelFile): string {
  return `{\n  ${entriesOf(file, block).join(',\n  ')}\n}\n`;
}
