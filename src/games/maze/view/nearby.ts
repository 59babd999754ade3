// The player, and what is close by, for the screen reader and the music. It reads only those squares.
import { positionOf } from '../../../grid/position.ts';
import { distance, squaresAround, type Point } from '../../../grid/square.ts';
import { BY_PLAYER } from '../rules/components.ts';
import { isSolid, piecesAt, playerOf, robotAt, shotsOf } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';

/** The steps within which a thing is close. */
const RANGE = 8;

/** The player's square, which is off the board for one who has left. */
export function playerSquare(world: MazeWorld): Point {
  return positionOf(world, playerOf(world));
}

/** The direction of the next shot. */
export function playerFacing(world: MazeWorld): number {
  return world.components.Player.facing[playerOf(world)];
}

/** The robot and the pieces on a square, topmost first: a robot, then what is solid, then the floor. */
export function figuresAt(world: MazeWorld, square: Point): number[] {
  const pieces = piecesAt(world, square).toSorted(
    (a, b) =>
      Number(isSolid(world, b)) - Number(isSolid(world, a)) || world.serial[b] - world.serial[a],
  );
  const robot = robotAt(world, square);
  return robot === undefined ? pieces : [robot, ...pieces];
}

/** The squares in range, nearest first. */
function squaresNearby(world: MazeWorld): Point[] {
  return [...squaresAround(world, playerSquare(world), RANGE)];
}

/** The robots in range, nearest first. */
export function robotsNearby(world: MazeWorld): number[] {
  return squaresNearby(world).flatMap((square) => robotAt(world, square) ?? []);
}

/** The other pieces in range, nearest first. */
export function piecesNearby(world: MazeWorld): number[] {
  return squaresNearby(world).flatMap((square) => piecesAt(world, square));
}

/** The shots in range that would harm the player, in no fixed order. */
export function hostileShotsNearby(world: MazeWorld): number[] {
  const player = playerSquare(world);
  return shotsOf(world).filter(
    (shot) =>
      world.components.Shot.owner[shot] !== BY_PLAYER &&
      distance(positionOf(world, shot), player) <= RANGE,
  );
}
