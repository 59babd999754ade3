// Foresight: the danger of each move, and the squares that shots will cross.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { distance, neighbour, onBoard, pointOf, type Point } from '../../../../grid/square.ts';
import { openingsOf } from '../layout.ts';
import type { MazeWorld } from '../world.ts';
import { hitChance } from './hit-chance.ts';
import { MOVES, see, type Move, type Shot, type Sight } from './sight.ts';

export { MOVES, type Move };

/** A square that a shot will be on in so many `turns`, unless something stops it first. */
export interface Crossing extends Shot {
  turns: number;
}

/** A shot's path is followed this far, which is off any screen. */
const LONGEST_PATH = 64;

/** The square of `world` on which the Hunter, if due in `sight`, would enter on top of the player. */
function ambushIn(world: MazeWorld, { hunter, hunterTurns, board }: Sight): Point | undefined {
  if (board.rules.hunterAfter === 0 || hunter || hunterTurns < 0) return undefined;
  const [only, another] = openingsOf(world.walls).map((square) => pointOf(world, square));
  return only && !another && distance(only, world.vars.entrance) <= 2 ? only : undefined;
}

/** For each move, the exact chance from 0 to 1 of being hit in the next turn of `world`, with every system on. */
export function hitChances(world: MazeWorld): Record<Move, number> {
  const sight = see(world);
  const ambush = ambushIn(world, sight);
  const chances = MOVES.map((move) => {
    const target = neighbour(sight.player, directionNamed(move));
    return [move, ambush && distance(ambush, target) === 0 ? 1 : hitChance(sight, move)];
  });
  return Object.fromEntries(chances) as Record<Move, number>;
}

/** The squares ahead of `shot`, up to one of `walls` or the edge. */
function pathOf(shot: Shot, walls: BitGrid): Crossing[] {
  const path: Crossing[] = [];
  let point = neighbour(shot, shot.heading);
  while (onBoard(walls, point) && !hasPoint(walls, point) && path.length < LONGEST_PATH) {
    path.push({ ...shot, ...point, turns: path.length + 1 });
    point = neighbour(point, shot.heading);
  }
  return path;
}

/** The squares that the shots of `world` will cross. */
export function shotCrossings(world: MazeWorld): Crossing[] {
  return see(world).shots.flatMap((shot) => pathOf(shot, world.walls));
}
