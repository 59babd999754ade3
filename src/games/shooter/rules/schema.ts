// The level file of Star Run: its schema, and the checks that a schema cannot make.
import * as z from 'zod/mini';
import {
  commonKeys,
  described,
  optional,
  text,
  wholeNumber,
  withDefault,
} from '../../../kernel/level-fields.ts';
import { formatNumber } from '../../../kernel/limits.ts';
import type { Problem } from '../../../kernel/problems.ts';
import { ENEMY_TYPES, FIELD, OBSTACLE_TYPES, POWER_UP_TYPES, SHIP } from './tuning.ts';

const LONGEST_SECONDS = 86_400;
const MOST_THINGS = 100_000;
const TYPES = [...ENEMY_TYPES, ...OBSTACLE_TYPES, ...POWER_UP_TYPES, 'boss'] as const;

/** A number whose error states its range. */
function between(min: number, max: number, kind = 'a number'): z.ZodMiniNumber {
  const error = `must be ${kind} from ${formatNumber(min)} to ${formatNumber(max)}`;
  return z.number({ error }).check(z.minimum(min, { error }), z.maximum(max, { error }));
}

const time = between(0, LONGEST_SECONDS, 'a number of seconds');

const spawnSchema = z.strictObject({
  at: withDefault(time, 0, 'When the first one appears, in seconds.'),
  type: described(z.enum(TYPES, { error: `must be one of ${TYPES.join(', ')}` }), 'What appears.'),
  x: optional(
    between(0, FIELD.width * 2),
    'Where it appears; by default just past the right edge.',
  ),
  y: withDefault(
    between(0, FIELD.height),
    FIELD.height / 2,
    'Its distance from the top. A cannon takes the nearer edge.',
  ),
  count: withDefault(wholeNumber(1, MOST_THINGS), 1, 'How many appear.'),
  every: withDefault(time, 0.5, 'The seconds from one to the next; 0 for all at once.'),
  dy: withDefault(
    between(-FIELD.height, FIELD.height),
    0,
    'How much lower each one is than the one before.',
  ),
  size: optional(between(8, FIELD.height), "An asteroid's diameter, or a wall's height."),
});

const messageSchema = z.strictObject({
  at: withDefault(time, 0, 'When the page pauses to show it, in seconds.'),
  text: described(text(), 'What it says.'),
});

export const levelSchema = z.strictObject({
  ...commonKeys,
  game: described(z.literal('shooter'), 'The game that this level is for.'),
  theme: withDefault(wholeNumber(1, 5), 2, 'The music and the sky, from 1 to 5.'),
  seconds: described(time, 'How long the level lasts, unless a boss lives or is still to come.'),
  spawns: described(
    z.array(spawnSchema, { error: 'must be a list in [ ], which may be empty' }),
    'What appears, and when.',
  ),
  messages: withDefault(z.array(messageSchema), [], 'Texts that pause the page.'),
  rules: described(
    z.prefault(
      z.strictObject({
        lives: withDefault(wholeNumber(1), SHIP.lives, 'The lives of a run that starts here.'),
      }),
      {},
    ),
    'Changes to the rules.',
  ),
});

export type ShooterLevel = z.infer<typeof levelSchema>;
export type Spawn = ShooterLevel['spawns'][number];

/** A row that runs off the field, or a size on what has none. */
function spawnProblems({ type, y, dy, count, size }: Spawn, index: number): Problem[] {
  const problems: Problem[] = [];
  const lastY = y + dy * (count - 1);
  if (lastY < 0 || lastY > FIELD.height) {
    const message = `puts the last ${type} at y ${lastY}, off the field; keep y from 0 to ${FIELD.height}`;
    problems.push({ path: ['spawns', index, 'dy'], message });
  }
  if (size !== undefined && type !== 'asteroid' && type !== 'wall') {
    const message = `only an asteroid or a wall has a size; remove it from this ${type}`;
    problems.push({ path: ['spawns', index, 'size'], message });
  }
  return problems;
}

/** Blames the spawn that takes the count past a limit. With a type, only that one is counted. */
function excess(spawns: Spawn[], most: number, message: string, type?: string): Problem[] {
  let total = 0;
  const index = spawns.findIndex((spawn) => {
    if (!type || spawn.type === type) total += spawn.count;
    return total > most;
  });
  return index < 0 ? [] : [{ path: ['spawns', index], message }];
}

/** What the schema cannot see, in each spawn and in their totals. */
export function checkLevel({ spawns }: ShooterLevel): Problem[] {
  return [
    ...spawns.flatMap(spawnProblems),
    ...excess(spawns, 1, 'a level has one boss at most; move this one to another level', 'boss'),
    ...excess(
      spawns,
      MOST_THINGS,
      `is over the limit of ${formatNumber(MOST_THINGS)} things a level`,
    ),
  ];
}
