// A maze level as a bot may know it.
import { kindsOf } from './pieces/kinds.ts';
import type { MazeLevel } from './schema.ts';

/** Each letter that a state can give has its piece spelt out, with `like` and the defaults worked in. */
export function describeLevel(level: MazeLevel): object {
  const pieces = kindsOf(level).map(({ letter, name, traits }) => [letter, { name, ...traits }]);
  const unseen = { hint: undefined, drawn: undefined };
  return { ...level, ...unseen, pieces: Object.fromEntries(pieces) as object };
}
