// How large a level is, and how much work a turn of it: for the check of memory, and a playtest's budget.
import { count } from '../../../grid/bit-grid.ts';
import { entityCount } from '../../../kernel/entities.ts';
import { layoutOf, levelNumberOf, robotsToAdd } from './layout.ts';
import { robotsOf } from './queries.ts';
import type { MazeLevel } from './schema.ts';
import type { MazeWorld } from './world.ts';

/** The bot sees no more robots than about this, however many there are. */
const MOST_SEEN = 700;

/** Counts walls, robots and pieces without spawning any. A later place in a campaign adds robots. */
export function sizeOf(level: MazeLevel, place: number): { squares: number; entities: number } {
  const layout = layoutOf(level);
  const { walls, robots, pieceCount } = layout;
  const added = robotsToAdd(level, layout, levelNumberOf(level, place));
  const entities = count(walls) + count(robots) + pieceCount + added;
  return { squares: walls.width * walls.height, entities };
}

/** The bot steps the robots in sight once for each outcome that it weighs, and more robots mean more outcomes. */
export function tickWork(world: MazeWorld): number {
  const seen = Math.min(robotsOf(world).length, MOST_SEEN);
  const turn = world.crowd ? entityCount(world) / 50 : entityCount(world) / 2;
  return 100 + (seen * seen) / 10 + turn + (world.width * world.height) / 2000;
}
