// Setting a level up: the player, the walls, the robots and then the other pieces.
import { count, forEachSquare, without, type BitGrid } from '../../../grid/bit-grid.ts';
import { directionNamed } from '../../../grid/direction.ts';
import { reachable } from '../../../grid/flood.ts';
import { pointOf, squareAt, type Point } from '../../../grid/square.ts';
import { reserve, spawn, spawnCopy } from '../../../kernel/entities.ts';
import type { Job } from '../../../kernel/job.ts';
import { keyFor } from '../../../kernel/random.ts';
import { IMPLIED_TRAITS, type Components } from './components.ts';
import { reindex } from './indexes.ts';
import { layoutOf, openingsOf, openRegions, robotsToAdd, type Layout } from './layout.ts';
import { kindsOf, squaresOf } from './pieces/kinds.ts';
import { componentsOf } from './pieces/traits.ts';
import { placePlayer, placeRobots } from './placing.ts';
import { flyingOf, playersOf, robotsOf, shotsOf, wallsOf } from './queries.ts';
import type { MazeLevel } from './schema.ts';
import type { Carry, MazeWorld } from './world.ts';

/** Entity ids to keep ready for the player and what flies. */
const SPARE_IDS = 256;

/** The way in, in an endless game past its first room. */
function doorOf({ level, stage }: MazeWorld): Carry['door'] {
  return level.endless ? stage.carry?.door : undefined;
}

/** A random square for the player, in a region with room for the robots to add. */
function randomStart(world: MazeWorld, layout: Layout, added: number): Point {
  const roomy = openRegions(layout).filter(({ empty }) => empty > added);
  const openings = roomy.map(({ opening }) => opening);
  const allowed = roomy.length > 0 ? reachable(layout.walls, openings) : world.escapable;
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
  spawn(world, { Position: vars.entrance, Step: {}, Player: { facing, lives }, ...ammo });
}

/** Gives the components, all but Position, of the entity that starts on a square. */
type Template = (point: Point) => Components;

const WALL = { Wall: {}, ...IMPLIED_TRAITS.Wall };
const ROBOT = { Step: {}, Robot: {}, ...IMPLIED_TRAITS.Robot };

/** A robot with no letter on the map was placed at random, and is an R. */
function pieceTemplate(level: MazeLevel): Template {
  if (!level.pieces) return () => ROBOT;
  const rows = level.map && squaresOf(level);
  const byUnit = new Map(
    kindsOf(level).map(({ unit, traits }, letter) => [
      unit,
      { Step: {}, Piece: { letter }, ...componentsOf(traits) },
    ]),
  );
  return ({ x, y }) => byUnit.get(rows?.[y][x] ?? 'R') ?? byUnit.get('R')!;
}

/** A function that adds the entity for a square. The first of each kind is spawned, and the rest are copies. */
function spawner(world: MazeWorld, template: Template): (square: number) => void {
  const originals = new Map<Components, number>();
  return (square) => {
    const point = pointOf(world, square);
    const components = template(point);
    const original = originals.get(components);
    const eid = original
      ? spawnCopy(world, original)
      : spawn(world, { Position: {}, ...components });
    if (!original) originals.set(components, eid);
    world.components.Position.x[eid] = point.x;
    world.components.Position.y[eid] = point.y;
  };
}

/** Spawns in reading order: neighbours then lie together in memory, which halves a large turn's time. */
function* spawnOn(world: MazeWorld, grid: BitGrid, template: Template, total: number): Job {
  const { width, height } = world;
  const spawnAt = spawner(world, template);
  for (let y = 0; y < height; y++) {
    forEachSquare(grid, spawnAt, y * width, (y + 1) * width);
    yield (world.nextSerial - 1) / total;
  }
}

/** Yields its progress after each row. */
export function* populate(world: MazeWorld): Job {
  const { pieces } = yield* arrange(world);
  const total = 1 + count(world.walls) + world.vars.robotsAtStart + count(pieces);
  reserve(world, total + SPARE_IDS);
  // A query first asked later would have to search a full world, in the middle of a turn.
  for (const ask of [playersOf, robotsOf, shotsOf, wallsOf, flyingOf]) ask(world);
  spawnPlayer(world);
  yield* spawnOn(world, world.walls, () => WALL, total);
  yield* spawnOn(world, world.robots, pieceTemplate(world.level), total);
  if (world.pieces) yield* spawnOn(world, pieces, pieceTemplate(world.level), total);
  reindex(world);
}
