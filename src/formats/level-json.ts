// Level JSON to a level file of its game, with all that is wrong with it.
import type * as z from 'zod/mini';
import type { Catalogue, Game, LevelFile } from '../kernel/game.ts';
import { levelProblems } from '../kernel/level.ts';
import { InputError, type Problem } from '../kernel/problems.ts';
import { isObject } from './json-values.ts';
import { locateInJson } from './json-positions.ts';
import { nearest, matchName } from './nearest.ts';
import { normalize } from './normalize.ts';
import { MOST_PROBLEMS, problemsOf, quoted, refuse } from './errors.ts';
import type { Reading, ReadOptions } from './reading.ts';

const DEFAULT_GAME = 'maze';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'keys and values in { }',
};

/** The value under a key, in whatever letter case that is written. */
export function valueUnder(object: unknown, key: string): unknown {
  if (!isObject(object)) return undefined;
  return Object.entries(object).find(([name]) => matchName(name, [key]))?.[1];
}

/** Loads the game that a level names, by default the maze. Throws an InputError for an unknown one. */
export function gameOf(value: LevelFile, catalogue: Catalogue): Promise<Game> {
  const named = valueUnder(value, 'game');
  const given = named === undefined ? DEFAULT_GAME : named;
  const word = typeof given === 'string' ? given : JSON.stringify(given);
  const ids = Object.keys(catalogue);
  const id = matchName(word, ids);
  if (id) return catalogue[id]();
  const message = `there is no game ${quoted(word)}; did you mean "${nearest(word, ids)}"? The games are ${ids.join(', ')}`;
  throw new InputError([{ path: ['game'], message }]);
}

/** Replaces zod's own message, where the schema gives none. */
function wordsFor(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type')
    return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code !== 'invalid_value') return undefined;
  return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
}

/** Gives nothing if any step of the path is missing. */
function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], root);
}

/** The message names the key and the value that was given, and suggests the nearest of a list. */
function problemOf(file: LevelFile, issue: z.core.$ZodIssue): Problem {
  const { path, message } = issue;
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const name = steps.length > 0 ? `"${steps.join('').slice(1)}"` : 'the level';
  const value = valueAt(file, path);
  const said = message.startsWith('must') ? ` ${message}` : `: ${message}`;
  if (value === undefined) return { path, message: `${name} is missing; it${said}` };
  if (typeof value === 'object' || !said.startsWith(' ')) return { path, message: name + said };
  const given = typeof value === 'string' ? quoted(value) : JSON.stringify(value);
  const names = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const hint = names.length > 1 ? `; did you mean "${nearest(given, names)}"?` : '';
  return { path, message: `${name} is ${given}, but${said}${hint}` };
}

/** An object that fits no option of a union has its faults told key by key, each in its own place. */
function innerIssues(file: LevelFile, issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union' || !isObject(valueAt(file, issue.path))) return [issue];
  const inner = issue.errors.flat().filter(({ path }) => path.length > 0);
  if (inner.length === 0) return [issue];
  return inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] }));
}

/** The values that a schema refuses, in plain words. */
export function wrongValues(schema: z.ZodMiniType, file: LevelFile): Problem[] {
  const issues = schema.safeParse(file, { error: wordsFor }).error?.issues ?? [];
  const told = issues.slice(0, MOST_PROBLEMS).flatMap((issue) => innerIssues(file, issue));
  return told.slice(0, MOST_PROBLEMS).map((issue) => problemOf(file, issue));
}

/** What the game finds in the keys that have no wrong value, so that one reading reports everything. */
function otherProblems(game: Game, file: LevelFile, wrong: Problem[], place = 1): Problem[] {
  const sound = Object.fromEntries(
    Object.entries(file).filter(([key]) => !wrong.some(({ path }) => path?.[0] === key)),
  );
  const parsed = game.schema.safeParse(sound);
  const found = parsed.success ? game.check(parsed.data, place) : [];
  return found.filter(({ path }) => String(path?.[0]) in sound);
}

/** For a level that names no game, the advice to name the first that takes all its keys. */
async function unnamedGame(value: LevelFile, catalogue: Catalogue): Promise<Problem[]> {
  if (valueUnder(value, 'game') !== undefined) return [];
  for (const [id, load] of Object.entries(catalogue)) {
    const { schema } = await load();
    const problems: Problem[] = [];
    const file = normalize(schema, { ...value, game: id }, { path: [], problems });
    if (problems.length > 0 || !schema.safeParse(file).success) continue;
    const message = `with no "game" this is read as a ${DEFAULT_GAME} level; if it is for ${id}, add "game": "${id}"`;
    return [{ path: [], message }];
  }
  return [];
}

/** Throws an InputError for a list, a plain value, a recording or a pack. */
function assertLevel(value: unknown): asserts value is LevelFile {
  if (!isObject(value)) refuse('a level is one object; write it as { "map": ["#.#", …] }');
  if ('inputs' in value && 'levels' in value) {
    refuse('this is a recording, not a level; watch it with `voltmaze replay`');
  }
  if ('levels' in value && !('map' in value)) refuse('this is a pack, where one level should be');
}

/** What keeps a level from being played; if nothing does, what `furtherChecks` finds. */
export function problemsIn(game: Game, file: LevelFile, options: ReadOptions): Problem[] {
  const problems = levelProblems(game, file, options.place);
  return problems.length > 0
    ? problems
    : (options.furtherChecks?.(game, file, options.place) ?? []);
}

/** Throws an InputError with all of a level's problems, which have their keys but no lines yet. */
// oxlint-disable-next-line max-lines-per-function -- one list of problems, gathered from three checks
export async function parseLevel(
  value: unknown,
  options: ReadOptions,
): Promise<Pick<Reading, 'game' | 'file'>> {
  assertLevel(value);
  const game = await gameOf(value, options.catalogue);
  const faults: Problem[] = [];
  const file = normalize(game.schema, value, { path: [], problems: faults }) as LevelFile;
  const wrong = wrongValues(game.schema, file);
  if (faults.length + wrong.length === 0) return { game, file };
  if (faults.length > 0) faults.push(...(await unnamedGame(value, options.catalogue)));
  const problems = [...faults, ...wrong];
  // Until the pieces are right, every letter of theirs in the map would be reported too.
  const badPieces = problems.some(({ path }) => path?.[0] === 'pieces');
  if (!badPieces) problems.push(...otherProblems(game, file, wrong, options.place));
  throw new InputError(problems);
}

/** The text is needed only to find problems' places. Throws an InputError with all of them. */
export async function readLevelJson(
  text: string,
  value: unknown,
  options: ReadOptions,
): Promise<Reading> {
  const locate = locateInJson.bind(undefined, text);
  try {
    return { ...(await parseLevel(value, options)), warnings: [], locate };
  } catch (error) {
    throw new InputError(locate(problemsOf(error)));
  }
}
