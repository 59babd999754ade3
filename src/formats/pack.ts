// A pack: a campaign of any game in one file.
import * as z from 'zod/mini';
import type { LevelFile } from '../kernel/game.ts';
import { optional, text } from '../kernel/level-fields.ts';
import { formatNumber } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';
import { writeLevel } from './write-level.ts';

export const PACK_FORMAT = 1;
export const MOST_LEVELS = 1000;

/** What a pack says of itself. */
export interface PackTitle {
  name?: string;
  author?: string;
}

export interface Pack extends PackTitle {
  levels: readonly LevelFile[];
}

/** The keys of a pack, beside `levels`. */
export const packKeys = {
  $schema: optional(z.string(), 'Where an editor finds the JSON Schema.'),
  format: optional(
    z.literal(PACK_FORMAT, {
      error: `this release reads pack format ${PACK_FORMAT}; a newer file needs a newer Voltmaze`,
    }),
    'The version of the pack format.',
  ),
  game: optional(text(), 'The game of each level that names none.'),
  name: optional(text(), 'The name that players see.'),
  author: optional(text(), 'Who made the pack.'),
};

/** Throws an InputError if there are more levels than a pack may hold. */
export function checkLevelCount(count: number, file?: string): void {
  if (count <= MOST_LEVELS) return;
  const message = `${formatNumber(count)} levels are over the limit of ${formatNumber(MOST_LEVELS)} in one pack; split them into several packs`;
  throw new InputError([{ file, message }]);
}

/** A pack as the plain JSON that a file or a share link holds. */
export function packFile({ name, author, levels }: Pack): Record<string, unknown> {
  return { format: PACK_FORMAT, name, author, levels };
}

/** The text of a pack's file, with each level laid out as in a file of its own. */
export function writePack(pack: Pack): string {
  const head = writeLevel({ ...packFile(pack), levels: undefined }).replace(/\n}\n$/, '');
  const levels = pack.levels.map((level) => writeLevel(level).trimEnd()).join(',\n');
  return `${head},\n  "levels": [\n    ${levels.replaceAll('\n', '\n    ')}\n  ]\n}\n`;
}
