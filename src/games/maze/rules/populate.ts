// Setting a level up: the player, then the walls, then the robots.
import { count, forEachSquare, type BitGrid } from '../../../grid/bit-grid.ts';
import { directionNamed } from '../../../grid/direction.ts';
import { reachable } from '../../../grid/flood.ts';
import { pointOf, squareAt, type Point } from '../../../grid/square.ts';
import type { Values } from '../../../kernel/components.ts';
import { reserve, spawn } from '../../../kernel/entities.ts';
import type { Job } from '../../../kernel/job.ts';
import { keyFor } from '../../../kernel/random.ts';
import type { specs } from './components.ts';
import { hunterOf, playerOf, robotsOf, shotsOf, wallsOf } from './entities.ts';
import { layoutOf, openingsOf, openRegions, robotsToAdd, type Layout } from './layout.ts';
import { placePlayer, placeRobots } from './placing.ts';
import { createWorkLists } from './work-lists.ts';
import type { Carry, MazeWorld } from './world.ts';

/** Entity ids to keep ready for the player, the Hunter and the shots. */
const SPARE_IDS = 256;

/** The door by which the player comes into `world`, in an endless game past its first room. */
function doorOf({ level, stage }: MazeWorld): Carry['door'] {
  return level.endless ? stage.carry?.door : undefined;
}

/** A random start in `layout` for the player of `world`, in a region with room for `added` robots. */
function randomStart(world: MazeWorld, layout: Layout, added: number): Point {
  const roomy = openRegions(layout).filter(({ empty }) => empty > added);
  const openings = roomy.map(({ opening }) => opening);
  const allowed = roomy.length > 0 ? reachable(layout.walls, openings) : world.escapable;
  return placePlayer(allowed, layout.robots, keyFor(world, 'start'))!;
}

/** Decides where everything in `world` starts, and writes that to its grids and its values. */
function* arrange(world: MazeWorld): Job {
  const layout = layoutOf(world.level, doorOf(world)?.room);
  const { walls, robots } = layout;
  yield 0;
  Object.assign(world, { walls, robots, escapable: reachable(walls, openingsOf(walls)) });
  yield 0;
  const added = robotsToAdd(world.level, layout, world.levelNumber);
  const entrance = doorOf(world)?.entrance ?? layout.player ?? randomStart(world, layout, added);
  const region = reachable(walls, [squareAt(world, entrance)]);
  yield 0;
  placeRobots(robots, added, region, entrance, keyFor(world, 'robots'));
  Object.assign(world.vars, { entrance, robotsAtStart: count(robots) });
}

/** Adds the player to `world`. */
function spawnPlayer(world: MazeWorld): void {
  const { level, stage, vars } = world;
  const facing = doorOf(world)?.facing ?? directionNamed(level.facing);
  const lives = stage.carry?.lives ?? level.rules.lives;
  spawn(world, { Position: vars.entrance, Step: {}, Player: { facing, lives } });
}

/**
 * Adds an entity with `values` to `world` on each square of `grid`, out of `total` entities in all.
 * Reading order keeps neighbours on the board together in memory, which halves a large turn's time.
 */
function* spawnOn(
  world: MazeWorld,
  grid: BitGrid,
  values: Values<typeof specs>,
  total: number,
): Job {
  const { width, height } = world;
  for (let y = 0; y < height; y++) {
    const row: Point[] = [];
    forEachSquare(grid, (square) => row.push(pointOf(world, square)), y * width, (y + 1) * width);
    for (const Position of row) spawn(world, { Position, ...values });
    yield (world.nextSerial - 1) / total;
  }
}

/** Sets up the level of `world`. */
export function* populate(world: MazeWorld): Job {
  yield* arrange(world);
  const total = 1 + count(world.walls) + world.vars.robotsAtStart;
  reserve(world, total + SPARE_IDS);
  world.lists = createWorkLists(world.vars.robotsAtStart);
  // A query first asked later would have to search a full world, in the middle of a turn.
  for (const ask of [playerOf, robotsOf, shotsOf, wallsOf, hunterOf]) ask(world);
  spawnPlayer(world);
  yield* spawnOn(world, world.walls, { Wall: {} }, total);
  yield* spawnOn(world, world.robots, { Step: {}, Robot: {} }, total);
}
