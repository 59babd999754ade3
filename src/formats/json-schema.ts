// The schemas of levels and packs as JSON Schema, by which editors complete and check those files.
import * as z from 'zod/mini';
import { described } from '../kernel/level-fields.ts';
import type { Game } from '../kernel/game.ts';
import { MOST_LEVELS, packKeys } from './pack.ts';

/** Uses draft 7, which editors know best, with defaults optional. */
function converted(schema: z.ZodMiniType, title: string): z.core.JSONSchema.BaseSchema {
  const { $schema, ...rules } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return { $schema, title, ...rules };
}

/** The text of the JSON Schema of one game's levels. */
export function jsonSchemaOf(game: Game): string {
  const schema = converted(game.schema, `A Voltmaze ${game.id} level`);
  return `${JSON.stringify(schema, undefined, 2)}\n`;
}

/** For JSON.stringify: a level need not name its game, since its pack may. */
function withGameOptional(key: string, value: unknown): unknown {
  if (key !== 'required' || !Array.isArray(value)) return value;
  const others = value.filter((name) => name !== 'game');
  return others.length > 0 ? others : undefined;
}

/** The text of a pack's JSON Schema. It holds those of the games' levels, so it needs no other file. */
export function packJsonSchema(games: readonly Game[]): string {
  const level = z.union(games.map(({ schema }) => schema));
  const levels = z.array(level).check(z.minLength(1), z.maxLength(MOST_LEVELS));
  const pack = z.strictObject({
    ...packKeys,
    levels: described(levels, 'The levels, all of one game, in the order that they are played.'),
  });
  return `${JSON.stringify(converted(pack, 'A Voltmaze pack'), withGameOptional, 2)}\n`;
}
