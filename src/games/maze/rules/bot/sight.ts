// What a player sees of a maze: the board, the things on the part of it round them, and the rules. No seed.
import { forEachSquare, type BitGrid } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clamp, onBoard, type Point, type Size } from '../../../../grid/square.ts';
import { columnsOf } from '../../../../kernel/columns.ts';
import { copyWorld, ROW_HEADER, type WorldCopy } from '../../../../kernel/copy.ts';
import { hasComponent, Not, query } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { groupOf } from '../board.ts';
import { RANDOM_GUN } from '../components.ts';
import type { DrawnRoom } from '../descent/room.ts';
import { kindsOf } from '../pieces/kinds.ts';
import type { TraitFlags } from '../pieces/traits.ts';
import { playerOf, robotOn, robotsOf } from '../queries.ts';
import type { MazeLevel } from '../schema.ts';
import type { MazeWorld } from '../world.ts';

/** Plain data. */
export interface Sight {
  readonly level: Pick<MazeLevel, 'rules' | 'pieces' | 'facing' | 'upgrades'>;
  /** Only in Descent: the exits, and the upgrades that a clear room offers. */
  readonly room?: Pick<DrawnRoom, 'offer' | 'exits'>;
  readonly levelNumber: number;
  readonly traits: TraitFlags;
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
  const note = (square: number): void => void found.push(robotOn(world, square)!);
  for (let row = y; row < y + height; row++) {
    forEachSquare(world.robots, note, row * world.width + x, row * world.width + x + width);
  }
  return found;
}

/** The player, whatever chases through walls, and the shots, robots and pieces in a window; oldest first. */
function entitiesIn(world: MazeWorld, window: Sight['window']): number[] {
  const { Position, Flying, Shot, Piece, Robot } = world.components;
  const { x, y } = Position;
  /** Whether an entity is in the window. */
  const isSeen = (eid: number): boolean =>
    onBoard(window, { x: x[eid] - window.x, y: y[eid] - window.y });
  const flying = query(world, [Flying]).filter(
    (eid) => isSeen(eid) || !hasComponent(world, eid, Shot),
  );
  const pieces = query(world, [Piece, Not(Robot)]).filter(isSeen);
  return bySerial(world, [playerOf(world), ...robotsIn(world, window), ...pieces, ...flying]);
}

/** Counts the squares in `copy` from `corner`. Every row starts with a Position. */
function shift(world: MazeWorld, { rows, vars }: WorldCopy, corner: Point): void {
  const { byId } = world.tables.archetypes;
  for (let at = 0; at < rows.length; at += ROW_HEADER + columnsOf(world, byId[rows[at]]).length) {
    rows[at + ROW_HEADER] -= corner.x;
    rows[at + ROW_HEADER + 1] -= corner.y;
  }
  const { entrance } = vars as MazeWorld['vars'];
  entrance.x -= corner.x;
  entrance.y -= corner.y;
}

/** How many of `eids` have a gun that takes part in the room's roll. */
export function countRandomGuns(world: MazeWorld, eids: readonly number[]): number {
  const { Gun } = world.components;
  return eids.filter((eid) => hasComponent(world, eid, Gun) && Gun.trigger[eid] === RANDOM_GUN)
    .length;
}

/** The same for the whole board, without a pass over them. */
function allRandomGuns(world: MazeWorld): number {
  const others = groupOf(world, 'gun line').size + groupOf(world, 'gun none').size;
  return query(world, [world.components.Gun]).length - others;
}

/** What the player sees, in a window of at most `side` squares each way. */
export function see(world: MazeWorld, side = WINDOW_SIDE): Sight {
  const { walls, robots, levelNumber, traits } = world;
  const { rules, pieces, facing, upgrades, drawn } = world.level;
  const player = positionOf(world, playerOf(world));
  const window = windowRound(world, player, side);
  const seen = entitiesIn(world, window);
  const things = { ...copyWorld(world, seen), events: [] };
  shift(world, things, window);
  const robotCount = robotsOf(world).length;
  const unseenGuns = allRandomGuns(world) - countRandomGuns(world, seen);
  const board = { levelNumber, traits, walls, robots, robotCount };
  const level = { rules, pieces, facing, upgrades };
  const room = drawn && { offer: drawn.offer, exits: drawn.exits };
  return { level, room, ...board, player, window, things, unseenGuns };
}

/** Whether the level has any kind of piece or robot but R. */
export function hasPieces({ level }: Sight): boolean {
  return kindsOf(level).length > 1;
}

/** Whether the window is the whole board. */
export function seesEverything({ window, walls }: Sight): boolean {
  return window.width === walls.width && window.height === walls.height;
}
