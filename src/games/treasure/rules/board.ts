// The hidden board: read from a map, or buried at random so that it is fair to both players.
import {
  add,
  createBitGrid,
  fromRows,
  has,
  nth,
  without,
  type BitGrid,
} from '../../../grid/bit-grid.ts';
import { pickSquares, pickSquareWhere } from '../../../grid/sample.ts';
import { pointOf, squaresBeside, type Size } from '../../../grid/square.ts';
import { mix, rollBelow } from '../../../kernel/random.ts';
import { boardInfoOf, type BoardInfo, type TreasureLevel } from './schema.ts';

export interface HiddenBoard {
  readonly starts: readonly number[];
  readonly treasure: number;
  readonly mines: BitGrid;
  readonly paralyzers: BitGrid;
}

/** The most steps by which the players' shortest safe paths may differ. */
const MOST_HEAD_START = 4;

/** The map must have passed the level's checks. */
function boardFromMap(map: readonly string[]): HiddenBoard {
  const [one, two, treasure] = ['1', '2', 'T'].map((letter) => nth(fromRows(map, letter), 0));
  return {
    starts: [one, two],
    treasure,
    mines: fromRows(map, 'M'),
    paralyzers: fromRows(map, 'P'),
  };
}

/** Every square but those given. */
export function allBut(size: Size, kept: readonly number[]): BitGrid {
  const all = createBitGrid(size);
  const clear = createBitGrid(size);
  for (let square = 0; square < size.width * size.height; square++) add(all, square);
  for (const square of kept) add(clear, square);
  return without(all, clear);
}

/** Each free square is as likely as any other. */
export function randomSquares(free: BitGrid, count: number, key: number): BitGrid {
  const drawn = createBitGrid(free);
  pickSquares(free, count, key, drawn);
  return drawn;
}

/** Buries the traps at random. No mine goes on `path`, though a paralyzer may. */
function scatter(info: BoardInfo, treasure: number, key: number, path: number[] = []): HiddenBoard {
  const starts = [0, info.width * info.height - 1];
  const free = allBut(info, [...starts, treasure, ...path]);
  const mines = randomSquares(free, info.mines, mix(key + 1));
  const left = without(allBut(info, [...starts, treasure]), mines);
  const paralyzers = randomSquares(left, info.paralyzers, mix(key + 2));
  return { starts, treasure, mines, paralyzers };
}

/** Of each player's shortest mine-free path to the treasure, or Infinity. */
function pathLengths({ starts, treasure, mines }: HiddenBoard): number[] {
  const lengths = starts.map(() => Infinity);
  const shut = { ...mines, words: mines.words.slice() };
  for (let ring = [treasure], steps = 0; ring.length > 0; steps++) {
    const entered = [...new Set(ring)].filter((square) => !has(shut, square));
    for (const square of entered) {
      add(shut, square);
      if (starts.includes(square)) lengths[starts.indexOf(square)] = steps;
    }
    ring = entered.flatMap((square) => squaresBeside(mines, square));
  }
  return lengths;
}

/** Whether both players have a safe path to the treasure, and neither's is much shorter. */
export function isFair(board: HiddenBoard): boolean {
  const [first, second] = pathLengths(board);
  return Math.abs(first - second) <= MOST_HEAD_START;
}

/** Whether the square is about as far from either corner. */
export function isMidway(size: Size, square: number): boolean {
  const { x, y } = pointOf(size, square);
  return Math.abs(2 * (x + y) - (size.width + size.height - 2)) <= MOST_HEAD_START;
}

/** How many boards are worth drawing in search of a fair one. It may be under 1. */
export function attemptsFor({ width, height }: Size): number {
  return Math.min(50, 1_000_000 / (width * height));
}

/** Random, but about as far from either start. */
function treasureSquare(size: Size, key: number): number {
  const free = allBut(size, [0, size.width * size.height - 1]);
  return pickSquareWhere(free, key, (square) => isMidway(size, square));
}

/** A random one of the shortest paths from corner to corner. */
function windingPath({ width, height }: Size, key: number): number[] {
  const path = [0];
  let right = width - 1;
  let down = height - 1;
  while (right + down > 0) {
    const goesRight = rollBelow(right + down, key, path.length) < right;
    path.push(path.at(-1)! + (goesRight ? 1 : width));
    if (goesRight) right--;
    else down--;
  }
  return path;
}

/** Always fair. If chance gives no such board soon, a path is cleared before the mines go in. */
function randomBoard(info: BoardInfo, key: number): HiddenBoard {
  for (let attempt = 1; attempt <= attemptsFor(info); attempt++) {
    const draw = mix(key + attempt);
    const board = scatter(info, treasureSquare(info, draw), draw);
    if (isFair(board)) return board;
  }
  const path = windingPath(info, key);
  return scatter(info, path[path.length >> 1], key, path);
}

/** The level's map or, with none, a random board. */
export function boardOf(level: TreasureLevel, key: number): HiddenBoard {
  return level.map ? boardFromMap(level.map) : randomBoard(boardInfoOf(level), key);
}

/** What is buried there, as the state spells it. */
export function letterAt(board: HiddenBoard, square: number): 'T' | 'M' | 'P' | '-' {
  if (square === board.treasure) return 'T';
  if (has(board.mines, square)) return 'M';
  return has(board.paralyzers, square) ? 'P' : '-';
}
