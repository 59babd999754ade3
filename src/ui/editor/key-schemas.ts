// What a level's schema says of each key, for forms and help.
import * as z from 'zod/mini';

/** The part of JSON Schema that the editor understands. */
export interface KeySchema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: KeySchema;
  anyOf?: KeySchema[];
  properties?: Record<string, KeySchema>;
}

/** What a file may give, before defaults are filled in. */
export function keySchemaOf(schema: z.ZodMiniType): KeySchema {
  return z.toJSONSchema(schema, { io: 'input' }) as KeySchema;
}

/** Only for an object. By key. */
export function keySchemasOf(schema: z.ZodMiniType): Record<string, KeySchema> {
  return keySchemaOf(schema).properties!;
}
