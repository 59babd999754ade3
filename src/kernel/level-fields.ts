// The parts that the games' level schemas have in common.
import * as z from 'zod';
import { grouped, LIMITS } from './limits.ts';

// Compiling validators needs eval, which the page's content security policy forbids.
z.config({ jitless: true });

export const LEVEL_FORMAT = 1;

/** A schema for a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number = LIMITS.amount): z.ZodInt {
  const error = `must be a whole number from ${grouped(min)} to ${grouped(max)}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

/** A schema for a chance. */
export function chance(): z.ZodNumber {
  const error = 'must be a chance from 0 to 1, such as 0.5';
  return z.number({ error }).min(0, { error }).max(1, { error });
}

/** A schema for words that players read. */
export function text(): z.ZodString {
  return z.string({ error: 'must be text in quotes' });
}

/** A schema for true or false. */
export function yesOrNo(): z.ZodBoolean {
  return z.boolean({ error: 'must be true or false' });
}

/** The keys that every level file may have, beside `game`. */
export const commonKeys = {
  $schema: z.string().optional().describe('Where an editor finds the JSON Schema.'),
  format: z
    .literal(LEVEL_FORMAT, {
      error: `this release reads level format ${LEVEL_FORMAT}; a newer file needs a newer Voltmaze`,
    })
    .optional()
    .describe('The version of the level format.'),
  name: text().optional().describe('The name that players see.'),
  author: text().optional().describe('Who made the level.'),
  chapter: text().optional().describe('A name that groups levels in a picker.'),
};
