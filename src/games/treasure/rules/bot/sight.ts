// What a player sees of a game of Treasure Finder: all that the bot and the screen may use.
import { positionOf } from '../../../../grid/position.ts';
import { onBoard, pointOf, squareAt, type Point, type Size } from '../../../../grid/square.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import type { BoardInfo } from '../schema.ts';
import { currentPlayer } from '../players.ts';
import { LETTERS, type Bounds, type TreasureWorld } from '../world.ts';

export interface SeenSquare extends Point {
  letter: string;
  clue?: { mines: number; step: number; nearer: boolean };
}

export interface Sight {
  readonly boardInfo: BoardInfo;
  /** The square of the player whose turn it is. */
  readonly here: number;
  /** The squares stepped on, in the order that they were found. */
  readonly seen: ReadonlyMap<number, SeenSquare>;
  readonly area: Bounds;
}

/** Fewer at the edge of the board. */
export function eightNeighbours(size: Size, { x, y }: Point): number[] {
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    .filter((point) => onBoard(size, point) && (point.x !== x || point.y !== y))
    .map((point) => squareAt(size, point));
}

/** Only a level with clues gives a square one. */
function describe(world: TreasureWorld, eid: number): SeenSquare {
  const { Seen, Clue } = world.components;
  const square = { ...positionOf(world, eid), letter: LETTERS[Seen.holds[eid]] };
  const clue = { mines: Clue.mines[eid], step: Clue.step[eid], nearer: Clue.nearer[eid] === 1 };
  return hasComponent(world, eid, Clue) ? { ...square, clue } : square;
}

/** Nothing of the hidden board is in it. */
export function see(world: TreasureWorld): Sight {
  const { boardInfo } = world;
  const eids = bySerial(world, query(world, [world.components.Seen]));
  const squares = eids.map((eid) => describe(world, eid));
  const seen = new Map(squares.map((square) => [squareAt(boardInfo, square), square]));
  const here = squareAt(boardInfo, positionOf(world, currentPlayer(world)));
  return { boardInfo, here, seen, area: { ...world.vars.area } };
}

/** It must be unseen, and within the area that the clues leave. */
export function mayHoldTreasure({ boardInfo, seen, area }: Sight, square: number): boolean {
  const { x, y } = pointOf(boardInfo, square);
  const inArea = x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
  return inArea && !seen.has(square);
}
