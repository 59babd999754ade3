// What a level fixes before any chance is drawn, whether it gives a map, a room or a scatter.
import {
  add,
  count,
  createBitGrid,
  fromRows,
  has,
  remove,
  type BitGrid,
} from '../../../grid/bit-grid.ts';
import { floodInto } from '../../../grid/flood.ts';
import { findLetters } from '../../../grid/map-rows.ts';
import { edgeSquares, squareAt, type Point, type Size } from '../../../grid/square.ts';
import { mixText, odds, passes } from '../../../kernel/random.ts';
import { kindsOf, squaresOf } from './pieces/kinds.ts';
import type { Traits } from './pieces/traits.ts';
import { ROOM_SIZE, roomMap, type Room } from './rooms.ts';
import type { MazeLevel } from './schema.ts';

export interface Layout {
  walls: BitGrid;
  /** The robots that the level places itself. */
  robots: BitGrid;
  /** The pieces that are not robots. */
  pieces: BitGrid;
  /** The squares where nobody else can be put: those of the robots, and of solid or deadly pieces. */
  taken: BitGrid;
  /** The player's square, if the level places the player. */
  player?: Point;
}

/** A part of the board that walls cut off from the rest. */
export interface Region {
  /** One of its openings. */
  opening: number;
  /** Its squares that are not taken. */
  empty: number;
}

const MOST_ENDLESS_ROBOTS = 40;

/** In squares, whichever way the level gives its board. */
export function boardSize({ map, scatter }: MazeLevel): Size {
  if (map) return { width: Array.from(map[0]).length, height: map.length };
  return scatter ? { width: scatter.width, height: scatter.height } : ROOM_SIZE;
}

/** A level's own number outranks its place; an endless game counts on from it. */
export function levelNumberOf({ level, endless }: MazeLevel, place: number): number {
  return endless ? (level ?? 1) + place - 1 : (level ?? place);
}

/** The level's own count; else none for a puzzle or a map with robots, and otherwise more on each level. */
export function robotsToAdd(level: MazeLevel, layout: Layout, number: number): number {
  const usual = Math.min(4 + 2 * number, level.endless ? MOST_ENDLESS_ROBOTS : Infinity);
  return level.robots ?? (level.puzzle || count(layout.robots) > 0 ? 0 : usual);
}

/** The walls are the same under every seed, and the player starts in the middle. */
function scattered(size: Size, wallChance: number): Layout {
  const walls = createBitGrid(size);
  const limit = odds(wallChance);
  const key = mixText('scatter');
  for (let square = 0; square < size.width * size.height; square++) {
    if (passes(limit, key, square)) add(walls, square);
  }
  const player = { x: size.width >> 1, y: size.height >> 1 };
  remove(walls, squareAt(size, player));
  const empty = createBitGrid(size);
  return { walls, robots: createBitGrid(size), pieces: empty, taken: empty, player };
}

/** Picks squares by the traits of their letter's piece, with R as the robot. */
function squaresWhere(
  level: MazeLevel,
  rows: readonly string[],
  test: (traits: Traits) => unknown,
): BitGrid {
  const kinds = kindsOf(level).filter(({ traits }) => test(traits));
  return fromRows(rows, kinds.map(({ unit }) => unit).join(''));
}

/** An endless game that has moved on gives its present room, in place of the level's first. */
export function layoutOf(level: MazeLevel, room: Room | undefined = level.room): Layout {
  if (level.scatter) return scattered(boardSize(level), level.scatter.wallChance);
  const rows = level.map ? squaresOf(level) : roomMap(room!);
  return {
    walls: fromRows(rows, '#'),
    robots: squaresWhere(level, rows, ({ robot }) => robot),
    pieces: squaresWhere(level, rows, ({ robot }) => !robot),
    taken: squaresWhere(level, rows, ({ robot, solid, deadly }) => robot ?? solid ?? deadly),
    player: findLetters(rows, /P/g)[0],
  };
}

/** The edge squares with no wall, in reading order. */
export function openingsOf(walls: BitGrid): number[] {
  return [...edgeSquares(walls)].filter((square) => !has(walls, square));
}

/** Only those with an opening, since a player could never leave the others. */
export function openRegions({ walls, taken }: Layout): Region[] {
  const reached = createBitGrid(walls);
  return openingsOf(walls).flatMap((opening) =>
    has(reached, opening) ? [] : [{ opening, empty: floodInto(reached, walls, opening, taken) }],
  );
}
