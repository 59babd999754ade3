// Reading a pack, with each bad level reported by its number, its name and its place in the file.
import * as z from 'zod/mini';
import type { Game, LevelFile } from '../kernel/game.ts';
import { levelWarnings } from '../kernel/level.ts';
import { InputError, type Problem } from '../kernel/problems.ts';
import { isObject } from './json-values.ts';
import { looksLikeJson } from './json.ts';
import { locateInJson } from './json-positions.ts';
import { gameOf, parseLevel, problemsIn, valueUnder, wrongValues } from './level-json.ts';
import { normalize } from './normalize.ts';
import { otherJsonFormat } from './other-formats.ts';
import { checkLevelCount, packKeys, type PackTitle } from './pack.ts';
import { inFile, problemsOf, quoted } from './errors.ts';
import type { ReadOptions } from './reading.ts';

/** The levels of one game, in the order that they are played. */
export interface Campaign {
  game: Game;
  levels: LevelFile[];
  warnings: Problem[];
  /** Only a campaign that was read from one pack has this. */
  pack?: PackTitle;
  /** How many of the levels were grids or maps, to which a legend applies. */
  boards?: number;
}

const LIST = 'must be a list of one or more levels, as in [{ "map": ["#.#", …] }]';

/** A pack with its levels unread: each is read by the schema of its game. */
const outerSchema = z.strictObject({
  ...packKeys,
  levels: z.array(z.unknown(), { error: LIST }).check(z.minLength(1, { error: LIST })),
});

/** A recording has the key `levels` too, and a level may by mistake. */
const NOT_IN_A_PACK = ['inputs', 'map'];

/** Whether a text may be a pack, sound or not. It is quick, and parses nothing. */
export function mayBePack(text: string): boolean {
  return /"levels"\s*:/i.test(text) && looksLikeJson(text);
}

/** Whether parsed JSON is meant as a pack, sound or not. */
export function isPack(value: unknown): value is Record<string, unknown> {
  if (!isObject(value) || valueUnder(value, 'levels') === undefined) return false;
  if (otherJsonFormat(value)) return false;
  return NOT_IN_A_PACK.every((key) => valueUnder(value, key) === undefined);
}

/** The pack's own keys, normalized. Throws an InputError. */
function readOuter(value: Record<string, unknown>): z.infer<typeof outerSchema> {
  const problems: Problem[] = [];
  const file = normalize(outerSchema, value, { path: [], problems }) as LevelFile;
  problems.push(...wrongValues(outerSchema, file));
  if (problems.length > 0) throw new InputError(problems);
  const outer = outerSchema.parse(file);
  checkLevelCount(outer.levels.length);
  return outer;
}

/** Makes the problems of one level those of its pack. */
function inLevel(problems: readonly Problem[], level: unknown, index: number): Problem[] {
  const name = valueUnder(level, 'name');
  const label = `level ${index + 1}${typeof name === 'string' ? ` ${quoted(name)}` : ''}`;
  return problems.map(({ path = [], message, ...rest }) => ({
    ...rest,
    path: ['levels', index, ...path],
    message: `${label}: ${message}`,
  }));
}

/** A pack, as far as it has been read. Its game is the one that it names, or else its first level's. */
type Draft = Omit<Campaign, 'game'> & { game?: Game };

/** Adds a level to a pack, unless it is bad. Returns its warnings, or throws an InputError. */
async function addLevel(draft: Draft, value: unknown, options: ReadOptions): Promise<Problem[]> {
  const { game, file } = await parseLevel(value, options);
  draft.game ??= game;
  if (game !== draft.game) {
    const message = `this is a ${game.id} level in a pack of ${draft.game.id}; move it to another pack`;
    throw new InputError([{ path: ['game'], message }]);
  }
  const problems = problemsIn(game, file, options);
  const fatal = problems.some(({ malformed }) => malformed || options.unplayable !== 'warn');
  if (fatal) throw new InputError(problems);
  draft.levels.push(file);
  return problems.length > 0 ? problems : levelWarnings(game, file);
}

/** Gives a level that names no game that of its pack, if the pack names one. */
function withGame(level: unknown, game?: Game): unknown {
  const unnamed = game && isObject(level) && valueUnder(level, 'game') === undefined;
  return unnamed ? { game: game.id, ...level } : level;
}

/** Reads every level, so that one error tells of all that are bad. Its problems have no lines yet. */
async function readLevels(value: Record<string, unknown>, options: ReadOptions): Promise<Campaign> {
  const { levels, name, author, game: id } = readOuter(value);
  const game = id === undefined ? undefined : await gameOf({ game: id }, options.catalogue);
  const draft: Draft = { game, levels: [], warnings: [], pack: { name, author } };
  for (const [index, level] of levels.entries()) {
    const placed = { ...options, place: (options.place ?? 1) + index };
    const problems = await addLevel(draft, withGame(level, game), placed).catch(problemsOf);
    draft.warnings.push(...inLevel(problems, level, index));
  }
  if (!draft.game || draft.levels.length < levels.length) throw new InputError(draft.warnings);
  return { ...draft, game: draft.game };
}

/** The text is needed only to find problems' places. Throws an InputError with all of them. */
export async function readPack(
  text: string,
  value: Record<string, unknown>,
  options: ReadOptions,
): Promise<Campaign> {
  /** One pass over the text finds the places of all. */
  const locate = (problems: Problem[]): Problem[] =>
    inFile(options.name, locateInJson(text, problems));
  try {
    const campaign = await readLevels(value, options);
    return { ...campaign, warnings: locate(campaign.warnings) };
  } catch (error) {
    throw new InputError(locate(problemsOf(error)));
  }
}
