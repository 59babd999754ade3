// The one way in for level files: tells a file's kind by its content, reads it and checks it.
import type { Catalogue, Game } from '../kernel/game.ts';
import { levelProblems } from '../kernel/level.ts';
import { InputError } from '../kernel/problems.ts';
import { checkCrowding, locateOnBoard, type Board } from './board.ts';
import { isObject, looksLikeJson, parseJson } from './json.ts';
import { locateInJson } from './json-places.ts';
import { readLevelJson } from './level-json.ts';
import { blameFile, inFile, refuse } from './places.ts';
import type { Level, Reading, ReadOptions } from './reading.ts';
import { decodeText } from './text.ts';
import type { Fields } from './tiled/node.ts';

const XML = /^\s*<(?:\?xml|!--|!doctype|(?:map|tileset|template|html)[\s>])/i;

/** The rules of each game in `catalogue`, loaded one by one. */
async function* gamesOf(catalogue: Catalogue): AsyncGenerator<Game> {
  for (const load of Object.values(catalogue)) yield await load();
}

/** `board` as a level of the game in `catalogue` that has grids. */
async function readingOf(board: Board, catalogue: Catalogue): Promise<Reading> {
  const { rows, warnings, faults } = board;
  checkCrowding(rows);
  const locate = locateOnBoard.bind(undefined, board);
  for await (const game of gamesOf(catalogue)) {
    if (game.fromGrid) return { game, file: game.fromGrid(rows), warnings, faults, locate };
  }
  return refuse('this is not level JSON, and only the maze has levels as grids and Tiled maps');
}

/** Reads the Tiled map `fields`, parsed from the JSON `text`, as `options` say. */
async function readTiledJson(text: string, fields: Fields, options: ReadOptions): Promise<Reading> {
  const { readTiled } = await import('./tiled/read-tiled.ts');
  const locate = locateInJson.bind(undefined, text);
  try {
    const board = readTiled({ fields, where: { path: [] } }, options);
    const reading = await readingOf(board, options.catalogue);
    const [warnings, faults] = [board.warnings, board.faults ?? []].map(locate);
    return { ...reading, warnings, faults, locate: (found) => locate(reading.locate(found)) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(locate(error.problems)) : error;
  }
}

/** Reads the JSON `text`, a level or a Tiled map, as `options` say. */
function readJson(text: string, options: ReadOptions): Promise<Reading> {
  const value = parseJson(text, options.name);
  if (!isObject(value) || 'map' in value || 'game' in value)
    return readLevelJson(text, value, options);
  if ('layers' in value || value.type === 'map') return readTiledJson(text, value, options);
  const kind = 'tilecount' in value ? 'tileset' : value.type;
  if (kind === 'tileset' || kind === 'template' || kind === 'world') {
    refuse(`this is a Tiled ${kind}, not a map; bring the .tmx or .tmj file`);
  }
  return readLevelJson(text, value, options);
}

/** Reads the XML `text`, a Tiled map, as `options` say. */
async function readXml(text: string, options: ReadOptions): Promise<Reading> {
  const { parseTmx } = await import('./tiled/tmx.ts');
  const { readTiled } = await import('./tiled/read-tiled.ts');
  return readingOf(readTiled(parseTmx(text), options), options.catalogue);
}

/** Reads the plain `text`, in a game's own format or else a grid, as `options` say. */
async function readPlain(text: string, { catalogue, legend }: ReadOptions): Promise<Reading> {
  for await (const game of gamesOf(catalogue)) {
    const file = game.fromText?.(text);
    if (file) return { game, file, warnings: [], locate: (problems) => [...problems] };
  }
  const { readGrid } = await import('./grid/read-grid.ts');
  return readingOf(await readGrid(text, legend), catalogue);
}

/** Reads `text` by its kind, as `options` say. */
function readText(text: string, options: ReadOptions): Promise<Reading> {
  if (!/\S/.test(text)) refuse('the file is empty; a level needs at least a map');
  if (looksLikeJson(text)) return readJson(text, options);
  return XML.test(text) ? readXml(text, options) : readPlain(text, options);
}

/** `reading`, once its game has checked it as `options` say. Throws an InputError. */
function checked(
  { game, file, warnings, faults = [], locate }: Reading,
  options: ReadOptions,
): Level {
  const problems = [...faults, ...locate(levelProblems(game, file, options.place))];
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
    return checked(await readText(await decodeText(source), options), options);
  } catch (error) {
    return blameFile(options.name, error);
  }
}

/** Whether `text` is meant as a level file, sound or not, rather than as a grid or a map to convert. */
export function isLevelJson(text: string): boolean {
  return /"(?:map|game|room|scatter)"\s*:/i.test(text);
}
