// The rest of a baseline's turn: a player who stands and fires, and a few shots, as plain objects.
import { toward, type Aim } from '../../../src/games/maze/rules/aim.ts';
import { placePlayer } from '../../../src/games/maze/rules/placing.ts';
import type { MazeWorld } from '../../../src/games/maze/rules/world.ts';
import { hasPoint } from '../../../src/grid/bit-grid.ts';
import { RIGHT, STILL } from '../../../src/grid/direction.ts';
import { pickSquareWhere } from '../../../src/grid/sample.ts';
import { neighbour, onBoard, pointOf, squareAt, type Point } from '../../../src/grid/square.ts';
import { keyFor, odds, roll } from '../../../src/kernel/random.ts';
import { cameFrom, findEnded, type Kind, type Thing } from './meetings.ts';
import type { Board, Swarm, SwarmMaker } from './swarm.ts';

export interface Match
  extends Board, Pick<MazeWorld, 'seed' | 'levelNumber' | 'level' | 'escapable'> {
  tick: number;
  player: Point;
  shots: Thing[];
  swarm: Swarm;
}

/** A match that starts as `world` does, at tick 0, with its robots in a swarm from `makeSwarm`. */
export function startMatch(world: MazeWorld, makeSwarm: SwarmMaker): Match {
  const { width, height, seed, levelNumber, level, vars } = world;
  const [walls, robots, escapable] = structuredClone([world.walls, world.robots, world.escapable]);
  const board = { width, height, walls, robots };
  const start = { tick: 0, player: vars.entrance, shots: [], swarm: makeSwarm(board) };
  return { ...board, escapable, seed, levelNumber, level, ...start };
}

/** A thing of `kind` on `point`, going in `direction`. */
function thingAt({ x, y }: Point, kind: Kind, direction: number): Thing {
  return { kind, x, y, direction };
}

/** This turn's aim at the player of `match`, with the coin for `purpose`. */
function aimOf(match: Match, purpose: string): Aim {
  const { x, y } = match.player;
  return { x, y, coinKey: keyFor(match, purpose), horizontalChance: 0.5 };
}

/** Lets the player of `match` fire and, by chance, one robot. */
function fireShots(match: Match): void {
  match.shots.push(thingAt(match.player, 'playerShot', RIGHT));
  if (roll(keyFor(match, 'shoot')) >= match.level.rules.shootChance) return;
  const barred = squareAt(match, match.player);
  const square = pickSquareWhere(match.robots, keyFor(match, 'shooter'), (at) => at !== barred);
  if (square < 0) return;
  const from = pointOf(match, square);
  match.shots.push(thingAt(from, 'robotShot', toward(aimOf(match, 'shot-coin'), from.x, from.y)));
}

/** The robots of `match` on the paths of `things`, each with its handle. */
function robotsNear(match: Match, things: Thing[]): Map<Thing, unknown> {
  const touched = things
    .flatMap((thing) => [thing, cameFrom(thing)])
    .filter((point) => hasPoint(match.robots, point));
  const squares = new Set(touched.map((point) => squareAt(match, point)));
  const entries = [...squares].map((square) => {
    const point = pointOf(match, square);
    const { robot, direction } = match.swarm.find(
      point,
      (match.level.robots! * point.y) / match.height,
    );
    return [thingAt(point, 'robot', direction), robot] as const;
  });
  return new Map(entries);
}

/** Settles the meetings in `match`, where `crashed` robots are on walls. Returns whether the player was hit. */
function collide(match: Match, crashed: unknown[]): boolean {
  const player = thingAt(match.player, 'player', STILL);
  const near = robotsNear(match, [player, ...match.shots]);
  const ended = findEnded([player, ...match.shots, ...near.keys()], match.walls);
  const shot = [...near].filter(([thing]) => ended.has(thing) && !hasPoint(match.walls, thing));
  match.swarm.kill([...crashed, ...shot.map(([, robot]) => robot)]);
  match.shots = match.shots.filter((thing) => !ended.has(thing) && onBoard(match, thing));
  return ended.has(player);
}

/** Plays one turn of `match`. */
export function playTurn(match: Match): void {
  match.tick++;
  fireShots(match);
  const limit = odds(match.level.rules.moveChance);
  const crashed = match.swarm.move({
    limit,
    key: keyFor(match, 'move'),
    aim: aimOf(match, 'step-coin'),
  });
  for (const shot of match.shots) Object.assign(shot, neighbour(shot, shot.direction));
  if (!collide(match, crashed)) return;
  match.shots = [];
  match.player =
    placePlayer(match.escapable, match.robots, keyFor(match, 'reappear')) ?? match.player;
}
