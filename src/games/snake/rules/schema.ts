// The schema of a Snake level file.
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

const coordinate = wholeNumber(0, LIMITS.boardSide - 1);
const side = z.optional(wholeNumber(1, LIMITS.boardSide));
const square = z.tuple([coordinate, coordinate], { error: 'must be a square, as [x, y]' });

const error = 'must be from 1 to 1,000';
const speed = z.number().check(z.minimum(1, { error }), z.maximum(1000, { error }));

const snake = z.strictObject({
  body: optional(
    z.array(square).check(z.minLength(1, { error: 'needs at least a head, as [[x, y]]' })),
    'Its squares as [x, y], head first. By default 3, near the centre.',
  ),
  dir: optional(
    z.enum(['up', 'down', 'left', 'right']),
    'Where it is heading. By default away from its neck, or up.',
  ),
});

const rules = z.strictObject({
  tailChase: withDefault(z.boolean(), true, 'Whether the square that a tail leaves is safe.'),
  ticksPerSecond: withDefault(speed, 10, 'The speed of play.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: described(z.literal('snake'), 'The game that this level is for.'),
  mode: withDefault(
    z.enum(['single', 'dual', 'auto']),
    'single',
    'One player, two players, or a snake that plays itself.',
  ),
  width: described(side, 'The columns of a board with no map: by default 30, or 40 in dual play.'),
  height: described(side, 'The rows of a board with no map: by default 30.'),
  map: optional(
    z.array(z.string().check(z.toUpperCase())),
    'The board, a string a row: # for a wall and . for floor.',
  ),
  snakes: withDefault(z.array(snake), [], 'The snakes. Missing ones start near the centre.'),
  apples: withDefault(z.array(square), [], 'The first apples. Missing ones are random.'),
  score: withDefault(wholeNumber(0), 0, "The first snake's score at the start."),
  rules: described(z.prefault(rules, {}), 'Changes to the standard rules.'),
});

export type SnakeLevel = z.output<typeof levelSchema>;

/** A map's own size comes before `width` and `height`. */
export function sizeOf({ map, mode, width, height }: SnakeLevel): Size {
  if (map) return { width: map[0].length, height: map.length };
  return { width: width ?? (mode === 'dual' ? 40 : 30), height: height ?? 30 };
}

/** Set by the mode, however many the level lists. */
export function snakeCount({ mode }: SnakeLevel): number {
  return mode === 'dual' ? 2 : 1;
}
