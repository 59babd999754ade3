// Setting a level up: the player, the walls, the robots and then the other pieces.
import { count, forEachSquare, without, type BitGrid } from '../../../grid/bit-grid.ts';
import { directionNamed } from '../../../grid/direction.ts';
import { reachable } from '../../../grid/flood.ts';
import { squareAt, type Point } from '../../../grid/square.ts';
import { prefabOf, reserve, spawn, spawnPrefab } from '../../../kernel/entities.ts';
import type { Job } from '../../../kernel/job.ts';
import { keyFor } from '../../../kernel/random.ts';
import { openingsOf } from './edges.ts';
import { CAUSES } from './events.ts';
import { layoutOf, robotsToAdd, startRegions, type Layout } from './layout.ts';
import { hasSquares, squaresOf, startsOf } from './pieces/kinds.ts';
import { placePlayer, placeRobots } from './placing.ts';
import { reindexBoard } from './reindex.ts';
import { followsVersion1 } from './stored.ts';
import { granted } from './upgrades/list.ts';
import type { Carry, Components, MazeWorld } from './world.ts';

/** Entity ids to keep ready for the player and what flies. */
const SPARE_IDS = 256;

export const WALL = {
  Position: {},
  Wall: {},
  Deadly: { cause: CAUSES.indexOf('wall') },
  StopsShots: {},
};

/** The way in, in an endless game past its first room. */
function doorOf({ level, stage }: MazeWorld): Carry['door'] {
  return level.endless ? stage.carry?.door : undefined;
}

/** A random square for the player, in a region with room for the robots to add. */
function randomStart(world: MazeWorld, layout: Layout, added: number): Point {
  const roomy = startRegions(world.level, layout).filter(({ empty }) => empty > added);
  const starts = roomy.map(({ square }) => square);
  const allowed = roomy.length > 0 ? reachable(layout.walls, starts) : world.escapable;
  return placePlayer(without(allowed, layout.taken), layout.robots, keyFor(world, 'start'))!;
}

/** Decides where everything starts, and writes that to the grids and the `vars`. */
function* arrange(world: MazeWorld): Job<Layout> {
  const layout = layoutOf(world.level, doorOf(world)?.room);
  const { walls, robots } = layout;
  yield 0;
  Object.assign(world, { walls, robots, escapable: reachable(walls, openingsOf(walls)) });
  yield 0;
  const added = robotsToAdd(world.level, layout, world.levelNumber);
  const entrance = doorOf(world)?.entrance ?? layout.player ?? randomStart(world, layout, added);
  const region = without(reachable(walls, [squareAt(world, entrance)]), layout.taken);
  yield 0;
  placeRobots(robots, added, region, entrance, keyFor(world, 'robots'));
  Object.assign(world.vars, { entrance, robotsAtStart: count(robots) });
  return layout;
}

/** Lives, and in an endless game the facing, come from the level before if there was one. */
function spawnPlayer(world: MazeWorld): void {
  const { level, stage, vars } = world;
  const facing = doorOf(world)?.facing ?? directionNamed(level.facing);
  const lives = (level.puzzle ? undefined : stage.carry?.lives) ?? level.rules.lives;
  const ammo = level.rules.ammo !== undefined && { Ammo: { shots: level.rules.ammo } };
  const items = world.legend.items.length > 0 && { Inventory: {} };
  const gear = { ...ammo, ...items, ...granted(level.upgrades) };
  spawn(world, { Position: vars.entrance, Step: {}, Player: { facing, lives }, ...gear });
}

/** Gives the components of the entities that start at x and y. */
type Contents = (x: number, y: number) => readonly Components[];

/** The robots of the map's letters, or else their other pieces. A robot that was placed at random is an R. */
function contentsOf(world: MazeWorld, robots: boolean): Contents {
  const { level } = world;
  const rows = hasSquares(level) && squaresOf(level);
  const entries = startsOf(level).map(({ unit, kinds }) => {
    const wanted = kinds.filter(
      ({ traits }) => Boolean(traits.robot) === robots || (robots && followsVersion1(world)),
    );
    return [unit, wanted.map(({ components }) => components)] as const;
  });
  const byUnit = new Map(entries.filter(([, components]) => components.length > 0));
  const plain = byUnit.get('R')!;
  return rows ? (x, y) => byUnit.get(rows[y][x]) ?? plain : () => plain;
}

/** Spawns in reading order: neighbours then lie together in memory, which halves a large turn's time. */
function* spawnOn(world: MazeWorld, grid: BitGrid, contents: Contents, total: number): Job {
  const { width, height, components } = world;
  for (let y = 0; y < height; y++) {
    /** Adds what starts on a square of this row. */
    const fill = (square: number): void => {
      for (const values of contents(square - y * width, y)) {
        const eid = spawnPrefab(world, prefabOf(world, values));
        components.Position.x[eid] = square - y * width;
        components.Position.y[eid] = y;
      }
    };
    forEachSquare(grid, fill, y * width, (y + 1) * width);
    yield (world.nextSerial - 1) / total;
  }
}

/** Yields its progress after each row. */
export function* populate(world: MazeWorld): Job {
  const { pieces, pieceCount } = yield* arrange(world);
  const total = 1 + count(world.walls) + world.vars.robotsAtStart + pieceCount;
  const walls = [WALL];
  reserve(world, total + SPARE_IDS);
  spawnPlayer(world);
  yield* spawnOn(world, world.walls, () => walls, total);
  yield* spawnOn(world, world.robots, contentsOf(world, true), total);
  if (pieceCount > 0) yield* spawnOn(world, pieces, contentsOf(world, false), total);
  reindexBoard(world);
}
