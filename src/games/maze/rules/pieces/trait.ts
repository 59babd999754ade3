// The kinds of trait. A trait is a key in a level file, and the component that the key stands for.
import * as z from 'zod/mini';
import { DIRECTION_NAMES, directionNamed } from '../../../../grid/direction.ts';
import { choice, real, whole, type Field } from '../../../../kernel/components.ts';
import { chance, wholeNumber } from '../../../../kernel/level-fields.ts';
import { LIMITS } from '../../../../kernel/limits.ts';

type Fields = Record<string, Field>;
type NoFields = Record<never, Field>;

/** What a trait may say beside its name and its value. */
export interface Details<More extends Fields = Fields> {
  /** Further fields of its component, which start at 0. */
  readonly fields?: More;
  /** Whether a robot may have it. */
  readonly forRobots?: boolean;
  /** The traits that it has no meaning without, and those that it has none with, each with the reason. */
  readonly needs?: Readonly<Record<string, string>>;
  readonly clashes?: Readonly<Record<string, string>>;
  /** The keys that it adds to a piece in the state, each with the field that gives the value. */
  readonly shows?: Readonly<Record<string, string>>;
}

export interface Trait<
  Name extends string = string,
  Stored extends Fields = Fields,
  Value = unknown,
> extends Details {
  readonly component: Name;
  readonly fields: Stored;
  /** What it does, for the schema, the editor and the help. */
  readonly summary: string;
  /** What a level file may give it, beside `false`. */
  readonly schema: z.ZodMiniType<Value>;
  /** The component's values for what the file gives. */
  store(value: Value): Record<string, number>;
}

/** A trait whose value stays in its kind, since it is no number. Its component only marks who has it. */
export function data<Name extends string, Value, More extends Fields = NoFields>(
  component: Name,
  schema: z.ZodMiniType<Value>,
  summary: string,
  details: Details<More> = {},
): Trait<Name, More, Value> {
  return {
    ...details,
    component,
    fields: details.fields ?? ({} as More),
    summary,
    schema,
    store: () => ({}),
  };
}

/** A trait that a piece has or lacks. */
export function tag<Name extends string, More extends Fields = NoFields>(
  component: Name,
  summary: string,
  details: Details<More> = {},
): Trait<Name, More, true> {
  return data(component, z.literal(true, { error: 'must be true or false' }), summary, details);
}

/** A trait with a whole number from 1 up. */
export function amount<Name extends string, Key extends string, More extends Fields = NoFields>(
  component: Name,
  field: Key,
  summary: string,
  details: Details<More> = {},
): Trait<Name, Record<Key, Field<Int32Array>> & More, number> {
  const own = { [field]: whole(1, LIMITS.amount) } as Record<Key, Field<Int32Array>>;
  const base = data(component, wholeNumber(1), summary, details);
  return { ...base, fields: { ...own, ...base.fields }, store: (n) => ({ [field]: n }) };
}

/** A trait with a chance from 0 to 1. */
export function probability<Name extends string>(
  component: Name,
  summary: string,
  details?: Details<NoFields>,
): Trait<Name, { chance: Field<Float64Array> }, number> {
  const base = data(component, chance(), summary, details);
  return { ...base, fields: { chance: real(0, 1) }, store: (value) => ({ chance: value }) };
}

/** A trait with a choice of words, which its component keeps as an index. */
export function oneOf<Name extends string, Key extends string, const Option extends string>(
  component: Name,
  field: Key,
  options: readonly Option[],
  summary: string,
  details?: Details<NoFields>,
): Trait<Name, Record<Key, Field<Uint8Array>>, Option> {
  const fields = { [field]: choice(options) } as Record<Key, Field<Uint8Array>>;
  const quoted = options.map((option) => JSON.stringify(option));
  const schema = z.enum(options, { error: `must be one of ${quoted.join(', ')}` });
  const base = data<Name, Option>(component, schema, summary, details);
  return { ...base, fields, store: (one) => ({ [field]: options.indexOf(one) }) };
}

export const FACINGS = ['up', 'down', 'left', 'right'] as const;

/** A trait with one of the four directions. */
export function heading<Name extends string>(
  component: Name,
  summary: string,
  details?: Details<NoFields>,
): Trait<Name, { direction: Field<Uint8Array> }, (typeof FACINGS)[number]> {
  const base = oneOf(component, 'direction', FACINGS, summary, details);
  const fields = { direction: choice(DIRECTION_NAMES, 1) };
  return { ...base, fields, store: (name) => ({ direction: directionNamed(name) }) };
}
