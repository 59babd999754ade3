// The one way in for level files: tells a file's kind by its content, reads it and checks it.
import { levelProblems } from '../kernel/level.ts';
import { InputError } from '../kernel/problems.ts';
import { looksLikeJson, parseJson } from './json.ts';
import { readLevelJson } from './level-json.ts';
import { blameFile, inFile, refuse } from './places.ts';
import type { Level, Reading, ReadOptions } from './reading.ts';
import { decodeText } from './text.ts';

/** Reads `text` by its kind, as `options` say. */
async function readText(text: string, options: ReadOptions): Promise<Reading> {
  if (!/\S/.test(text)) refuse('the file is empty; a level needs at least a map');
  if (!looksLikeJson(text)) refuse('this is not level JSON');
  return readLevelJson(text, parseJson(text, options.name), options);
}

/** `reading`, once its game has checked it as `options` say. Throws an InputError. */
function checked({ game, file, warnings, locate }: Reading, options: ReadOptions): Level {
  const problems = locate(levelProblems(game, file, options.place));
  const fatal = problems.some(({ malformed }) => malformed || options.unplayable !== 'warn');
  const found = inFile(options.name, [...warnings, ...problems]);
  if (fatal) throw new InputError(found);
  return { game, file, warnings: found };
}

/**
 * The level in `source`, the content of a file of any kind that Voltmaze reads, read as `options`
 * say. Throws an InputError with every problem and its place.
 */
export async function readLevel(source: Uint8Array | string, options: ReadOptions): Promise<Level> {
  try {
    return checked(await readText(decodeText(source), options), options);
  } catch (error) {
    return blameFile(options.name, error);
  }
}
