// The exact chance that a move gets the player hit in this turn. docs/bot.md has the reasoning.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { directionNamed, DX, DY, opposite, STILL } from '../../../../grid/direction.ts';
import { distance, neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import type { Move, Shot, Sight } from './sight.ts';

/** The shots of `sight` once the player has made `move`. */
export function shotsAfter({ shots, player, facing }: Sight, move: Move): readonly Shot[] {
  if (move !== 'fire') return shots;
  return [...shots, { x: player.x, y: player.y, heading: facing, hostile: false }];
}

/** Whether the next step of `shot` ends on `point`. */
export function headsFor(shot: Shot, point: Point): boolean {
  return shot.x + DX[shot.heading] === point.x && shot.y + DY[shot.heading] === point.y;
}

/** Whether the Hunter of `sight` steps in the coming turn. */
export function hunterSteps({ hunterTurns, robotCount }: Sight): boolean {
  return hunterTurns % 2 !== 1 || robotCount === 0;
}

/** Whether a wall, a robot or the Hunter of `sight` is certain to be on `target` when the turn ends. */
function isDeadly(sight: Sight, target: Point): boolean {
  const { board, robots, hunter } = sight;
  if (hunter && distance(hunter, target) <= (hunterSteps(sight) ? 1 : 0)) return true;
  return hasPoint(board.walls, target) || robots.some((robot) => distance(robot, target) === 0);
}

/** Whether one of `shots` is certain to hit a player who steps in `direction` to `target`, past `outgoing`. */
function isShot(
  shots: readonly Shot[],
  outgoing: Shot[],
  target: Point,
  direction: number,
): boolean {
  const headOn = outgoing.some(
    ({ hostile, heading }) => hostile && heading === opposite(direction),
  );
  if (direction !== STILL && headOn) return true;
  return shots.some(
    (shot) =>
      shot.hostile && headsFor(shot, target) && !outgoing.some((out) => headsFor(out, shot)),
  );
}

/** The chance that one of the `adjacent` robots of `sight` fires, with no `outgoing` shot in its way. */
function fireChance(sight: Sight, adjacent: Point[], outgoing: Shot[]): number {
  const clear = adjacent.filter((robot) => !outgoing.some((shot) => headsFor(shot, robot)));
  return (sight.board.rules.shootChance * clear.length) / sight.robotCount;
}

/** The chance that the first of the `adjacent` robots of `sight` to step gets past the `outgoing` shots. */
function stepChance({ board: { rules } }: Sight, adjacent: Point[], outgoing: Shot[]): number {
  const lethal = outgoing.filter(({ hostile }) => !hostile || rules.friendlyFire);
  let [chance, noneYet] = [0, 1];
  for (const robot of adjacent) {
    if (!lethal.some((shot) => headsFor(shot, robot))) chance += noneYet * rules.moveChance;
    noneYet *= 1 - rules.moveChance;
  }
  return chance;
}

/** The chance, from 0 to 1, that the player of `sight` is hit in a turn that starts with `move`. */
export function hitChance(sight: Sight, move: Move): number {
  const direction = directionNamed(move);
  const target = neighbour(sight.player, direction);
  if (isDeadly(sight, target)) return 1;
  const shots = shotsAfter(sight, move);
  const outgoing = shots.filter((shot) => distance(shot, target) === 0);
  if (isShot(shots, outgoing, target, direction)) return 1;
  const adjacent = sight.robots.filter((robot) => distance(robot, target) === 1);
  if (adjacent.length === 0) return 0;
  const trampled = onBoard(sight.board.walls, target) ? stepChance(sight, adjacent, outgoing) : 0;
  return 1 - (1 - trampled) * (1 - fireChance(sight, adjacent, outgoing));
}
