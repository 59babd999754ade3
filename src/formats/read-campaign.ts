// Reading levels in order: from one file, which may be a pack, or from several.
import { InputError, type Problem } from '../kernel/problems.ts';
import { parseJson } from './json.ts';
import { rethrowInFile, problemsOf } from './errors.ts';
import { withoutMatchedEntries } from './legend.ts';
import { checked, readIfSokoban, readLevel } from './read-level.ts';
import { isPack, mayBePack, readPack, type Campaign } from './read-pack.ts';
import type { ReadOptions } from './reading.ts';
import { decodeText } from './text.ts';

/** A Sokoban file of several boards, as a pack. Throws an InputError with the problems of them all. */
async function readIfCollection(text: string, options: ReadOptions): Promise<Campaign | undefined> {
  const { name, place: first = 1 } = options;
  const found = await readIfSokoban(text, options).catch((error) => rethrowInFile(name, error));
  if (!found || found.readings.length === 1) return undefined;
  const boards = found.readings.map((reading) => ({ name, reading }));
  const campaign = await readInOrder(boards, async ({ reading }, place) => {
    const { game, file, warnings } = checked(reading, { ...options, place: first + place - 1 });
    return { game, levels: [file], warnings };
  });
  return { ...campaign, pack: found.pack };
}

/** The pack or the Sokoban collection in a text; nothing if it is another kind of file. Throws an InputError. */
export async function readIfPack(
  text: string,
  options: ReadOptions,
): Promise<Campaign | undefined> {
  const value = mayBePack(text) && parseJson(text, options.name);
  return isPack(value) ? readPack(text, value, options) : readIfCollection(text, options);
}

/** The levels in a pack, or the one level in any other file that Voltmaze reads. Throws an InputError. */
export async function readCampaign(
  source: Uint8Array | string,
  options: ReadOptions,
): Promise<Campaign> {
  try {
    const text = await decodeText(source);
    const pack = await readIfPack(text, options);
    if (pack) return pack;
    const { game, file, warnings, conversion } = await readLevel(text, options);
    return { game, levels: [file], warnings, boards: conversion ? 1 : 0 };
  } catch (error) {
    return rethrowInFile(options.name, error);
  }
}

/** Throws an InputError, which names the file, if its game is not that of the levels so far. */
function append(whole: Campaign, part: Campaign, name: string): Campaign {
  const { game, levels, warnings } = part;
  if (game !== whole.game) {
    const message = `this is a ${game.id} level in a campaign of ${whole.game.id}; move it to another folder`;
    throw new InputError([{ file: name, message }]);
  }
  const boards = (whole.boards ?? 0) + (part.boards ?? 0);
  return {
    game,
    levels: whole.levels.concat(levels),
    warnings: whole.warnings.concat(warnings),
    boards,
  };
}

/**
 * Reads one or more files as one campaign. `read` gets the number that a file's first level has in
 * it. Throws an InputError with the problems of every file.
 */
// oxlint-disable-next-line max-lines-per-function -- one loop that gathers every file's result
export async function readInOrder<Item extends { name: string }>(
  files: readonly Item[],
  read: (file: Item, place: number) => Promise<Campaign>,
): Promise<Campaign> {
  let whole: Campaign | undefined;
  const failures: Problem[][] = [];
  for (const file of files) {
    try {
      const part = await read(file, (whole?.levels.length ?? 0) + failures.length + 1);
      whole = whole ? append(whole, part, file.name) : part;
    } catch (error) {
      failures.push(problemsOf(error));
    }
  }
  if (!whole || failures.length > 0) throw new InputError(failures.flat());
  return { ...whole, warnings: withoutMatchedEntries(whole.warnings, whole.boards ?? 0) };
}
