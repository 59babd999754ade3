// Reading the boards of a Sokoban collection as levels, and telling such a text from a grid.
import type { Game } from '../../kernel/game.ts';
import { clamp, type Point } from '../../grid/square.ts';
import { formatCount, formatNumber, LIMITS } from '../../kernel/limits.ts';
import { InputError, type Problem } from '../../kernel/problems.ts';
import { checkCrowding, checkSize, locateOnBoard } from '../board.ts';
import { problemsOf, refuse, type Where } from '../errors.ts';
import { readGrid } from '../grid/read-grid.ts';
import { checkLevelCount, type PackTitle } from '../pack.ts';
import type { BoardOptions, Reading } from '../reading.ts';
import type { Collection, WrittenBoard } from './collection.ts';
import { enclose } from './enclose.ts';
import { censusOf, plainRows, type PlainRow } from './rows.ts';
import { collectionInText } from './text.ts';

/** The boards of a collection as levels that their game has not checked yet. */
export interface SokobanReading {
  pack: PackTitle;
  readings: Reading[];
}

/** So many of a text's boards are looked at to tell whether it is Sokoban. */
const SAMPLE = 10;
/** Run lengths let a short file ask for any number of squares. */
const MOST_SQUARES = LIMITS.boardSide * LIMITS.boardSide;
const GAP = 'the walls of this Sokoban board have a gap here, so a wall was added';

/** Whether a board has a player, and about as many goals as boxes. A grid has far more dots, since they are its floor. */
function isLikeSokoban({ rows }: WrittenBoard): boolean {
  const inSigns = rows.some(({ text }) => /[$*]/.test(text));
  // A slip must not hide that a board is Sokoban, but a robot shows that it is not.
  const tidied = rows.map((row) => ({
    ...row,
    text: inSigns ? row.text.replaceAll(/[^-_ #@+$*.\d()|Rr]/g, ' ') : row.text,
  }));
  try {
    const { players, boxes, goals } = censusOf(plainRows(tidied));
    return players > 0 && goals > 0 && (inSigns ? goals <= 2 * boxes : goals === boxes);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Whether a text is a grid whose every symbol has a meaning, such as one with the legend `$ = battery`. */
async function isGrid(text: string, options: BoardOptions): Promise<boolean> {
  const problems = await readGrid(text, options).then(
    ({ questions = [] }) => questions,
    problemsOf,
  );
  return problems.length === 0;
}

/** Gives nothing for a text that is not Sokoban. A legend that names a box makes it a grid. */
async function findCollection(
  text: string,
  options: BoardOptions,
): Promise<Collection | undefined> {
  if (/<SokobanLevels[\s>]/i.test(text)) return (await import('./slc.ts')).collectionInXml(text);
  if (Object.keys(options.legend ?? {}).some((symbol) => /^[$*b]$/i.test(symbol))) return undefined;
  const collection = collectionInText(text);
  const isSokoban = collection.boards.slice(0, SAMPLE).some(isLikeSokoban);
  return isSokoban && !(await isGrid(text, options)) ? collection : undefined;
}

/** What the game cannot see: that Sokoban needs a player, and a box for each goal. */
function faultsOf(rows: readonly PlainRow[]): Problem[] {
  const { players, boxes, goals } = censusOf(rows);
  const messages = [
    players === 0 && 'this Sokoban board has no player; add @, or + on a goal',
    goals > boxes &&
      `this Sokoban board has ${formatCount(goals, 'goal')}, but boxes for only ${boxes}; add a $, or write floor as a space or -`,
  ];
  return messages
    .filter((message) => message !== false)
    .map((message) => ({ ...rows[0].whereIs(0), message }));
}

/** Where the file has a square of some rows, or the nearest one to it. */
function placeOf(rows: readonly PlainRow[], { x, y }: Point): Where {
  return rows[clamp(y, 0, rows.length - 1)].whereIs(Math.max(x, 0));
}

/** Leaves out a name or an author that is missing or empty. */
function credits({ name, author }: PackTitle): PackTitle {
  return { ...(name && { name }), ...(author && { author }) };
}

/** Makes a board a level of the game. Throws an InputError if it is past a limit. */
function readingOf(plain: readonly PlainRow[], title: PackTitle, game: Game): Reading {
  const { rows, corner, gap } = enclose(plain.map(({ text }) => text));
  checkSize(rows[0].length, rows.length, plain[0].whereIs(0));
  checkCrowding(rows.map((row) => row.replaceAll(' ', '')));
  const { format, game: id, ...keys } = game.fromSokoban!(rows);
  const file = { format, game: id, ...credits(title), ...keys };
  const warnings = gap ? [{ ...placeOf(plain, gap), message: GAP }] : [];
  const locate = locateOnBoard.bind(undefined, {
    whereIs: (x, y) => placeOf(plain, { x: x + corner.x, y: y + corner.y }),
  });
  return { game, file, warnings, faults: faultsOf(plain), locate };
}

/** A board with no author of its own has the collection's, so that the credit stays with it in any pack. */
function readingsOf({ boards, name, author }: Collection, game: Game): Reading[] {
  let squares = 0;
  return boards.map((board) => {
    const rows = plainRows(board.rows);
    squares += rows.length * Math.max(...rows.map(({ text }) => text.length));
    if (squares > MOST_SQUARES)
      refuse(`the boards together are over the limit of ${formatNumber(MOST_SQUARES)} squares`);
    const own = board.name ?? (boards.length === 1 ? name : undefined);
    return readingOf(rows, { name: own, author: board.author ?? author }, game);
  });
}

/** Gives nothing if the text is not Sokoban. Throws an InputError if it is, and is bad. */
export async function readSokoban(
  text: string,
  game: Game,
  options: BoardOptions,
): Promise<SokobanReading | undefined> {
  const collection = await findCollection(text, options);
  if (!collection) return undefined;
  checkLevelCount(collection.boards.length);
  return { pack: credits(collection), readings: readingsOf(collection, game) };
}
