// A pack: a campaign of any game in one file.
import type { LevelFile } from '../kernel/game.ts';
import { commonKeys, formatKey, optional, text } from '../kernel/level-fields.ts';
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
  $schema: commonKeys.$schema,
  format: formatKey('pack', PACK_FORMAT),
  game: optional(text(), 'The game of each level that names none.'),
  name: commonKeys.name,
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

/** The text of a pack's file, round the texts of its levels, which are only indented. */
export function packText(title: PackTitle, levels: readonly string[]): string {
  const head = writeLevel({ ...packFile({ ...title, levels: [] }), levels: undefined });
  const list = levels.join(',\n').replaceAll('\n', '\n    ');
  return `${head.replace(/\n}\n$/, '')},\n  "levels": [\n    ${list}\n  ]\n}\n`;
}

/** Each level is laid out as in a file of its own. */
export function writePack(pack: Pack): string {
  const levels = pack.levels.map((level) => writeLevel(level).trimEnd());
  return packText(pack, levels);
}
