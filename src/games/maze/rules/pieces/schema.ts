// The `pieces` of a level file: for each letter, a standard piece's name, a set of traits or a stack.
import colourNames from 'color-name';
import * as z from 'zod/mini';
import { didYouMean } from '../../../../formats/nearest.ts';
import { described, optional, text } from '../../../../kernel/level-fields.ts';
import { STANDARD_NAMES, type StandardName } from './standard.ts';
import type { Trait } from './trait.ts';
import { TRAITS, type Traits } from './traits.ts';

/** A piece that a level makes for itself. `false` takes a trait of `like` away. */
export type CustomPiece = { [Name in keyof Traits]?: Traits[Name] | false } & {
  like?: StandardName;
  name?: string;
  text?: string;
  look?: StandardName;
  colour?: string;
  sprite?: Sprite;
};

export type PieceDefinition = StandardName | CustomPiece;

/** What a letter means: a piece, or the letters of a stack. */
export type LegendEntry = PieceDefinition | string[];

/** The most pixels across or down that a piece's own art may have. */
export const SPRITE_SIDE = 16;

const HEX_COLOUR = /^#(?:[\da-f]{3}){1,2}$/i;
const STACK_ERROR = 'a stack is two or three letters in quotes, such as ["T", "C"]';

/** The message for a name that is no standard piece's, or is not text. */
function unknownPiece(given: unknown): string {
  if (typeof given === 'string') return didYouMean(given, 'piece', STANDARD_NAMES);
  return 'must be a piece\'s name, such as "crate"';
}

const standardName = z.enum(STANDARD_NAMES, { error: ({ input }) => unknownPiece(input) });

const colourSchema = text().check(
  z.refine(
    (colour) => HEX_COLOUR.test(colour) || Object.hasOwn(colourNames, colour.toLowerCase()),
    {
      error: 'must be a colour such as "#ff8800" or "orange"',
    },
  ),
);

const SIZE_ERROR = {
  error: `must be 1 to ${SPRITE_SIDE} rows in quotes, each of at most ${SPRITE_SIDE} letters`,
};
const spriteRow = z.string(SIZE_ERROR).check(z.maxLength(SPRITE_SIDE, SIZE_ERROR));

const spriteSchema = z.strictObject(
  {
    rows: described(
      z
        .array(spriteRow, SIZE_ERROR)
        .check(z.minLength(1, SIZE_ERROR), z.maxLength(SPRITE_SIDE, SIZE_ERROR)),
      'A letter for each pixel. A dot or a space is clear.',
    ),
    colours: described(
      z.record(z.string(), colourSchema, {
        error: 'must give each letter a colour, as in { "a": "gold" }',
      }),
      'The colour of each letter.',
    ),
  },
  { error: 'must be like { "rows": [".a.", "aaa"], "colours": { "a": "gold" } }' },
);

export type Sprite = z.output<typeof spriteSchema>;

/** An issue's message, after the keys and the numbers, from 1, that lead to the value at fault. */
function withPath({ path, message }: z.core.$ZodIssue): string {
  const place = path.map((key) =>
    typeof key === 'number' ? `number ${key + 1}` : `"${String(key)}"`,
  );
  if (place.length === 0) return message;
  return `${place.join(', ')}${/^(must|has|number) /.test(message) ? '' : ':'} ${message}`;
}

/** The schema of one trait's key, which is also `false`. */
function traitSchema({ schema, summary }: Trait): z.ZodMiniType {
  const either = z.union([schema, z.literal(false)], {
    error: ({ input }) => withPath(schema.safeParse(input).error!.issues[0]),
  });
  return optional(either, summary);
}

const customShape = {
  like: optional(standardName, 'A standard piece whose traits it starts from.'),
  ...Object.fromEntries(
    Object.entries<Trait>(TRAITS).map(([name, trait]) => [name, traitSchema(trait)]),
  ),
  name: optional(text(), 'What players see it called.'),
  text: optional(text(), 'The line that tells players what it does.'),
  look: optional(standardName, "The standard piece whose art it has; by default like's."),
  colour: optional(colourSchema, 'Its colour, such as "#ff8800" or "orange".'),
  sprite: optional(spriteSchema, `Its own pixel art, of up to ${SPRITE_SIDE} × ${SPRITE_SIDE}.`),
};

const customPieceSchema = z.strictObject(customShape, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? didYouMean(issue.keys[0], 'trait', Object.keys(customShape))
      : 'must be a piece\'s name, such as "crate", or traits in { }',
});

const stackSchema = described(
  z
    .array(z.string({ error: STACK_ERROR }))
    .check(z.minLength(2, { error: STACK_ERROR }), z.maxLength(3, { error: STACK_ERROR })),
  'A stack: two or three other letters, which all start on its square.',
);

/** Names the key at fault. A union alone would say only that the value fits none of its options. */
function pieceFault(given: unknown): string {
  if (typeof given === 'string') return unknownPiece(given);
  if (Array.isArray(given)) return STACK_ERROR;
  const [issue] = customPieceSchema.safeParse(given).error!.issues;
  return issue.path.length === 0 ? issue.message : `its ${withPath(issue)}`;
}

const pieceSchema = z.union([standardName, customPieceSchema, stackSchema], {
  error: ({ input }) => pieceFault(input),
}) as z.ZodMiniType<LegendEntry>;

export const piecesSchema = z.record(z.string(), pieceSchema, {
  error: 'must give each letter a piece, as in { "C": "crate" }',
});
