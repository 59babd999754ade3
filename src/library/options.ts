// Checking the options that a program gives to the library, as the command checks its flags.
import * as z from 'zod';
import { nearest } from '../formats/nearest.ts';
import { wholeNumber } from '../kernel/level-fields.ts';
import { InputError } from '../kernel/problems.ts';
import { MAX_SEED } from '../kernel/random.ts';

const text = z.string({ error: 'must be a string' });

export const levelOptionsSchema = z.strictObject({
  game: text.optional(),
  layer: text.optional(),
  wallTiles: z.array(wholeNumber(1, 2 ** 32 - 1)).optional(),
  legend: z.record(text, text).optional(),
});

export const gameOptionsSchema = levelOptionsSchema.extend({
  mode: text.optional(),
  level: wholeNumber(1).default(1),
  seed: wholeNumber(0, MAX_SEED).optional(),
  levels: z.unknown().optional(),
});

export const solveOptionsSchema = levelOptionsSchema.extend({
  maxStates: wholeNumber(1, 1e9).optional(),
});

export type LevelOptions = z.infer<typeof levelOptionsSchema>;
export type GameOptions = z.infer<typeof gameOptionsSchema>;

/** Names the option at fault, and for an unknown one the nearest. */
function describeIssue(issue: z.core.$ZodIssue, known: string[]): string {
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    return `there is no option "${key}"; did you mean "${nearest(key, known)}"?`;
  }
  if (issue.path.length === 0) return `give the options as an object, as in { game: 'maze' }`;
  return `option "${issue.path.join('.')}": ${issue.message}`;
}

/** Throws an InputError with every problem. */
export function parseOptions<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown = {},
): z.infer<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const known = Object.keys(schema.shape);
  throw new InputError(
    parsed.error.issues.map((issue) => ({ message: describeIssue(issue, known) })),
  );
}
