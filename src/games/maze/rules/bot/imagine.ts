// The bot's picture of a turn: the rules on plain values, with dice of its own.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { across, directionNamed, DX, DY, STILL, upOrDown } from '../../../../grid/direction.ts';
import { distance, neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import { mix, roll } from '../../../../kernel/random.ts';
import { straightAcross } from '../edges.ts';
import { headsFor, hunterSteps, shotsAfter } from './hit-chance.ts';
import type { Board, Move, Shot, Sight } from './sight.ts';

/** Each call gives a number from 0 up to 1. */
export type Dice = () => number;

/** Dice whose throws are fixed by `luck`, any whole number. They owe nothing to the game's seed. */
export function createDice(luck = 0): Dice {
  let throws = mix(luck);
  return () => roll(mix(++throws));
}

/** A robot's square before its step, and after. */
interface Stride {
  from: Point;
  to: Point;
}

/** The direction `from` a square toward `player` on `board`; `dice` settle a tie. */
function toward(board: Board, from: Point, player: Point, dice: Dice): number {
  const [dx, dy] = [player.x - from.x, player.y - from.y];
  const lead = Math.abs(dx) - Math.abs(dy);
  const horizontal = lead === 0 ? board.rules.ties === 'horizontal' || dice() < 0.5 : lead > 0;
  return horizontal ? across(dx) : upOrDown(dy);
}

/** The square that `robot` on `board` tries for, on its way to `player`, by `dice`. */
function wantedSquare(board: Board, robot: Point, player: Point, dice: Dice): Point {
  const direction = toward(board, robot, player, dice);
  const ahead = neighbour(robot, direction);
  if (!hasPoint(board.walls, ahead) || dice() >= board.wallSense) return ahead;
  const other = DX[direction] === 0 ? across(player.x - robot.x) : upOrDown(player.y - robot.y);
  return hasPoint(board.walls, neighbour(robot, other)) ? robot : neighbour(robot, other);
}

/** The steps of the robots of `sight` toward `player`, by `dice`. None is onto the player: that is a hit. */
function stridesOf({ board, robots }: Sight, player: Point, dice: Dice): Stride[] {
  const taken = [player, ...robots];
  return robots.map((from) => {
    if (dice() >= board.rules.moveChance) return { from, to: from };
    const to = wantedSquare(board, from, player, dice);
    if (taken.some((other) => distance(other, to) === 0)) return { from, to: from };
    taken.push(to);
    return { from, to };
  });
}

/** The shot, as a list of one or none, that a robot of `sight` fires at `player`, by `dice`. */
function robotFire({ board, robots, robotCount }: Sight, player: Point, dice: Dice): Shot[] {
  const robot = dice() < board.rules.shootChance && robots[Math.floor(dice() * robotCount)];
  if (!robot) return [];
  return [{ x: robot.x, y: robot.y, heading: toward(board, robot, player, dice), hostile: true }];
}

/** Whether `shot`, on its next step, kills the robot on `board` that makes a stride. */
function strikes({ rules }: Board, shot: Shot, { from, to }: Stride): boolean {
  if (shot.hostile && (!rules.friendlyFire || distance(shot, from) === 0)) return false;
  return headsFor(shot, to) || (headsFor(shot, from) && distance(shot, to) === 0);
}

/** Whether the shots `a` and `b` meet on their next step. */
function clash(a: Shot, b: Shot): boolean {
  if (a === b || distance(a, b) > 2) return false;
  return headsFor(a, neighbour(b, b.heading)) || (headsFor(a, b) && headsFor(b, a));
}

/** Those of `shots` on `board` that outlast their next step among `strides`, having taken it. */
function flyOn(board: Board, shots: readonly Shot[], strides: readonly Stride[]): Shot[] {
  return shots
    .filter((shot) => !shots.some((other) => clash(shot, other)))
    .filter((shot) => !strides.some((stride) => strikes(board, shot, stride)))
    .map(({ x, y, heading, hostile }) => ({
      x: x + DX[heading],
      y: y + DY[heading],
      heading,
      hostile,
    }))
    .filter((shot) => onBoard(board.walls, shot) && !hasPoint(board.walls, shot));
}

/** Where the robots on `board` are that outlive their `strides` and `shots`. */
function survivors(board: Board, strides: readonly Stride[], shots: readonly Shot[]): Point[] {
  return strides
    .filter((stride) => !shots.some((shot) => strikes(board, shot, stride)))
    .map(({ to }) => to)
    .filter((robot) => !hasPoint(board.walls, robot));
}

/** Where the Hunter of `sight` is after a turn of chasing `player`, by `dice`. */
function hunterAfter(sight: Sight, player: Point, dice: Dice): Point | undefined {
  const { board, hunter } = sight;
  if (!hunter || !hunterSteps(sight)) return hunter;
  return neighbour(hunter, toward(board, hunter, player, dice));
}

/** One way, by `dice`, that `sight` may look after a turn with `move` in which the player is not hit. */
// oxlint-disable-next-line max-lines-per-function -- one turn, and the picture that it leaves
export function imagine(sight: Sight, move: Move, dice: Dice): Sight {
  const { board } = sight;
  const direction = directionNamed(move);
  const player = neighbour(sight.player, direction);
  const shots = [...shotsAfter(sight, move), ...robotFire(sight, player, dice)];
  const strides = stridesOf(sight, player, dice);
  const robots = survivors(board, strides, shots);
  return {
    board,
    player: onBoard(board.walls, player) ? player : straightAcross(board.walls, player),
    facing: direction === STILL ? sight.facing : direction,
    robots,
    robotCount: sight.robotCount - sight.robots.length + robots.length,
    shots: flyOn(board, shots, strides),
    hunter: hunterAfter(sight, player, dice),
    hunterTurns: sight.hunterTurns + 1,
  };
}
