// Putting a hand-written value in its schema's own form: letter case, quoted numbers, key order.
import * as z from 'zod/mini';
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { isObject } from './json-values.ts';
import { AT_KEY } from './json-positions.ts';
import { nearest, matchName } from './nearest.ts';
import { MOST_PROBLEMS, quoted } from './errors.ts';

type Schema = z.core.$ZodType;
type Shape = z.core.$ZodShape;

/** Where a value is in its file, and the list that takes the problems with keys found there. */
interface Context {
  path: PropertyKey[];
  problems: Problem[];
}

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** Takes off the wrappers that make a schema optional or give it a default. */
function unwrapped(schema: Schema): Schema {
  const wraps =
    schema instanceof z.ZodMiniOptional ||
    schema instanceof z.ZodMiniDefault ||
    schema instanceof z.ZodMiniPrefault;
  return wraps ? unwrapped(schema.def.innerType) : schema;
}

/** Whether a value is valid as it stands. */
function fits(schema: Schema, value: unknown): boolean {
  return z.safeParse(schema, value).success;
}

/** The context of a child value. It shares its parent's list of problems. */
function into({ path, problems }: Context, key: PropertyKey): Context {
  return { path: [...path, key], problems };
}

/** What to do with an unknown key: move it to the inner object that has it, or spell it as the nearest. */
function adviceOn(key: string, shape: Shape): string {
  for (const [outer, schema] of Object.entries(shape)) {
    const inner = unwrapped(schema);
    const name = inner instanceof z.ZodMiniObject && matchName(key, Object.keys(inner.shape));
    if (name) return `"${name}" belongs inside "${outer}"`;
  }
  const names = Object.keys(shape).filter((name) => name !== '$schema');
  return `did you mean "${nearest(key, names)}"? The keys here are ${names.join(', ')}`;
}

/** An object's values by their keys' proper names. Unknown and doubled keys become problems. */
function knownEntries(shape: Shape, value: object, context: Context): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    const name = matchName(key, Object.keys(shape));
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

/** Keys come out in the schema's order, and without those that became problems. */
function normalizeObject(shape: Shape, value: object, context: Context): object {
  const entries = knownEntries(shape, value, context);
  const given = Object.keys(shape).filter((name) => entries.has(name));
  return Object.fromEntries(
    given.map((name) => [name, normalize(shape[name], entries.get(name), into(context, name))]),
  );
}

/** A record's keys are the author's own, such as pieces' letters, so they stay as they are. */
function normalizeRecord(element: Schema, value: object, context: Context): object {
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, normalize(element, item, into(context, key))]),
  );
}

/** A list with many bad items is cut after them: it is refused anyway. */
function normalizeList(element: Schema, items: unknown[], context: Context): unknown[] {
  if (items.length > LIMITS.listItems) {
    const message = `this list is over the limit of ${formatNumber(LIMITS.listItems)} items; shorten it`;
    context.problems.push({ path: context.path, message });
  }
  const list = [];
  let faults = 0;
  for (const [index, item] of items.entries()) {
    if (index === LIMITS.listItems || faults === MOST_PROBLEMS) break;
    list.push(normalize(element, item, into(context, index)));
    if (items.length > MOST_PROBLEMS && !fits(element, list[index])) faults++;
  }
  return list;
}

/** Goes by the first option that then fits. An object or a list that fits none goes by the option for its sort, which finds its bad keys. */
function normalizeUnion(options: readonly Schema[], value: unknown, context: Context): unknown {
  const trial = { path: [], problems: [] };
  const sort = Array.isArray(value) ? z.ZodMiniArray : z.ZodMiniObject;
  const option =
    options.find((schema) => fits(schema, normalize(schema, value, trial))) ??
    options.find((schema) => schema instanceof sort);
  return option ? normalize(option, value, context) : value;
}

/** The values that a schema lists; none if it is not such a list. */
function choicesOf(schema: Schema): readonly unknown[] {
  if (schema instanceof z.ZodMiniBoolean) return [true, false];
  if (schema instanceof z.ZodMiniEnum) return schema.options;
  return schema instanceof z.ZodMiniLiteral ? schema.def.values : [];
}

/** Turns a string into the number, truth value or name that is wanted. One that is none of them stays. */
function normalizeText(schema: Schema, text: string): unknown {
  if (schema instanceof z.ZodMiniString) return schema.safeParse(text).data ?? text;
  if (schema instanceof z.ZodMiniNumber) return NUMBER.test(text.trim()) ? Number(text) : text;
  return choicesOf(schema).find((value) => matchName(text, [String(value)])) ?? text;
}

/** An object stays as it is where the schema wants neither a record nor an object. */
function normalizeKeyed(schema: Schema, value: object, context: Context): object {
  if (schema instanceof z.ZodMiniRecord)
    return normalizeRecord(schema.def.valueType, value, context);
  return schema instanceof z.ZodMiniObject ? normalizeObject(schema.shape, value, context) : value;
}

/** Fills in no defaults, and leaves wrong values for the schema to refuse. Unknown keys go to the context. */
export function normalize(wrapped: Schema, value: unknown, context: Context): unknown {
  const schema = unwrapped(wrapped);
  if (schema instanceof z.ZodMiniUnion) return normalizeUnion(schema.def.options, value, context);
  if (typeof value === 'string') return normalizeText(schema, value);
  if (isObject(value)) return normalizeKeyed(schema, value, context);
  if (!Array.isArray(value)) return value;
  if (schema instanceof z.ZodMiniArray) return normalizeList(schema.def.element, value, context);
  if (!(schema instanceof z.ZodMiniTuple) || value.length !== schema.def.items.length) return value;
  return schema.def.items.map((item, index) => normalize(item, value[index], into(context, index)));
}
