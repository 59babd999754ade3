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
import { squareAt, type Point, type Size } from '../../../grid/square.ts';
import { openingsOf } from './edges.ts';
import { hasSquares, squaresOf, startsOf, type Start } from './pieces/kinds.ts';
import { ROOM_SIZE, roomMap, type Room } from './rooms.ts';
import { middleOf, wallTest, type Scatter } from './scatter.ts';
import type { MazeLevel } from './schema.ts';

export interface Layout {
  walls: BitGrid;
  /** The robots that the level places itself. */
  robots: BitGrid;
  /** The squares of the pieces that are not robots, and how many of those there are, stacks and all. */
  pieces: BitGrid;
  pieceCount: number;
  /** The squares where nobody else can be put: those of the robots, and of solid or deadly pieces. */
  taken: BitGrid;
  /** The player's square, if the level places the player. */
  player?: Point;
}

/** A part of the board that walls cut off from the rest. */
export interface Region {
  /** Any one of its squares. */
  square: number;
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

/** A scatter with no pieces needs no map. */
function scattered(scatter: Scatter): Layout {
  const walls = createBitGrid(scatter);
  const isWall = wallTest(scatter);
  for (let square = 0; square < walls.width * walls.height; square++)
    if (isWall(square)) add(walls, square);
  const player = middleOf(scatter);
  remove(walls, squareAt(scatter, player));
  const empty = createBitGrid(scatter);
  const robots = createBitGrid(scatter);
  return { walls, robots, pieces: empty, pieceCount: 0, taken: empty, player };
}

/** How many of a letter's pieces are not robots. */
function piecesIn({ kinds }: Start): number {
  return kinds.filter(({ traits }) => !traits.robot).length;
}

/** The squares of a map where a player starts: one, if it is sound. */
export function playersIn(level: MazeLevel): Point[] {
  const units = startsOf(level).flatMap(({ unit, hasPlayer }) =>
    hasPlayer ? `\\u{${unit.charCodeAt(0).toString(16)}}` : [],
  );
  return hasSquares(level) ? findLetters(squaresOf(level), new RegExp(units.join('|'), 'gu')) : [];
}

/** Whether a letter has a robot, or a solid or deadly piece. */
function isTaken({ kinds }: Start): boolean {
  return kinds.some(({ traits }) => traits.robot ?? traits.solid ?? traits.deadly);
}

/** An endless game that has moved on gives its present room, in place of the level's first. */
export function layoutOf(level: MazeLevel, room: Room | undefined = level.room): Layout {
  if (level.scatter && !hasSquares(level)) return scattered(level.scatter);
  const rows = hasSquares(level) ? squaresOf(level) : roomMap(room!);
  const starts = startsOf(level);
  /** The squares of the letters that pass a test. */
  const where = (test: (start: Start) => boolean): BitGrid =>
    fromRows(rows, starts.flatMap((start) => (test(start) ? start.unit : [])).join(''));
  const layers = [0, 1, 2].map((below) => where((start) => piecesIn(start) > below));
  const pieceCount = layers.reduce((sum, layer) => sum + count(layer), 0);
  const robots = where((start) => start.kinds.length > piecesIn(start));
  const grids = { walls: fromRows(rows, '#'), robots, pieces: layers[0], taken: where(isTaken) };
  return { ...grids, pieceCount, player: playersIn(level)[0] };
}

/** Whether the level is won by walking out, so that the player must be able to reach an opening. */
export function needsOpening({ rules: { goal } }: MazeLevel): boolean {
  return goal === 'clear' || goal === 'escape';
}

/** The regions that a player may start in. */
export function startRegions(level: MazeLevel, { walls, taken }: Layout): Region[] {
  const reached = createBitGrid(walls);
  const regions: Region[] = [];
  /** Adds the region round a square, if it is a new one. */
  const visit = (square: number): void => {
    if (has(reached, square) || has(walls, square)) return;
    regions.push({ square, empty: floodInto(reached, walls, square, taken) });
  };
  if (needsOpening(level)) openingsOf(walls).forEach(visit);
  else for (let square = 0; square < walls.width * walls.height; square++) visit(square);
  return regions;
}
