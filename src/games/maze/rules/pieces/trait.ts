// The kinds of trait. A trait is a key in a level file, and the component that the key stands for.
import * as z from 'zod/mini';
import { choice, real, whole, type Field } from '../../../../kernel/components.ts';
import { chance, wholeNumber } from '../../../../kernel/level-fields.ts';
import { LIMITS } from '../../../../kernel/limits.ts';

type Fields = Record<string, Field>;

export interface Trait<
  Name extends string = string,
  Stored extends Fields = Fields,
  Value = unknown,
> {
  readonly component: Name;
  readonly fields: Stored;
  /** What it does, for the schema, the editor and the help. */
  readonly summary: string;
  /** What a level file may give it, beside `false`. */
  readonly schema: z.ZodMiniType<Value>;
  /** The component's values for what the file gives. */
  store(value: Value): Record<string, number>;
}

/** A trait that a piece has or lacks. Any fields of its component start at 0. */
export function tag<Name extends string, Stored extends Fields = Record<never, Field>>(
  component: Name,
  summary: string,
  fields = {} as Stored,
): Trait<Name, Stored, true> {
  const schema = z.literal(true, { error: 'must be true or false' });
  return { component, fields, summary, schema, store: () => ({}) };
}

/** A trait with a whole number from 1 up. Any other fields of its component start at 0. */
export function amount<
  Name extends string,
  Key extends string,
  Others extends Fields = Record<never, Field>,
>(
  component: Name,
  field: Key,
  summary: string,
  others = {} as Others,
): Trait<Name, Record<Key, Field<Int32Array>> & Others, number> {
  const own = { [field]: whole(1, LIMITS.amount) } as Record<Key, Field<Int32Array>>;
  const fields = { ...own, ...others };
  return { component, fields, summary, schema: wholeNumber(1), store: (n) => ({ [field]: n }) };
}

/** A trait with a chance from 0 to 1. */
export function probability<Name extends string>(
  component: Name,
  summary: string,
): Trait<Name, { chance: Field<Float64Array> }, number> {
  const fields = { chance: real(0, 1) };
  return { component, fields, summary, schema: chance(), store: (value) => ({ chance: value }) };
}

/** A trait with a choice of words, which its component keeps as an index. */
export function oneOf<Name extends string, Key extends string, const Option extends string>(
  component: Name,
  field: Key,
  options: readonly Option[],
  summary: string,
): Trait<Name, Record<Key, Field<Uint8Array>>, Option> {
  const fields = { [field]: choice(options) } as Record<Key, Field<Uint8Array>>;
  const quoted = options.map((option) => JSON.stringify(option));
  const schema = z.enum(options, { error: `must be one of ${quoted.join(', ')}` });
  /** Keeps the option's index. */
  const store = (one: Option): Record<string, number> => ({ [field]: options.indexOf(one) });
  return { component, fields, summary, schema, store };
}
