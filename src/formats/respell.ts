// Respelling a hand-written value as its schema spells it: letter case, quoted numbers, key order.
import * as z from 'zod';
import { grouped, LIMITS } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { isObject } from './json.ts';
import { AT_KEY } from './json-places.ts';
import { nearest, spelling } from './nearest.ts';
import { MOST_PROBLEMS, quoted } from './places.ts';

type Schema = z.core.$ZodType;
type Shape = z.core.$ZodShape;

/** Where a value is in its file, and the list that takes the problems with keys found there. */
interface Context {
  path: PropertyKey[];
  problems: Problem[];
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** `schema` without the wrappers that make it optional or give it a default. */
function unwrapped(schema: Schema): Schema {
  const { def } = schema._zod;
  return 'innerType' in def ? unwrapped(def.innerType as Schema) : schema;
}

/** Whether `schema` takes `value`. */
function fits(schema: Schema, value: unknown): boolean {
  return z.safeParse(schema, value).success;
}

/** `context`, one step further in, at `key`. */
function into({ path, problems }: Context, key: PropertyKey): Context {
  return { path: [...path, key], problems };
}

/** What to do with `key`, which is not in `shape`: move it to an inner object, or respell it. */
function adviceOn(key: string, shape: Shape): string {
  for (const [outer, schema] of Object.entries(shape)) {
    const inner = unwrapped(schema);
    const name = inner instanceof z.ZodObject && spelling(key, Object.keys(inner.shape));
    if (name) return `"${name}" belongs inside "${outer}"`;
  }
  const names = Object.keys(shape).filter((name) => name !== '$schema');
  return `did you mean "${nearest(key, names)}"? The keys here are ${names.join(', ')}`;
}

/** The entries of `value` under the names in `shape`. Notes the others in `context`. */
function knownEntries(shape: Shape, value: object, context: Context): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    const name = spelling(key, Object.keys(shape));
    if (name && !entries.has(name)) entries.set(name, item);
    else if (context.problems.length < MOST_PROBLEMS) {
      const message = name
        ? `the key "${name}" is given twice; remove one`
        : `unknown key ${quoted(key)}; ${adviceOn(key, shape)}`;
      context.problems.push({ path: [...context.path, key], offset: AT_KEY, message });
    }
  }
  return entries;
}

/** The object `value` respelt for `shape`, in its order, without the keys noted in `context`. */
function respellObject(shape: Shape, value: object, context: Context): object {
  const entries = knownEntries(shape, value, context);
  const given = Object.keys(shape).filter((name) => entries.has(name));
  return Object.fromEntries(
    given.map((name) => [name, respell(shape[name], entries.get(name), into(context, name))]),
  );
}

/** `items` respelt for `element`. A list with many bad items is cut after them: it is refused anyway. */
function respellList(element: Schema, items: unknown[], context: Context): unknown[] {
  if (items.length > LIMITS.listItems) {
    const message = `this list is over the limit of ${grouped(LIMITS.listItems)} items; shorten it`;
    context.problems.push({ path: context.path, message });
  }
  const list = [];
  let faults = 0;
  for (const [index, item] of items.entries()) {
    if (index === LIMITS.listItems || faults === MOST_PROBLEMS) break;
    list.push(respell(element, item, into(context, index)));
    if (items.length > MOST_PROBLEMS && !fits(element, list[index])) faults++;
  }
  return list;
}

/** `value` respelt for the first of `options` that then takes it; as it is, if none does. */
function respellEither(options: readonly Schema[], value: unknown, context: Context): unknown {
  const option = options.find((schema) =>
    fits(schema, respell(schema, value, { path: [], problems: [] })),
  );
  return option ? respell(option, value, context) : value;
}

/** The string `text` as the number, truth value, name or text that `schema` wants. */
function respellText(schema: Schema, text: string): unknown {
  const { type } = schema._zod.def;
  if (type === 'string') return z.safeParse(schema, text).data ?? text;
  if (type === 'number') return NUMBER.test(text.trim()) ? Number(text) : text;
  const values = type === 'boolean' ? [true, false] : [...(schema._zod.values ?? [])];
  return values.find((value) => spelling(text, [String(value)])) ?? text;
}

/** `value` as `wrapped` spells it, with no defaults filled in. Unknown keys go to `context`. */
export function respell(wrapped: Schema, value: unknown, context: Context): unknown {
  const schema = unwrapped(wrapped);
  if (schema instanceof z.ZodUnion) return respellEither(schema.options, value, context);
  if (typeof value === 'string') return respellText(schema, value);
  if (schema instanceof z.ZodObject && isObject(value)) {
    return respellObject(schema.shape, value, context);
  }
  if (!Array.isArray(value)) return value;
  if (schema instanceof z.ZodArray) return respellList(schema.element, value, context);
  if (!(schema instanceof z.ZodTuple) || value.length !== schema.def.items.length) return value;
  return schema.def.items.map((item, index) => respell(item, value[index], into(context, index)));
}
