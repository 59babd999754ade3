// What a player sees of a maze: the board, the things on the part of it round them, and the rules. No seed.
import { forEachSquare, type BitGrid } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clamp, onBoard, pointOf, type Point, type Size } from '../../../../grid/square.ts';
import { columnsOf } from '../../../../kernel/columns.ts';
import { copyWorld, ROW_HEADER, type WorldCopy } from '../../../../kernel/copy.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { RANDOM_GUN } from '../pieces/traits.ts';
import { flyingOf, has, piecesOf, playerOf, robotAt, robotsOf } from '../queries.ts';
import type { MazeLevel } from '../schema.ts';
import type { MazeWorld } from '../world.ts';

/** Plain data. */
export interface Sight {
  readonly level: Pick<MazeLevel, 'rules' | 'pieces' | 'facing'>;
  readonly levelNumber: number;
  /** The squares of all the walls and all the robots, however far away. */
  readonly walls: BitGrid;
  readonly robots: BitGrid;
  readonly robotCount: number;
  readonly player: Point;
  /** The part of the board in which each thing is seen: all of it, unless it is large. */
  readonly window: Point & Size;
  /** Those things, with their squares counted from the window's corner. */
  readonly things: WorldCopy;
  /** How many guns outside the window take part in the room's roll. */
  readonly unseenGuns: number;
}

const WINDOW_SIDE = 49;

/** The part of the board, at most `side` squares each way, that has the player nearest to its middle. */
function windowRound(world: MazeWorld, player: Point, side: number): Sight['window'] {
  const width = Math.min(side, world.width);
  const height = Math.min(side, world.height);
  const x = clamp(player.x - (side >> 1), 0, world.width - width);
  const y = clamp(player.y - (side >> 1), 0, world.height - height);
  return { x, y, width, height };
}

/** The robots in a window. It reads only those squares, as there may be a million elsewhere. */
function robotsIn(world: MazeWorld, { x, y, width, height }: Sight['window']): number[] {
  const found: number[] = [];
  /** Adds the robot on `square`. */
  const note = (square: number): void => void found.push(robotAt(world, pointOf(world, square))!);
  for (let row = y; row < y + height; row++) {
    forEachSquare(world.robots, note, row * world.width + x, row * world.width + x + width);
  }
  return found;
}

/** The player, whatever chases through walls, and the shots, robots and pieces in a window; oldest first. */
function entitiesIn(world: MazeWorld, window: Sight['window']): number[] {
  const { x, y } = world.components.Position;
  /** Whether an entity is in the window. */
  const isSeen = (eid: number): boolean =>
    onBoard(window, { x: x[eid] - window.x, y: y[eid] - window.y });
  const flying = flyingOf(world).filter((eid) => isSeen(eid) || !has(world, eid, BIT.Shot));
  const standing = world.pieces ? piecesOf(world).filter(isSeen) : robotsIn(world, window);
  return bySerial(world, [playerOf(world), ...standing, ...flying]);
}

/** Counts the squares in `copy` from `corner`. Every row starts with a Position. */
function shift(world: MazeWorld, { rows, vars }: WorldCopy, corner: Point): void {
  for (let at = 0; at < rows.length; at += ROW_HEADER + columnsOf(world, rows[at]).length) {
    rows[at + ROW_HEADER] -= corner.x;
    rows[at + ROW_HEADER + 1] -= corner.y;
  }
  const { entrance } = vars as MazeWorld['vars'];
  entrance.x -= corner.x;
  entrance.y -= corner.y;
}

/** How many of `eids` have a gun that takes part in the room's roll. */
export function countRandomGuns(world: MazeWorld, eids: readonly number[]): number {
  const { trigger } = world.components.Gun;
  return eids.filter((eid) => has(world, eid, BIT.Gun) && trigger[eid] === RANDOM_GUN).length;
}

/** What the player sees, in a window of at most `side` squares each way. */
export function see(world: MazeWorld, side = WINDOW_SIDE): Sight {
  const { walls, robots, levelNumber } = world;
  const { rules, pieces, facing } = world.level;
  const player = positionOf(world, playerOf(world));
  const window = windowRound(world, player, side);
  const seen = entitiesIn(world, window);
  const things = { ...copyWorld(world, seen), events: [] };
  shift(world, things, window);
  const robotCount = robotsOf(world).length;
  const guns = pieces ? countRandomGuns(world, piecesOf(world)) : robotCount;
  const board = { level: { rules, pieces, facing }, levelNumber, walls, robots, robotCount };
  return { ...board, player, window, things, unseenGuns: guns - countRandomGuns(world, seen) };
}
