// The schema of a Treasure Finder level file.
import * as z from 'zod';
import type { Size } from '../../../grid/square.ts';
import { commonKeys, wholeNumber } from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';

const side = wholeNumber(1, LIMITS.boardSide).optional();
const amount = wholeNumber(0).optional();

const rules = z.strictObject({
  clues: z
    .boolean()
    .default(false)
    .describe('Whether visited squares count the mines round them and say nearer or farther.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: z.literal('treasure').describe('The game that this level is for.'),
  mode: z
    .enum(['versus', 'computer'])
    .default('versus')
    .describe('Whether player 2 is a person or the computer.'),
  map: z
    .array(z.string().toUpperCase())
    .optional()
    .describe('A fixed board: 1 and 2 for the starts, T treasure, M mine, P paralyzer, . empty.'),
  width: side.describe('The columns of a random board: by default 8.'),
  height: side.describe('The rows of a random board: by default 8.'),
  mines: amount.describe('The mines on a random board: by default 6.'),
  paralyzers: amount.describe('The paralyzers on a random board: by default 4.'),
  rules: rules.prefault({}).describe('Changes to the standard rules.'),
});

export type TreasureLevel = z.output<typeof levelSchema>;

/** What both players know of a board from the start. */
export interface BoardInfo extends Size {
  readonly mines: number;
  readonly paralyzers: number;
}

/** The number of times that `letter` is in `map`. */
function countIn(map: readonly string[], letter: string): number {
  return map.reduce((sum, row) => sum + row.split(letter).length - 1, 0);
}

/** The size of the board of `level`, and how many traps it holds. */
export function boardInfoOf(level: TreasureLevel): BoardInfo {
  const { map, width = 8, height = 8, mines = 6, paralyzers = 4 } = level;
  if (!map) return { width, height, mines, paralyzers };
  const size = { width: map[0].length, height: map.length };
  return { ...size, mines: countIn(map, 'M'), paralyzers: countIn(map, 'P') };
}
