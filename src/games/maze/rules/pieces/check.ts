// What can be wrong with a level's pieces, beyond what the schema can see.
import type { Problem } from '../../../../kernel/problems.ts';
import type { MazeLevel } from '../schema.ts';
import { kindsOf, type Kind } from './kinds.ts';
import { upperCase } from './letters.ts';
import { mixFault } from './mixes.ts';
import type { TraitName } from './traits.ts';

export const MOST_LETTERS = 64;

const TAKEN: Record<string, string> = {
  '#': 'a wall',
  '.': 'floor',
  P: 'the player',
  R: 'a robot',
};
const PRINTABLE = /^[^\p{C}\p{Z}\p{M}]$/u;
const JOINED_EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]./u;

/** A letter must be one printable character, not reserved, and not given before in either case. */
export function letterFault(key: string, earlier: readonly string[]): string | undefined {
  const letter = upperCase(key);
  const shown = JSON.stringify(key.slice(0, 40));
  if (!PRINTABLE.test(key) && JOINED_EMOJI.test(key))
    return `${shown} is an emoji made of several characters; use a plain one, such as "🧱"`;
  if (!PRINTABLE.test(key))
    return `${shown} cannot be a piece's letter; use one printable character`;
  if (Object.hasOwn(TAKEN, letter))
    return `${shown} always means ${TAKEN[letter]}; use another letter`;
  if (!earlier.some((other) => upperCase(other) === letter)) return undefined;
  return `${shown} is given twice, as a map's letters are the same in either case; use another letter`;
}

/** Until the letters are right, the map cannot be read. */
export function letterProblems({ pieces = {} }: MazeLevel): Problem[] {
  const keys = Object.keys(pieces);
  if (keys.length > MOST_LETTERS) {
    const message = `${keys.length} pieces are over the limit of ${MOST_LETTERS} letters in a level`;
    return [{ path: ['pieces'], message, malformed: true }];
  }
  return keys.flatMap((key, index) => {
    const message = letterFault(key, keys.slice(0, index));
    return message ? [{ path: ['pieces', key], message, malformed: true }] : [];
  });
}

/** Those of the kinds that are on the board at the start, leaving out robots placed at random. */
export function kindsOnMap(level: MazeLevel, kinds = kindsOf(level)): Kind[] {
  return kinds.filter(({ letter }) => level.map?.some((row) => row.includes(letter)));
}

/** A gate on the map needs a plate with its number there too. */
function gateFault(kind: Kind, placed: readonly Kind[]): string | undefined {
  const { gate } = kind.traits;
  if (gate === undefined || !placed.includes(kind)) return undefined;
  if (placed.some(({ traits }) => traits.plate === gate)) return undefined;
  return `gate ${gate} has no plate to open it; put a piece with "plate": ${gate} on the map`;
}

/** A problem for each piece whose traits have no meaning. */
export function mixProblems(level: MazeLevel): Problem[] {
  const placed = level.pieces ? kindsOnMap(level) : [];
  return kindsOf(level).flatMap((kind) => {
    const { key } = kind;
    const fault = mixFault(Object.keys(kind.traits) as TraitName[]) ?? gateFault(kind, placed);
    return fault ? [{ path: ['pieces', key], message: `piece "${key}": ${fault}` }] : [];
  });
}
