// Levels on disk: a file, a folder that is a campaign, and those that ship with each game.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readLevel } from '../formats/read-level.ts';
import type { Hints, Level, ReadOptions } from '../formats/reading.ts';
import type { Catalogue, Game, LevelFile, Mode } from '../kernel/game.ts';
import { InputError, type Problem } from '../kernel/problems.ts';
import { throwFileError, kindOf, readBytes } from './disk.ts';
import { linkedFilesOf } from './linked-files.ts';

/** The levels/ folder, which is as far from this source file as from the built command. */
export const LEVELS_DIR = path.join(path.dirname(fileURLToPath(import.meta.url)), '../../levels');

/** What lies beside levels in a folder: hidden files, notes, backups, art, workbooks and tilesets. */
const NOT_A_LEVEL = [
  /^[.#~]|~$|^(readme|licen[cs]e|copying|credits)(\.\w+)?$|\.schema\.json$/i,
  /\.(md|bak|orig|tmp|swp|db|ini|zip|pdf|png|jpe?g|gif|bmp|svg|webp|xlsx?|ods|numbers)$/i,
  /\.(tsx|tsj|tx|tj|world|tiled-project|tiled-session)$/i,
];

const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** The levels of one game, in the order that they are played. */
export interface Campaign {
  game: Game;
  levels: LevelFile[];
  warnings: Problem[];
}

/** Whether a file of this name, in a campaign's folder, is taken for a level. */
export function isLevelFileName(name: string): boolean {
  return !NOT_A_LEVEL.some((pattern) => pattern.test(name));
}

/** The level files that `target` names: itself, or if it is a folder those in it, in name order. */
export async function levelFilesIn(target: string): Promise<string[]> {
  if ((await kindOf(target)) !== 'folder') return [target];
  const names = await readdir(target).catch((error) => throwFileError(target, error));
  const paths = names
    .filter(isLevelFileName)
    .sort(NAME_ORDER.compare)
    .map((name) => path.join(target, name));
  const kinds = await Promise.all(paths.map(kindOf));
  const files = paths.filter((_, index) => kinds[index] === 'file');
  if (files.length > 0) return files;
  throw new InputError([{ file: target, message: 'this folder holds no level files' }]);
}

/** The level in the file `options.name`, which must be of the same game as `first`. */
async function readMember(options: ReadOptions, first?: Level): Promise<Level> {
  const readLinked = linkedFilesOf(options.name);
  const level = await readLevel(await readBytes(options.name), { ...options, readLinked });
  if (!first || first.game === level.game) return level;
  const message = `this is a ${level.game.id} level in a campaign of ${first.game.id}; move it to another folder`;
  throw new InputError([{ file: options.name, message }]);
}

/** The levels in `target`, a file or a folder, for a game of `catalogue`, read with `hints`. Throws an InputError. */
// oxlint-disable-next-line max-lines-per-function -- one loop that gathers every file's result
export async function readLevelPath(
  target: string,
  catalogue: Catalogue,
  hints: Hints = {},
): Promise<Campaign> {
  const read: Level[] = [];
  const problems: Problem[] = [];
  for (const [index, name] of (await levelFilesIn(target)).entries()) {
    try {
      read.push(await readMember({ ...hints, name, catalogue, place: index + 1 }, read[0]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  const warnings = read.flatMap((level) => level.warnings);
  return { game: read[0].game, levels: read.map(({ file }) => file), warnings };
}

/** The levels of `mode` of `game`, from `levelsDir`. Throws an InputError. */
export async function modeLevels(
  game: Game,
  mode: Mode,
  levelsDir = LEVELS_DIR,
): Promise<LevelFile[]> {
  const catalogue = { [game.id]: () => Promise.resolve(game) };
  const { levels } = await readLevelPath(path.join(levelsDir, mode.path), catalogue);
  return levels.map((file) => ({ ...file, ...mode.patch }));
}

/** The levels of each mode of `game`, by the mode's id, from `levelsDir`. Throws an InputError. */
export async function shippedLevels(
  game: Game,
  levelsDir = LEVELS_DIR,
): Promise<Record<string, LevelFile[]>> {
  const levels = await Promise.all(game.modes.map((mode) => modeLevels(game, mode, levelsDir)));
  return Object.fromEntries(game.modes.map(({ id }, index) => [id, levels[index]]));
}
