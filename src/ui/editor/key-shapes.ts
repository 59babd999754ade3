// What a level's schema says of each key, for forms and help.
import * as z from 'zod';

/** The part of JSON Schema that the editor understands. */
export interface Shape {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Shape;
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
}

/** The shape of each key that the object `schema` takes. */
export function shapesOf(schema: z.ZodType): Record<string, Shape> {
  return (z.toJSONSchema(schema, { io: 'input' }) as Shape).properties!;
}
