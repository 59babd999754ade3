// A feel for trouble beyond the look-ahead: most lives are lost by being herded into a corner.
import { DIRECTIONS } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { clamp, distance, neighbour, type Point } from '../../../../grid/square.ts';
import { BIT } from '../components.ts';
import { has, isStandable, robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

/** A robot presses from within this distance: by 1 for each square nearer, up to `MOST_PRESSURE`. */
const PRESSING = 7;
const MOST_PRESSURE = 3;
/** Scales unease to a risk of being hit. */
const WEIGHT = 0.0001;

/** How hard the robots that can move press on the player. */
function pressureOn(world: MazeWorld, player: Point): number {
  let pressure = 0;
  for (const robot of robotsOf(world)) {
    if (has(world, robot, BIT.MoveChance) && world.components.MoveChance.chance[robot] === 0)
      continue;
    pressure += clamp(PRESSING - distance(positionOf(world, robot), player), 0, MOST_PRESSURE);
  }
  return pressure;
}

/** How hemmed in the player is: 2 for each obstacle one step away, and 1 for each at two. */
function confinementOf(world: MazeWorld, player: Point): number {
  let confinement = 0;
  for (const direction of DIRECTIONS) {
    const next = neighbour(player, direction);
    if (!isStandable(world, next)) confinement += 2;
    else if (!isStandable(world, neighbour(next, direction))) confinement += 1;
  }
  return confinement;
}

/** A small risk that stands for the danger to come: many robots near, and little room. */
export function unease(world: MazeWorld, player: Point): number {
  const pressure = pressureOn(world, player);
  if (pressure === 0) return 0;
  const confinement = confinementOf(world, player);
  return WEIGHT * pressure * Math.sqrt(pressure) * (4 + confinement * confinement);
}
