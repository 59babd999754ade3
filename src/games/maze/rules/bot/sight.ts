// What a player sees of a maze: the board, what moves near them, and the level's rules. No seed.
import { forEachSquare, type BitGrid } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clampToBoard, distance, pointOf, type Point } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BY_ROBOT } from '../components.ts';
import { playerOf, robotsOf, shotsOf } from '../queries.ts';
import { hunterOf } from '../systems/hunter.ts';
import type { Rules } from '../schema.ts';
import { roomWallSense } from '../wall-sense.ts';
import type { MazeWorld } from '../world.ts';

export const MOVES = ['up', 'down', 'left', 'right', 'fire', 'wait'] as const;
export type Move = (typeof MOVES)[number];

export interface Shot extends Point {
  heading: number;
  hostile: boolean;
}

/** What stays the same while a player thinks ahead. */
export interface Board {
  readonly walls: BitGrid;
  /** The squares of all the robots, however far away. */
  readonly crowd: BitGrid;
  readonly rules: Rules;
  readonly wallSense: number;
}

export interface Sight {
  readonly board: Board;
  readonly player: Point;
  readonly facing: number;
  /** The robots within `REACH`, in reading order. */
  readonly robots: readonly Point[];
  readonly robotCount: number;
  readonly shots: readonly Shot[];
  readonly hunter?: Point;
  /** The turns since the Hunter was due; below 0 while it is still to come. */
  readonly hunterTurns: number;
}

/** Robots farther off than this cannot touch the player within the turns that the bot thinks ahead. */
export const REACH = 8;

/** The robots of `world` within `REACH` of `player`, in reading order. It reads only that window. */
function robotsNear(world: MazeWorld, player: Point): Point[] {
  const first = clampToBoard(world, { x: player.x - REACH, y: player.y - REACH });
  const last = clampToBoard(world, { x: player.x + REACH, y: player.y + REACH });
  const found: Point[] = [];
  for (let row = first.y * world.width; row <= last.y * world.width; row += world.width) {
    const [from, to] = [row + first.x, row + last.x + 1];
    forEachSquare(world.robots, (square) => found.push(pointOf(world, square)), from, to);
  }
  return found.filter((robot) => distance(robot, player) <= REACH);
}

/** The shots in `world`, oldest first. */
function shotsIn(world: MazeWorld): Shot[] {
  const { heading, owner } = world.components.Shot;
  return bySerial(world, shotsOf(world)).map((shot) => {
    const { x, y } = positionOf(world, shot);
    return { x, y, heading: heading[shot], hostile: owner[shot] === BY_ROBOT };
  });
}

/** What the player of `world` sees. */
// oxlint-disable-next-line max-lines-per-function -- one record
export function see(world: MazeWorld): Sight {
  const { walls, robots: crowd, level, components, vars } = world;
  const [player, hunter] = [positionOf(world, playerOf(world)), hunterOf(world)];
  return {
    board: {
      walls,
      crowd,
      rules: level.rules,
      wallSense: roomWallSense(level.rules, world.levelNumber),
    },
    player,
    facing: components.Player.facing[playerOf(world)],
    robots: robotsNear(world, player),
    robotCount: robotsOf(world).length,
    shots: shotsIn(world),
    hunter: hunter === undefined ? undefined : positionOf(world, hunter),
    hunterTurns: vars.hunterClock - level.rules.hunterAfter,
  };
}
