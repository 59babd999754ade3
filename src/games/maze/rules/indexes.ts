// Keeping the grids of walls, robots and escapable squares true to the entities.
import { hasComponent } from 'bitecs';
import { add, createBitGrid, hasPoint, type BitGrid } from '../../../grid/bit-grid.ts';
import { reachable } from '../../../grid/flood.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard } from '../../../grid/square.ts';
import type { Edit } from '../../../kernel/game.ts';
import { robotsOf, wallsOf } from './entities.ts';
import { openingsOf } from './layout.ts';
import { push } from './work-lists.ts';
import type { MazeWorld } from './world.ts';

/** The squares of `world` that `eids` stand on. */
function squaresOf(world: MazeWorld, eids: Readonly<Uint32Array>): BitGrid {
  const { x, y } = world.components.Position;
  const grid = createBitGrid(world);
  for (const eid of eids) add(grid, y[eid] * world.width + x[eid]);
  return grid;
}

/** Rebuilds the grids that follow from the walls of `world`, if any has moved. */
function reindexWalls(world: MazeWorld): void {
  const walls = squaresOf(world, wallsOf(world));
  if (walls.words.every((word, i) => word === world.walls.words[i])) return;
  world.walls = walls;
  world.escapable = reachable(walls, openingsOf(walls));
}

/** Rebuilds the indexes of `world`. While no wall has moved, `world.walls` stays the same object. */
export function reindex(world: MazeWorld): void {
  const robots = robotsOf(world);
  reindexWalls(world);
  world.robots = squaresOf(world, robots);
  world.lists.crashed.length = 0;
  for (const robot of robots) {
    if (hasPoint(world.walls, positionOf(world, robot))) push(world.lists.crashed, robot);
  }
}

/** Why `edit` to entity `eid` would leave `world` in a state that the rules do not have. */
export function refuseEdit(world: MazeWorld, eid: number, edit: Edit): string | undefined {
  const { component, field, value } = edit;
  if (field === 'lives' && !Number.isInteger(value)) return 'Lives are a whole number.';
  const here = positionOf(world, eid);
  if (component !== 'Position' || here[field as 'x' | 'y'] === value) return undefined;
  const target = { ...here, [field]: value };
  const { Robot, Wall } = world.components;
  const isRobot = hasComponent(world, eid, Robot);
  if (!isRobot && !hasComponent(world, eid, Wall)) return undefined;
  const [kind, others] = isRobot ? ['robot', world.robots] : ['wall', world.walls];
  if (!onBoard(world, target)) return `A ${kind} must stay on the board.`;
  return hasPoint(others, target) ? `Another ${kind} is on that square.` : undefined;
}
