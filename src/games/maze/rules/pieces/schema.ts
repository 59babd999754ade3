// The `pieces` of a level file: for each letter, a standard piece's name or a set of traits.
import colourNames from 'color-name';
import * as z from 'zod/mini';
import { nearest } from '../../../../formats/nearest.ts';
import { optional, text } from '../../../../kernel/level-fields.ts';
import { STANDARD_NAMES, type StandardName } from './standard.ts';
import type { Trait } from './trait.ts';
import { TRAITS, type Traits } from './traits.ts';

/** A piece that a level makes for itself. `false` takes a trait of `like` away. */
export type CustomPiece = { [Name in keyof Traits]?: Traits[Name] | false } & {
  like?: StandardName;
  name?: string;
  look?: StandardName;
  colour?: string;
};

export type PieceDefinition = StandardName | CustomPiece;

const HEX_COLOUR = /^#(?:[\da-f]{3}){1,2}$/i;

/** Suggests the nearest name, and lists them all. */
function didYouMean(word: string, kind: string, names: readonly string[]): string {
  const shown = JSON.stringify(word.slice(0, 40));
  return `there is no ${kind} ${shown}; did you mean "${nearest(word, names)}"? The ${kind}s are ${names.join(', ')}`;
}

/** The message for a name that is no standard piece's, or is not text. */
function unknownPiece(given: unknown): string {
  if (typeof given === 'string') return didYouMean(given, 'piece', STANDARD_NAMES);
  return 'must be a piece\'s name, such as "crate"';
}

const standardName = z.enum(STANDARD_NAMES, { error: ({ input }) => unknownPiece(input) });

/** The schema of one trait's key, which is also `false`. */
function traitSchema({ schema, summary }: Trait): z.ZodMiniType {
  const either = z.union([schema, z.literal(false)], {
    error: ({ input }) => schema.safeParse(input).error?.issues[0].message,
  });
  return optional(either, summary);
}

const customShape = {
  like: optional(standardName, 'A standard piece whose traits it starts from.'),
  ...Object.fromEntries(Object.entries(TRAITS).map(([name, trait]) => [name, traitSchema(trait)])),
  name: optional(text(), 'What players see it called.'),
  look: optional(standardName, "The standard piece whose art it has; by default like's."),
  colour: optional(
    text().check(
      z.refine(
        (colour) => HEX_COLOUR.test(colour) || Object.hasOwn(colourNames, colour.toLowerCase()),
        {
          error: 'must be a colour such as "#ff8800" or "orange"',
        },
      ),
    ),
    'Its colour, such as "#ff8800" or "orange".',
  ),
};

const customPieceSchema = z.strictObject(customShape, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? didYouMean(issue.keys[0], 'trait', Object.keys(customShape))
      : 'must be a piece\'s name, such as "crate", or traits in { }',
});

/** Names the key at fault. A union alone would say only that the value fits none of its options. */
function pieceFault(given: unknown): string {
  if (typeof given === 'string') return unknownPiece(given);
  const [{ path, message }] = customPieceSchema.safeParse(given).error!.issues;
  if (path.length === 0) return message;
  return `its "${String(path[0])}"${message.startsWith('must') ? '' : ':'} ${message}`;
}

const pieceSchema = z.union([standardName, customPieceSchema], {
  error: ({ input }) => pieceFault(input),
}) as z.ZodMiniType<PieceDefinition>;

export const piecesSchema = z.record(z.string(), pieceSchema, {
  error: 'must give each letter a piece, as in { "C": "crate" }',
});
