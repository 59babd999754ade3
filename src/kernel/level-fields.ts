// The parts that the games' level schemas have in common.
// Every schema uses zod/mini: one import of zod's chained API adds 15 kB to the page's first load.
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { formatNumber, LIMITS } from './limits.ts';

// Compiling validators needs eval, which the page's content security policy forbids.
z.config({ ...english(), jitless: true });

export const LEVEL_FORMAT = 1;

/** The description is what the editor and the JSON Schema say of the key. */
export function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): Schema {
  return schema.check(z.describe(description));
}

/** A key that a file may leave out. */
export function optional<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

/** A key that has a value even if the file leaves it out. */
export function withDefault<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: z.core.util.NoUndefined<z.output<Schema>>,
  description: string,
): z.ZodMiniDefault<Schema> {
  return described(z._default(schema, value), description);
}

/** Both bounds are allowed, and every error states them. */
export function wholeNumber(min: number, max: number = LIMITS.amount): z.ZodMiniNumberFormat {
  const error = `must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}`;
  return z.int({ error }).check(z.minimum(min, { error }), z.maximum(max, { error }));
}

/** From 0 to 1, both included. */
export function chance(): z.ZodMiniNumber {
  const error = 'must be a chance from 0 to 1, such as 0.5';
  return z.number({ error }).check(z.minimum(0, { error }), z.maximum(1, { error }));
}

/** Any string, with an error that reminds the author of the quotes. */
export function text(): z.ZodMiniString {
  return z.string({ error: 'must be text in quotes' });
}

/** A boolean, with an error in plain words. */
export function yesOrNo(): z.ZodMiniBoolean {
  return z.boolean({ error: 'must be true or false' });
}

/** The `format` of a kind of file. Only a higher number is taken for a newer release's. */
export function formatKey<Known extends number>(
  kind: string,
  known: Known,
): z.ZodMiniOptional<z.ZodMiniLiteral<Known>> {
  const newer = `this release reads ${kind} format ${known}; a newer file needs a newer Voltmaze`;
  const wrong = `must be the number ${known}, or be left out`;
  const schema = z.literal(known, {
    error: ({ input }) => (Number.isInteger(input) && Number(input) > known ? newer : wrong),
  });
  return optional(schema, `The version of the ${kind} format.`);
}

/** The keys that every level file may have, beside `game`. */
export const commonKeys = {
  $schema: optional(z.string(), 'Where an editor finds the JSON Schema.'),
  format: formatKey('level', LEVEL_FORMAT),
  name: optional(text(), 'The name that players see.'),
  author: optional(text(), 'Who made the level.'),
  chapter: optional(text(), 'A name that groups levels in a picker.'),
};
