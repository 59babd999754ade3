// The one way in for level files: tells a file's kind by its content, reads it and checks it.
import type { Catalogue, Game } from '../kernel/game.ts';
import { levelWarnings } from '../kernel/level.ts';
import { InputError } from '../kernel/problems.ts';
import { checkCrowding, locateOnBoard, type Board } from './board.ts';
import { isObject } from './json-values.ts';
import { looksLikeJson, parseJson } from './json.ts';
import { locateInJson } from './json-positions.ts';
import { meaningsWith } from './legend.ts';
import { problemsIn, readLevelJson } from './level-json.ts';
import { otherJsonFormat, otherTextFormat } from './other-formats.ts';
import { rethrowInFile, inFile, problemsOf, refuse } from './errors.ts';
import type { BoardOptions, Level, Reading, ReadOptions } from './reading.ts';
import type { SokobanReading } from './sokoban/read-sokoban.ts';
import { decodeText } from './text.ts';
import type { Fields } from './tiled/node.ts';

const XML = /^\s*<(?:\?xml|!--|!doctype|(?:map|tileset|template|html|svg|level)[\s>])/i;
const JSON_OBJECT = /^\s*\{\s*"[^"]*"\s*:/;
/** A whole line of Sokoban's symbols with a wall and a box in it, or the root of its XML. */
const SOKOBAN = /^(?=.*#)(?=.*[$*bB])[-_ \t\u00a0#@+$*.pPbB\d()|]+$|<SokobanLevels[\s>]/m;

/** The game whose levels can be grids and Tiled maps. Those after it in the list are not loaded. */
export async function gridGame(catalogue: Catalogue): Promise<Game | undefined> {
  for (const load of Object.values(catalogue)) {
    const game = await load();
    if (game.fromGrid) return game;
  }
  return undefined;
}

/** Adds what a legend may name in the game that has grids. */
async function boardOptions(options: ReadOptions): Promise<BoardOptions> {
  return { ...options, meanings: meaningsWith((await gridGame(options.catalogue))?.pieceNames) };
}

/** Makes a board a level. Throws an InputError if it needs a choice, unless this is for a preview. */
async function readingOf(board: Board, { catalogue, preview }: ReadOptions): Promise<Reading> {
  const { rows, pieces, faults, questions = [] } = board;
  if (questions.length > 0 && !preview) throw new InputError(questions);
  checkCrowding(rows);
  const game =
    (await gridGame(catalogue)) ??
    refuse('this is not level JSON, and only the maze has levels as grids and Tiled maps');
  const file = game.fromGrid!(rows, pieces);
  const locate = locateOnBoard.bind(undefined, board);
  const warnings = [...new Set([...questions, ...board.warnings])];
  return { game, file, warnings, faults, locate, conversion: board };
}

/** The Tiled reader knows only the keys that lead to a problem. This adds lines and columns. */
async function readTiledJson(text: string, fields: Fields, options: ReadOptions): Promise<Reading> {
  const { readTiled } = await import('./tiled/read-tiled.ts');
  const locate = locateInJson.bind(undefined, text);
  try {
    const board = await readTiled({ fields, where: { path: [] } }, await boardOptions(options));
    const reading = await readingOf(board, options);
    const [warnings, faults] = [reading.warnings, board.faults ?? []].map(locate);
    return { ...reading, warnings, faults, locate: (found) => locate(reading.locate(found)) };
  } catch (error) {
    throw new InputError(locate(problemsOf(error)));
  }
}

/** Reads a level or a Tiled map, and names the other JSON files that people bring. */
function readJson(text: string, options: ReadOptions): Promise<Reading> {
  const value = parseJson(text, options.name);
  if (!isObject(value) || 'map' in value || 'game' in value)
    return readLevelJson(text, value, options);
  const other = otherJsonFormat(value);
  if (other) refuse(`this is ${other}`);
  if ('layers' in value || value.type === 'map') return readTiledJson(text, value, options);
  return readLevelJson(text, value, options);
}

/** The only XML that is read is a Tiled map. */
async function readXml(text: string, options: ReadOptions): Promise<Reading> {
  const { parseTmx } = await import('./tiled/tmx.ts');
  const { readTiled } = await import('./tiled/read-tiled.ts');
  return readingOf(await readTiled(parseTmx(text), await boardOptions(options)), options);
}

/** Gives nothing unless the text holds a list of lists. */
async function readListOfLists(text: string, options: ReadOptions): Promise<Reading | undefined> {
  if (JSON_OBJECT.test(text) || !/[[{(]/.test(text)) return undefined;
  const { readList } = await import('./grid/read-list.ts');
  const board = readList(text, await boardOptions(options));
  return board && readingOf(board, options);
}

/** Reads text in a game's own format, such as a Snake backup, or else as a grid. */
async function readPlain(text: string, options: ReadOptions): Promise<Reading> {
  for (const load of Object.values(options.catalogue)) {
    const game = await load();
    const file = game.fromText?.(text);
    if (file) return { game, file, warnings: [], locate: (problems) => [...problems] };
  }
  const { readGrid } = await import('./grid/read-grid.ts');
  return readingOf(await readGrid(text, await boardOptions(options)), options);
}

/** The boards of a Sokoban file; nothing for any other text. Throws an InputError. */
export async function readIfSokoban(
  text: string,
  options: ReadOptions,
): Promise<SokobanReading | undefined> {
  if (isLevelJson(text) || !SOKOBAN.test(text) || otherTextFormat(text)) return undefined;
  const game = await gridGame(options.catalogue);
  if (!game?.fromSokoban) return undefined;
  const { readSokoban } = await import('./sokoban/read-sokoban.ts');
  return readSokoban(text, game, await boardOptions(options));
}

/** Picks the reader. Each loads, with its libraries, when a file first needs it. */
async function readText(text: string, options: ReadOptions): Promise<Reading> {
  if (!/\S/.test(text)) refuse('the file is empty; a level needs at least a map');
  const boards = (await readIfSokoban(text, options))?.readings;
  if (boards && boards.length > 1)
    refuse('this is a Sokoban collection, where one level should be');
  if (boards) return boards[0];
  if (XML.test(text)) return readXml(text, options);
  const other = otherTextFormat(text);
  if (other) refuse(`this is ${other}`);
  const list = await readListOfLists(text, options);
  return list ?? (looksLikeJson(text) ? readJson(text, options) : readPlain(text, options));
}

/** Has the level's game check it. Throws an InputError, unless the options let its problems through. */
export function checked(reading: Reading, options: ReadOptions): Level {
  const { game, file, warnings, faults = [], conversion } = reading;
  const problems = [...faults, ...reading.locate(problemsIn(game, file, options))];
  const lenient = options.unplayable === 'warn' || (options.preview && conversion?.guessed);
  const doubts = problems.length === 0 ? reading.locate(levelWarnings(game, file)) : [];
  const found = inFile(options.name, [...warnings, ...problems, ...doubts]);
  if (problems.some(({ malformed }) => malformed || !lenient)) throw new InputError(found);
  return { game, file, warnings: found, playable: problems.length === 0, conversion };
}

/**
 * The level in the content of a file of any kind that Voltmaze reads. Throws an InputError with
 * every problem and its place.
 */
export async function readLevel(source: Uint8Array | string, options: ReadOptions): Promise<Level> {
  try {
    return checked(await readText(await decodeText(source), options), options);
  } catch (error) {
    return rethrowInFile(options.name, error);
  }
}

/** Whether a text is meant as a level file, sound or not, rather than as a grid or a map to convert. */
export function isLevelJson(text: string): boolean {
  return /"(?:map|game|room|scatter)"\s*:/i.test(text);
}
