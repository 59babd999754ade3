// A game's level schema as JSON Schema, by which editors complete and check level files.
import * as z from 'zod';
import type { Game } from '../kernel/game.ts';

/** The text of a file in schemas/: draft 7, which editors know best, with defaults optional. */
export function jsonSchemaOf(game: Game): string {
  const { $schema, ...rules } = z.toJSONSchema(game.schema, { io: 'input', target: 'draft-7' });
  const title = `A Voltmaze ${game.id} level`;
  return `${JSON.stringify({ $schema, title, ...rules }, undefined, 2)}\n`;
}
