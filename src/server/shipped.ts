// Levels on disk: a file, a pack, a folder that is a campaign, and those that ship with each game.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { byFileName, isLevelFileName } from '../formats/file-names.ts';
import { readCampaign, readInOrder } from '../formats/read-campaign.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { Hints, ReadOptions } from '../formats/reading.ts';
import type { Catalogue, Game, LevelFile, Mode } from '../kernel/game.ts';
import { InputError } from '../kernel/problems.ts';
import { throwFileError, kindOf, readBytes } from './disk.ts';
import { linkedFilesOf, type OnLink } from './linked-files.ts';

/** The levels/ folder, which is as far from this source file as from the built command. */
export const LEVELS_DIR = path.join(path.dirname(fileURLToPath(import.meta.url)), '../../levels');

/** The built site. */
export const SITE_DIR = path.join(LEVELS_DIR, '../dist/site');

/** A folder gives the level files in it, in name order. Anything else gives itself. */
async function levelFilesIn(target: string): Promise<string[]> {
  if ((await kindOf(target)) !== 'folder') return [target];
  const names = await readdir(target).catch((error) => throwFileError(target, error));
  const paths = names
    .filter(isLevelFileName)
    .sort(byFileName)
    .map((name) => path.join(target, name));
  const kinds = await Promise.all(paths.map(kindOf));
  const files = paths.filter((_, index) => kinds[index] === 'file');
  if (files.length > 0) return files;
  throw new InputError([{ file: target, message: 'this folder holds no level files' }]);
}

/** The levels in a file, a pack or a folder. Throws an InputError with the problems of them all. */
export async function readLevelPath(
  target: string,
  catalogue: Catalogue,
  hints: Hints & Pick<ReadOptions, 'unplayable' | 'furtherChecks'> & { onLink?: OnLink } = {},
): Promise<Campaign> {
  const files = (await levelFilesIn(target)).map((name) => ({ name }));
  return readInOrder(files, async ({ name }, place) => {
    const readLinked = linkedFilesOf(name, hints.onLink);
    return readCampaign(await readBytes(name), { ...hints, name, catalogue, place, readLinked });
  });
}

/** The shipped levels that were last read from each path, and the text of their files. */
const lastRead = new Map<string, { text: string; levels: LevelFile[] }>();

/** Checking levels takes far longer than reading their files, so it is done again only after a change. */
async function readShipped(game: Game, target: string): Promise<LevelFile[]> {
  const files = await Promise.all((await levelFilesIn(target)).map((name) => readBytes(name)));
  const text = files.map((bytes) => Buffer.from(bytes).toString('base64')).join();
  const last = lastRead.get(target);
  if (last?.text === text) return last.levels;
  let hasLinks = false;
  const catalogue = { [game.id]: () => Promise.resolve(game) };
  const { levels } = await readLevelPath(target, catalogue, { onLink: () => (hasLinks = true) });
  if (!hasLinks) lastRead.set(target, { text, levels });
  return levels;
}

/** Each file gets the keys in the mode's `patch`. Throws an InputError. */
export async function modeLevels(
  game: Game,
  mode: Mode,
  levelsDir = LEVELS_DIR,
): Promise<LevelFile[]> {
  const levels = await readShipped(game, path.join(levelsDir, mode.path));
  return levels.map((file) => ({ ...file, ...mode.patch }));
}

/** Whether these are the mode's levels. Its files, one a level, are read only if there are as many. */
export async function areModeLevels(
  game: Game,
  mode: Mode,
  levels: readonly LevelFile[],
): Promise<boolean> {
  const files = await levelFilesIn(path.join(LEVELS_DIR, mode.path));
  return files.length === levels.length && isDeepStrictEqual(await modeLevels(game, mode), levels);
}

/** By the mode's id. Throws an InputError. */
export async function shippedLevels(
  game: Game,
  levelsDir = LEVELS_DIR,
): Promise<Record<string, LevelFile[]>> {
  const levels = await Promise.all(game.modes.map((mode) => modeLevels(game, mode, levelsDir)));
  return Object.fromEntries(game.modes.map(({ id }, index) => [id, levels[index]]));
}
