// The system that shows the square just stepped on, with its clue.
import { has } from '../../../../grid/bit-grid.ts';
import { DX, DY, opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, pointOf, squareAt, type Point } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { attach, spawn } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { letterAt } from '../board.ts';
import { currentPlayer } from '../players.ts';
import { eightNeighbours } from '../bot/sight.ts';
import { LETTERS, type Bounds, type TreasureWorld } from '../world.ts';

/** Cuts off all that lies behind a point, for one who looks in that direction. */
function narrow(area: Bounds, edge: Point, direction: number): void {
  if (DX[direction] > 0) area.left = Math.max(area.left, edge.x);
  if (DX[direction] < 0) area.right = Math.min(area.right, edge.x);
  if (DY[direction] > 0) area.top = Math.max(area.top, edge.y);
  if (DY[direction] < 0) area.bottom = Math.min(area.bottom, edge.y);
}

/** Replaces the square's last clue, and narrows where the treasure can be. */
function addClue(world: TreasureWorld, eid: number, point: Point, step: number): void {
  const { boardInfo, hidden, vars } = world;
  const from = neighbour(point, opposite(step));
  const treasure = pointOf(boardInfo, hidden.treasure);
  const nearer = distance(point, treasure) < distance(from, treasure);
  const mines = eightNeighbours(boardInfo, point).filter((square) =>
    has(hidden.mines, square),
  ).length;
  attach(world, eid, { Clue: { mines, step, nearer: Number(nearer) } });
  if (nearer) narrow(vars.area, point, step);
  else if (step !== STILL) narrow(vars.area, from, opposite(step));
}

/** `step` is the direction that led there. A square that was seen before keeps its entity. */
export function uncover(world: TreasureWorld, point: Point, step: number): void {
  const holds = LETTERS.indexOf(letterAt(world.hidden, squareAt(world.boardInfo, point)));
  const { Seen, Position } = world.components;
  const known = [...query(world, [Seen])]
    .filter((eid) => Position.x[eid] === point.x && Position.y[eid] === point.y)
    .sort((a, b) => world.serial[a] - world.serial[b]);
  const eid = known.at(0) ?? spawn(world, { Position: point, Seen: { holds } });
  if (world.level.rules.clues) addClue(world, eid, point, step);
}

export const reveal: System<TreasureWorld> = {
  name: 'reveal',
  summary: 'The square stepped on is shown, with its clue if the level gives clues.',
  run(world) {
    const { result, step } = world.vars;
    if (result === 'moved') uncover(world, positionOf(world, currentPlayer(world)), step);
  },
};
