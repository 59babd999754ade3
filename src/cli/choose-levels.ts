// From the LEVEL of a command line to the levels that it names, and their mode.
import path from 'node:path';
import type { Command } from 'commander';
import { matchName } from '../formats/nearest.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { Hints } from '../formats/reading.ts';
import { catalogue } from '../games/rules.ts';
import { kindOf } from '../server/disk.ts';
import type { OnLink } from '../server/linked-files.ts';
import { areModeLevels, LEVELS_DIR, modeLevels, readLevelPath } from '../server/shipped.ts';

export interface Choice extends Campaign {
  mode: string;
  /** The file or folder that they were read from. */
  path: string;
}

/** Nothing if a file or a folder has that name: it comes before a game. */
export async function gameIdOf(target: string): Promise<string | undefined> {
  return (await kindOf(target)) ? undefined : matchName(target, Object.keys(catalogue));
}

/** The shipped mode that has these levels; else `campaign` for a folder or a pack, and `custom` for a level. */
async function modeOf({ game, levels, pack }: Campaign, target: string): Promise<string> {
  for (const mode of game.modes.filter(({ daily }) => !daily)) {
    if (await areModeLevels(game, mode, levels).catch(() => false)) return mode.id;
  }
  return pack || (await kindOf(target)) === 'folder' ? 'campaign' : 'custom';
}

/** In the mode that `--mode` names, or else the game's first. */
async function chooseShipped(id: string, command: Command): Promise<Choice> {
  const game = await catalogue[id]();
  const ids = game.modes.map((mode) => mode.id);
  const wanted = command.opts<{ mode?: string }>().mode ?? ids[0];
  const mode = game.modes.find((each) => each.id === matchName(wanted, ids));
  if (!mode) command.error(`error: ${id} has no mode "${wanted}"; its modes are ${ids.join(', ')}`);
  const levels = await modeLevels(game, mode);
  return { game, mode: mode.id, levels, warnings: [], path: path.join(LEVELS_DIR, mode.path) };
}

/** Takes a game's id, a file, a folder or `-`. Throws an InputError. */
export async function chooseLevels(
  target: string,
  command: Command,
  onLink?: OnLink,
): Promise<Choice> {
  const id = await gameIdOf(target);
  if (id) return chooseShipped(id, command);
  const { mode, layer, wallTiles, legend } = command.opts<Hints & { mode?: string }>();
  if (mode) command.error('error: --mode goes with the name of a game, not with a file or folder');
  const campaign = await readLevelPath(target, catalogue, { layer, wallTiles, legend, onLink });
  return { ...campaign, mode: await modeOf(campaign, target), path: target };
}
