// The schema of a Treasure Finder level file.
import * as z from 'zod/mini';
import type { Size } from '../../../grid/square.ts';
import {
  commonKeys,
  described,
  optional,
  wholeNumber,
  withDefault,
} from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';

const side = z.optional(wholeNumber(1, LIMITS.boardSide));
const amount = z.optional(wholeNumber(0));

const rules = z.strictObject({
  clues: withDefault(
    z.boolean(),
    false,
    'Whether visited squares count the mines round them and say nearer or farther.',
  ),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: described(z.literal('treasure'), 'The game that this level is for.'),
  mode: withDefault(
    z.enum(['versus', 'computer']),
    'versus',
    'Whether player 2 is a person or the computer.',
  ),
  map: optional(
    z.array(z.string().check(z.toUpperCase())),
    'A fixed board: 1 and 2 for the starts, T treasure, M mine, P paralyzer, . empty.',
  ),
  width: described(side, 'The columns of a random board: by default 8.'),
  height: described(side, 'The rows of a random board: by default 8.'),
  mines: described(amount, 'The mines on a random board: by default 6.'),
  paralyzers: described(amount, 'The paralyzers on a random board: by default 4.'),
  rules: described(z.prefault(rules, {}), 'Changes to the standard rules.'),
});

export type TreasureLevel = z.output<typeof levelSchema>;

/** What both players know of a board from the start. */
export interface BoardInfo extends Size {
  readonly mines: number;
  readonly paralyzers: number;
}

/** Over all the rows. */
function countIn(map: readonly string[], letter: string): number {
  return map.reduce((sum, row) => sum + row.split(letter).length - 1, 0);
}

/** A map's own size and traps come before the level's numbers. */
export function boardInfoOf(level: TreasureLevel): BoardInfo {
  const { map, width = 8, height = 8, mines = 6, paralyzers = 4 } = level;
  if (!map) return { width, height, mines, paralyzers };
  const size = { width: map[0].length, height: map.length };
  return { ...size, mines: countIn(map, 'M'), paralyzers: countIn(map, 'P') };
}
