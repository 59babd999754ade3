// Levels on disk: a file, a pack, a folder that is a campaign, and those that ship with each game.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** Each file gets the keys in the mode's `patch`. Throws an InputError. */
export async function modeLevels(
  game: Game,
  mode: Mode,
  levelsDir = LEVELS_DIR,
): Promise<LevelFile[]> {
  const catalogue = { [game.id]: () => Promise.resolve(game) };
  const { levels } = await readLevelPath(path.join(levelsDir, mode.path), catalogue);
  return levels.map((file) => ({ ...file, ...mode.patch }));
}

/** By the mode's id. Throws an InputError. */
export async function shippedLevels(
  game: Game,
  levelsDir = LEVELS_DIR,
): Promise<Record<string, LevelFile[]>> {
  const levels = await Promise.all(game.modes.map((mode) => modeLevels(game, mode, levelsDir)));
  return Object.fromEntries(game.modes.map(({ id }, index) => [id, levels[index]]));
}
