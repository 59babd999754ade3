// A crowd: an index of many plain robots, laid out for the faster path (see docs/architecture.md).
// The robots stay entities, and their components stay true after every system.
import { add, has, type BitGrid } from '../../../../grid/bit-grid.ts';
import type { Archetype } from '../../../../kernel/archetypes.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { archetypeOf } from '../../../../kernel/tables.ts';
import { RANDOM_GUN } from '../components.ts';
import { robotsOf } from '../queries.ts';
import { roomWallSense } from '../steering.ts';
import type { MazeWorld } from '../world.ts';
import { holdsStores, moveIntoArena, type Arena } from './arena.ts';
import { keepRows } from './rows.ts';

/** A row for each robot, oldest first. Robots are spawned in reading order, so rows are roughly in that too. */
export interface Crowd {
  readonly arena: Arena;
  ids: Int32Array;
  /** The number of each robot's square, or DEAD. */
  squares: Int32Array;
  /** By entity id: its row plus 1, or 0 if it has none. */
  readonly rows: Int32Array;
  /** The robots that are not in it, which take the plain path. */
  readonly loners: Set<number>;
  /** The squares that the fast loop does not simply step onto, and those of them where it crashes. */
  readonly careful: BitGrid;
  readonly crashSites: BitGrid;
  /** Whether any of its robots may turn aside from a wall; and whether all are of the kind R, unedited. */
  readonly hasWallSense: boolean;
  readonly isUniform: boolean;
  /** The rows of the robots that the fast loop has stepped onto a wall. */
  crashed: Int32Array;
  /** Where some of its robots were when they were last seen. */
  readonly seen: Map<number, number>;
  /** How many robots have been searched for since they last moved; and after many, where every one is. */
  searches: number;
  bySquare: Int32Array | undefined;
}

/** Fewer robots than this gain little from the faster path. */
export const FEWEST_ROBOTS = 64;

/** A robot with any other component may step or die in a way of its own. */
const PLAIN = ['Position', 'Step', 'Piece', 'Robot', 'Health', 'Gun'];

/** If fewer than this share of the robots have their own wall sense, they are loners, so that the rest go faster. */
const FEW_SENSING = 1 / 200;

/** A crowd for a real game with many robots; nothing for any other, which takes the plain path. */
export function crowdFor(world: MazeWorld): Crowd | undefined {
  return world.dice || robotsOf(world).length < FEWEST_ROBOTS ? undefined : tryCrowd(world);
}

/** A crowd, however few its robots, unless the engine cannot have one. */
export function tryCrowd(world: MazeWorld): Crowd | undefined {
  try {
    return formCrowd(world);
  } catch {
    return undefined; // the engine has no WebAssembly with SIMD or no more memory, or the page's policy forbids it
  }
}

/** Indexes the plain robots as a crowd, and adds them to `world.robots`. */
export function formCrowd(world: MazeWorld): Crowd {
  const earlier = world.crowd?.arena;
  const arena = earlier && holdsStores(earlier, world) ? earlier : moveIntoArena(world);
  const hasWallSense = noteSenses(world, arena);
  const { count, isUniform } = listPlainRobots(world, arena.ids, hasWallSense);
  const rows = new Int32Array(world.serial.length);
  const crashed = Int32Array.from(noteSquares(world, arena, count));
  const lookups = { loners: new Set<number>(), seen: new Map(), searches: 0, bySquare: undefined };
  const lists = { ...keepRows(arena, rows, count), rows, crashed, ...wallGrids(world, arena) };
  return { arena, ...lists, hasWallSense, isUniform, ...lookups };
}

/** Returns whether the crowd's robots may notice walls, and if so writes each one's chance. */
function noteSenses(world: MazeWorld, { senses }: Arena): boolean {
  const { WallSense } = world.components;
  const usual = roomWallSense(world.level.rules, world.levelNumber);
  const sensing = query(world, [WallSense]);
  if (usual === 0 && sensing.length <= FEW_SENSING * robotsOf(world).length) return false;
  const chances = new Float64Array(senses.buffer, senses.byteOffset, world.serial.length).fill(
    usual,
  );
  for (const robot of sensing) chances[robot] = WallSense.chance[robot];
  return true;
}

/** At first, only the walls need care, and a robot crashes into any of them. */
function wallGrids({ walls }: MazeWorld, arena: Arena): Pick<Crowd, 'careful' | 'crashSites'> {
  arena.careful.set(walls.words);
  arena.crashSites.set(walls.words);
  return {
    careful: { ...walls, words: arena.careful },
    crashSites: { ...walls, words: arena.crashSites },
  };
}

/** Fills `ids` with the plain robots, oldest first. To place each by its serial is quicker than a sort. */
// oxlint-disable-next-line max-lines-per-function -- one pass over a million robots, which learns all that it can
function listPlainRobots(
  world: MazeWorld,
  ids: Int32Array,
  hasWallSense: boolean,
): { count: number; isUniform: boolean } {
  const allowed = hasWallSense ? [...PLAIN, 'WallSense'] : PLAIN;
  const { serial, tables, components } = world;
  const bySerial = new Int32Array(world.nextSerial);
  const isPlain: boolean[] = [];
  const plain: Archetype[] = [];
  let letters = 0;
  // Going by id reads the stores in order, which the query's list does not.
  for (let eid = 1; eid < serial.length; eid++) {
    if (!hasComponent(world, eid, components.Robot)) continue;
    const archetype = archetypeOf(tables, eid);
    isPlain[archetype.id] ??=
      archetype.names.every((name) => allowed.includes(name)) && plain.push(archetype) > 0;
    if (!isPlain[archetype.id] || components.Gun.trigger[eid] !== RANDOM_GUN) continue;
    bySerial[serial[eid]] = eid;
    letters |= components.Piece.letter[eid];
  }
  let count = 0;
  for (let i = 0; i < bySerial.length; i++) if (bySerial[i] !== 0) ids[count++] = bySerial[i];
  return { count, isUniform: plain.length === 1 && letters === 0 };
}

/** Fills the rows' squares and the grid of robots. Returns the rows that are on a wall. */
function noteSquares(world: MazeWorld, { ids, squares, x, y }: Arena, count: number): number[] {
  const { width, robots, walls } = world;
  const onWalls = [];
  for (let row = 0; row < count; row++) {
    const square = y[ids[row]] * width + x[ids[row]];
    squares[row] = square;
    add(robots, square);
    if (has(walls, square)) onWalls.push(row);
  }
  return onWalls;
}
