// What a level's schema says of each key, for forms and help.
import * as z from 'zod/mini';

/** The part of JSON Schema that the editor understands. */
export interface Shape {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Shape;
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
}

/** What a file may give, before defaults are filled in. */
export function shapeOf(schema: z.ZodMiniType): Shape {
  return z.toJSONSchema(schema, { io: 'input' }) as Shape;
}

/** The shape of each key of an object. */
export function shapesOf(schema: z.ZodMiniType): Record<string, Shape> {
  return shapeOf(schema).properties!;
}
