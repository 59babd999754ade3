// Turning a backup text file into a level, once its parts agree with each other.
import { count, forEachSquare, fromRows, without } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { reachable } from '../../../../grid/flood.ts';
import {
  distance,
  onBoard,
  pointOf,
  squareAt,
  stepBetween,
  type Point,
  type Size,
} from '../../../../grid/square.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import { LEVEL_FORMAT } from '../../../../kernel/level-fields.ts';
import {
  checkCount,
  firstLines,
  readBody,
  readDirection,
  readRow,
  readScore,
  readSize,
  refuse,
  type Line,
} from './fields.ts';
import { CELL } from './write.ts';

const HEADER_LINES = 4;
/** Far more than the highest board has, and few enough to hold in memory. */
const MOST_LINES = 100_000;

/** As the file writes a square: (row, column). */
function named({ x, y }: Point): string {
  return `(${y}, ${x})`;
}

/** It must be one piece, on the board, and not cross itself. Returns its squares. */
function checkBody(body: Point[], size: Size, line: Line): Set<number> {
  const squares = new Set<number>();
  body.forEach((point, i) => {
    if (!onBoard(size, point)) refuse(line, `${named(point)} is off the board`);
    if (squares.has(squareAt(size, point))) refuse(line, `${named(point)} is in the body twice`);
    if (i > 0 && distance(point, body[i - 1]) > 1) {
      refuse(line, `the body has a gap between ${named(body[i - 1])} and ${named(point)}`);
    }
    squares.add(squareAt(size, point));
  });
  return squares;
}

/** The map must show the snake just where its body is listed. */
function checkRow(row: string, y: number, squares: Set<number>, line: Line): void {
  for (let x = 0; x < row.length; x++) {
    const inBody = squares.has(y * row.length + x);
    if (inBody === (row[x] === CELL.snake)) continue;
    const body = inBody ? 'the body is there, so it must be 1' : 'the body is not there';
    refuse(line, `the map has ${row[x]} at ${named({ x, y })}, but ${body}`);
  }
}

/** Takes the whole file's lines, and checks each row against the size and the body. */
function readMap(lines: Line[], size: Size, squares: Set<number>): string[] {
  const rows = lines.slice(HEADER_LINES);
  if (rows.length !== size.height) {
    const found = lines.length < MOST_LINES ? rows.length : 'far more';
    const message = `the map has ${found} rows, but the first line says ${size.height}`;
    refuse(rows.at(size.height) ?? lines.at(-1)!, message);
  }
  return rows.map((line, y) => {
    const row = readRow(line, size.width);
    checkRow(row, y, squares, line);
    return row;
  });
}

/** The walls must leave the snake room, and a way to each apple. */
function checkRoom(rows: string[], lines: Line[], squares: Set<number>): void {
  const open = reachable(fromRows(rows, CELL.wall), squares);
  if (count(open) === squares.size) refuse(lines[2], 'this body fills the board: the game is over');
  forEachSquare(without(fromRows(rows, CELL.apple), open), (square) => {
    const apple = pointOf(open, square);
    refuse(
      lines[HEADER_LINES + apple.y],
      `walls cut the apple at ${named(apple)} off from the snake`,
    );
  });
}

/** A level's apples, and its map or, with no walls, its size. */
function boardKeys(rows: string[]): LevelFile {
  const apples = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/2/g), ({ index }) => [index, y]),
  );
  const map = rows.map((row) => row.replaceAll(/[012]/g, '.').replaceAll(CELL.wall, '#'));
  const walled = map.some((row) => row.includes('#'));
  return { ...(walled ? { map } : { width: rows[0].length, height: rows.length }), apples };
}

/** Checks the lines in order, so that the first fault is the one reported. */
function toLevel(lines: Line[]): LevelFile {
  const size = readSize(lines[0]);
  const dir = readDirection(lines[1]);
  const body = readBody(lines[2]);
  const squares = checkBody(body, size, lines[2]);
  if (body.length > 1 && stepBetween(body[0], body[1]) === directionNamed(dir)) {
    refuse(lines[1], `this direction heads into the snake's own neck at ${named(body[1])}`);
  }
  const score = readScore(lines.at(3) ?? refuse(lines[2], 'the file ends before the score'));
  const rows = readMap(lines, size, squares);
  checkCount(lines.slice(HEADER_LINES), CELL.apple, 'apples');
  checkRoom(rows, lines, squares);
  const snakes = [{ body: body.map(({ x, y }) => [x, y]), dir }];
  return { format: LEVEL_FORMAT, game: 'snake', mode: 'single', ...boardKeys(rows), snakes, score };
}

/** Nothing unless the text is a backup, which a bracket on line 3 shows. Throws an InputError. */
export function readBackup(text: string): LevelFile | undefined {
  if (/^\s*[{[</]/.test(text)) return undefined;
  const isBackup = firstLines(text, 3).at(2)?.text.startsWith('[');
  return isBackup ? toLevel(firstLines(text, MOST_LINES)) : undefined;
}
