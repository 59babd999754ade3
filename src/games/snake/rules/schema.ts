// The schema of a Snake level file.
import * as z from 'zod';
import type { Size } from '../../../grid/square.ts';
import { commonKeys, wholeNumber } from '../../../kernel/level-fields.ts';
import { LIMITS } from '../../../kernel/limits.ts';

const coordinate = wholeNumber(0, LIMITS.boardSide - 1);
const side = wholeNumber(1, LIMITS.boardSide).optional();
const square = z.tuple([coordinate, coordinate], { error: 'must be a square, as [x, y]' });

const snake = z.strictObject({
  body: z
    .array(square)
    .min(1, { error: 'needs at least a head, as [[x, y]]' })
    .optional()
    .describe('Its squares as [x, y], head first. By default 3, near the centre.'),
  dir: z
    .enum(['up', 'down', 'left', 'right'])
    .optional()
    .describe('Where it is heading. By default away from its neck, or up.'),
});

const rules = z.strictObject({
  tailChase: z.boolean().default(true).describe('Whether the square that a tail leaves is safe.'),
  ticksPerSecond: z
    .number()
    .min(1, { error: 'must be from 1 to 1,000' })
    .max(1000, { error: 'must be from 1 to 1,000' })
    .default(10)
    .describe('The speed of play.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: z.literal('snake').describe('The game that this level is for.'),
  mode: z
    .enum(['single', 'dual', 'auto'])
    .default('single')
    .describe('One player, two players, or a snake that plays itself.'),
  width: side.describe('The columns of a board with no map: by default 30, or 40 in dual play.'),
  height: side.describe('The rows of a board with no map: by default 30.'),
  map: z
    .array(z.string().toUpperCase())
    .optional()
    .describe('The board, a string a row: # for a wall and . for floor.'),
  snakes: z.array(snake).default([]).describe('The snakes. Missing ones start near the centre.'),
  apples: z.array(square).default([]).describe('The first apples. Missing ones are random.'),
  score: wholeNumber(0).default(0).describe("The first snake's score at the start."),
  rules: rules.prefault({}).describe('Changes to the standard rules.'),
});

export type SnakeLevel = z.output<typeof levelSchema>;

/** The size of the board of `level`. */
export function sizeOf({ map, mode, width, height }: SnakeLevel): Size {
  if (map) return { width: map[0].length, height: map.length };
  return { width: width ?? (mode === 'dual' ? 40 : 30), height: height ?? 30 };
}

/** The number of snakes in `level`. */
export function snakeCount({ mode }: SnakeLevel): number {
  return mode === 'dual' ? 2 : 1;
}
