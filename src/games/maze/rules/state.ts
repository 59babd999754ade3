// The maze as JSON and as text.
import { toRows } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { bySerial } from '../../../kernel/entities.ts';
import { summaryLine } from '../../../kernel/summary.ts';
import { BIT, OWNERS } from './components.ts';
import { about } from './entities.ts';
import { kindsOf, type Kind } from './pieces/kinds.ts';
import { ammoOf, livesOf, roomOf } from './progress.ts';
import { has, piecesOf, playerOf, robotsOf, shotsOf } from './queries.ts';
import { hunterOf } from './systems/hunter.ts';
import type { MazeWorld } from './world.ts';

export type PieceState = Point & { id: number; letter: string; hp?: number; open?: boolean };

export type MazeState = {
  lives: number;
  player: Point & { facing: string };
  /** Each has a `letter` and `hp` in a level with pieces. */
  robots: (Point & { id: number; letter?: string; hp?: number })[];
  shots: (Point & { dir: string; owner: string })[];
  /** Only in a level with pieces: those that are not robots. */
  pieces?: PieceState[];
  /** Only in a level that limits the shots. */
  ammo?: number;
  /** Only in a level that has the Hunter. */
  hunter?: Point | null;
  /** Only in an endless game. */
  room?: readonly number[];
  /** Only at tick 0. */
  map?: string[];
};

/** The largest board that is drawn as text. */
const MOST_DRAWN = { width: 160, height: 100 };
const SHOT_LETTERS = [' ', 'v', '>', '<', '^'];

/** The kind of a robot or a piece. */
export function kindOf(world: MazeWorld, eid: number): Kind {
  return kindsOf(world.level)[has(world, eid, BIT.Piece) ? world.components.Piece.letter[eid] : 0];
}

/** The pieces that are not robots, by id. */
function otherPieces(world: MazeWorld): number[] {
  const pieces = world.pieces ? piecesOf(world) : [];
  return bySerial(
    world,
    pieces.filter((piece) => !has(world, piece, BIT.Robot)),
  );
}

/** A robot or a piece as the state shows it, in a level with pieces. */
function pieceState(world: MazeWorld, eid: number): PieceState {
  const { Health, Gate } = world.components;
  const { id, x, y } = about(world, eid);
  const state: PieceState = { id, x, y, letter: kindOf(world, eid).letter };
  if (has(world, eid, BIT.Health)) state.hp = Health.hp[eid];
  if (has(world, eid, BIT.Gate)) state.open = Gate.open[eid] === 1;
  return state;
}

/** Adds the fields that only some levels or ticks have. Spreading them would cost half a turn. */
function addOccasionalFields(state: MazeState, world: MazeWorld): void {
  const { level, tick, walls } = world;
  const hunter = hunterOf(world);
  if (level.pieces) state.pieces = otherPieces(world).map((piece) => pieceState(world, piece));
  if (level.rules.ammo !== undefined) state.ammo = ammoOf(world);
  if (level.rules.hunterAfter > 0) state.hunter = hunter ? positionOf(world, hunter) : null;
  if (level.endless) state.room = [...roomOf(world)!];
  if (tick === 0) state.map = toRows(walls, '#', '.');
}

/** Names the shot's heading and owner. */
function shotState(world: MazeWorld, shot: number): MazeState['shots'][number] {
  const { heading, owner } = world.components.Shot;
  const { x, y } = positionOf(world, shot);
  return { x, y, dir: DIRECTION_NAMES[heading[shot]], owner: OWNERS[owner[shot]] };
}

/** The robots as the state lists them, by id. */
function robotsInOrder(world: MazeWorld): MazeState['robots'] {
  const stateOf = world.pieces ? pieceState : about;
  return bySerial(world, robotsOf(world)).map((robot) => stateOf(world, robot));
}

/** The fields that the maze adds to the state. */
export function mazeState(world: MazeWorld): MazeState {
  const { Player } = world.components;
  const eid = playerOf(world);
  const { x, y } = positionOf(world, eid);
  const player = { x, y, facing: DIRECTION_NAMES[Player.facing[eid]] };
  const shots = bySerial(world, shotsOf(world)).map((shot) => shotState(world, shot));
  const state = { lives: livesOf(world), player, robots: robotsInOrder(world), shots };
  addOccasionalFields(state, world);
  return state;
}

/** What is drawn over the floor, and as which letter, lowest first. A shot is an arrow, and the Hunter an H. */
function figuresOf(world: MazeWorld): [eid: number, letter: string][] {
  const { heading } = world.components.Shot;
  const pieces = otherPieces(world);
  /** Whether a piece can come to lie on another. */
  const isPushable = (piece: number): boolean => has(world, piece, BIT.Pushable);
  const hunter = hunterOf(world);
  const figures = new Map<number, string>();
  pieces.sort((a, b) => Number(isPushable(a)) - Number(isPushable(b)));
  for (const piece of pieces) figures.set(piece, kindOf(world, piece).letter);
  for (const shot of bySerial(world, shotsOf(world)))
    figures.set(shot, SHOT_LETTERS[heading[shot]]);
  for (const robot of robotsOf(world)) figures.set(robot, kindOf(world, robot).letter);
  if (hunter !== undefined) figures.set(hunter, 'H');
  return [...figures.set(playerOf(world), 'P')];
}

/** The board, a row a line. */
function drawBoard(world: MazeWorld): string[] {
  const squares = toRows(world.walls, '#', '.').map((row) => row.split(''));
  for (const [eid, letter] of figuresOf(world)) {
    const point = positionOf(world, eid);
    if (onBoard(world, point)) squares[point.y][point.x] = letter;
  }
  return squares.map((row) => row.join(''));
}

/** The board, unless it is large, and a summary. */
export function drawMaze(world: MazeWorld): string[] {
  const ammo = ammoOf(world);
  const summary = summaryLine(world, 'turn', {
    lives: livesOf(world),
    robots: robotsOf(world).length,
    ...(ammo !== undefined && { ammo }),
  });
  const fits = world.width <= MOST_DRAWN.width && world.height <= MOST_DRAWN.height;
  return fits ? [...drawBoard(world), summary] : [summary];
}
