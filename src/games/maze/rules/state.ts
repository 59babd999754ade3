// The maze as JSON and as text.
import { toRows } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { bySerial } from '../../../kernel/entities.ts';
import { summaryLine } from '../../../kernel/summary.ts';
import { OWNERS } from './components.ts';
import { hunterOf, playerOf, robotsOf, shotsOf } from './entities.ts';
import { livesOf, roomOf } from './progress.ts';
import type { MazeWorld } from './world.ts';

export type MazeState = {
  lives: number;
  player: Point & { facing: string };
  robots: (Point & { id: number })[];
  shots: (Point & { dir: string; owner: string })[];
  /** Only in a level that has the Hunter. */
  hunter?: Point | null;
  /** Only in an endless game. */
  room?: readonly number[];
  /** Only at tick 0. */
  map?: string[];
};

/** The largest board that is drawn as text. */
const MOST_DRAWN = { width: 160, height: 100 };
const SHOT_LETTERS = [' ', 'v', '>', '<', '^'];

/** The fields of the state that only some levels or ticks of `world` have. */
function occasionalFields(world: MazeWorld): Partial<MazeState> {
  const { level, tick, walls } = world;
  const hunter = hunterOf(world);
  return {
    ...(level.rules.hunterAfter > 0 && { hunter: hunter ? positionOf(world, hunter) : null }),
    ...(level.endless && { room: roomOf(world) }),
    ...(tick === 0 && { map: toRows(walls, '#', '.') }),
  };
}

/** The robots of `world`, by id. */
function robotsInOrder(world: MazeWorld): MazeState['robots'] {
  const { x, y } = world.components.Position;
  const robots = bySerial(world, robotsOf(world));
  return robots.map((robot) => ({ id: world.serial[robot], x: x[robot], y: y[robot] }));
}

/** The maze's own fields of the state of `world`. */
export function mazeState(world: MazeWorld): MazeState {
  const { Player, Shot } = world.components;
  const eid = playerOf(world);
  const player = { ...positionOf(world, eid), facing: DIRECTION_NAMES[Player.facing[eid]] };
  const shots = bySerial(world, shotsOf(world)).map((shot) => ({
    ...positionOf(world, shot),
    dir: DIRECTION_NAMES[Shot.heading[shot]],
    owner: OWNERS[Shot.owner[shot]],
  }));
  const robots = robotsInOrder(world);
  return { lives: livesOf(world), player, robots, shots, ...occasionalFields(world) };
}

/** The board of `world`, a row a line. A shot is an arrow, and the Hunter an H. */
function drawBoard(world: MazeWorld): string[] {
  const squares = toRows(world.walls, '#', '.').map((row) => row.split(''));
  /** Draws entity `eid`, if there is one and it is on the board, as `letter`. */
  const put = (eid: number | undefined, letter: string): void => {
    const point = eid === undefined ? undefined : positionOf(world, eid);
    if (point && onBoard(world, point)) squares[point.y][point.x] = letter;
  };
  const { heading } = world.components.Shot;
  for (const shot of bySerial(world, shotsOf(world))) put(shot, SHOT_LETTERS[heading[shot]]);
  for (const robot of robotsOf(world)) put(robot, 'R');
  put(hunterOf(world), 'H');
  put(playerOf(world), 'P');
  return squares.map((row) => row.join(''));
}

/** The board of `world`, unless it is large, and a summary. */
export function drawMaze(world: MazeWorld): string[] {
  const summary = summaryLine(world, 'turn', {
    lives: livesOf(world),
    robots: robotsOf(world).length,
  });
  const fits = world.width <= MOST_DRAWN.width && world.height <= MOST_DRAWN.height;
  return fits ? [...drawBoard(world), summary] : [summary];
}
