// A feel for trouble beyond the look-ahead: most lives are lost by being herded into a corner.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS } from '../../../../grid/direction.ts';
import { clamp, distance, neighbour } from '../../../../grid/square.ts';
import type { Sight } from './sight.ts';

/** A robot presses from within this distance: by 1 for each square nearer, up to `MOST_PRESSURE`. */
const PRESSING = 7;
const MOST_PRESSURE = 3;
/** Scales unease to a risk of being hit. */
const WEIGHT = 0.0001;

/** How hard the robots of `sight` press on its player. */
function pressureIn({ player, robots }: Sight): number {
  let pressure = 0;
  for (const robot of robots) {
    pressure += clamp(PRESSING - distance(robot, player), 0, MOST_PRESSURE);
  }
  return pressure;
}

/** How hemmed in the player of `sight` is: 2 for each wall one step away, and 1 for each at two. */
function confinementIn({ board, player }: Sight): number {
  let confinement = 0;
  for (const direction of DIRECTIONS) {
    const next = neighbour(player, direction);
    if (hasPoint(board.walls, next)) confinement += 2;
    else if (hasPoint(board.walls, neighbour(next, direction))) confinement += 1;
  }
  return confinement;
}

/** A small risk that stands for the danger to come in `sight`: many robots near, and little room. */
export function unease(sight: Sight): number {
  const pressure = pressureIn(sight);
  if (pressure === 0) return 0;
  const confinement = confinementIn(sight);
  return WEIGHT * pressure * Math.sqrt(pressure) * (4 + confinement * confinement);
}
