// Checking the options that a program gives to the library, as the command checks its flags.
import * as z from 'zod/mini';
import { isObject } from '../formats/json-values.ts';
import { nearest } from '../formats/nearest.ts';
import { wholeNumber } from '../kernel/level-fields.ts';
import { formatNumber } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';
import { MAX_SEED } from '../kernel/random.ts';

const text = z.string({ error: 'must be a string' });
const seed = wholeNumber(0, MAX_SEED);

export const levelOptionsSchema = z.strictObject({
  game: z.optional(text),
  layer: z.optional(text),
  wallTiles: z.optional(z.array(wholeNumber(1, 2 ** 32 - 1))),
  legend: z.optional(z.record(text, text)),
});

export const gameOptionsSchema = z.extend(levelOptionsSchema, {
  mode: z.optional(text),
  level: z._default(wholeNumber(1), 1),
  seed: z.optional(seed),
  levels: z.optional(z.unknown()),
});

export const solveOptionsSchema = z.extend(levelOptionsSchema, {
  maxStates: z.optional(wholeNumber(1, 1e9)),
  any: z.optional(z.boolean({ error: 'must be true or false' })),
  explain: z.optional(z.boolean({ error: 'must be true or false' })),
});

export const forkOptionsSchema = z.strictObject({ seed: z.optional(seed) });

export const markOptionsSchema = z.strictObject({
  color: z.optional(text),
  text: z.optional(z.union([z.string(), z.number()], { error: 'must be a string or a number' })),
});

export type LevelOptions = z.infer<typeof levelOptionsSchema>;
export type GameOptions = z.infer<typeof gameOptionsSchema>;

/** Names the option at fault, and for an unknown one the nearest. */
function describeIssue(issue: z.core.$ZodIssue, known: string[]): string {
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    return `there is no option "${key}"; did you mean "${nearest(key, known)}"?`;
  }
  if (issue.path.length === 0) return `give the options as an object, as in { ${known[0]}: … }`;
  return `option "${issue.path.join('.')}": ${issue.message}`;
}

/** Throws an InputError with every problem. */
export function parseOptions<Schema extends z.ZodMiniObject>(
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

/** Throws an InputError if a member that takes no options is given one. */
export function refuseOptions(member: string, given: unknown): void {
  const [key] = isObject(given) ? Object.keys(given) : [];
  if (key !== undefined) throw new InputError(`there is no option "${key}"; ${member} takes none`);
}

/** For `simulate`. Throws an InputError. */
export function parseSeed(given: unknown): number {
  if (seed.safeParse(given).success) return given as number;
  throw new InputError(`simulate needs a seed: a whole number from 0 to ${formatNumber(MAX_SEED)}`);
}
