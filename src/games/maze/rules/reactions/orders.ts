// The moves that reactions ask for. A reaction only leaves an order, and all are settled together afterwards.
import { STILL } from '../../../../grid/direction.ts';
import { pointOf } from '../../../../grid/square.ts';
import { about, isAlive, type Handle } from '../entities.ts';
import { report } from '../events.ts';
import { mayStep, moveTo, obstacleTo, step } from '../movement.ts';
import { kindOf, moverSortOf, squareAhead, squareOf } from '../queries.ts';
import { MOVERS } from '../trail.ts';
import type { MazeWorld } from '../world.ts';

const EVENTS = { slide: 'slid', carry: 'carried', teleport: 'teleported' } as const;

export interface Order {
  readonly mover: Handle;
  readonly how: keyof typeof EVENTS;
  /** STILL for a teleport. */
  readonly direction: number;
  readonly to: number;
  /** The serial number of the piece that gave it. */
  readonly by: number;
}

/** An order, and its mover's place in the order of trying. */
interface Attempt extends Order {
  readonly rank: number;
}

/** Only a mover's first order of a round counts. */
export function giveOrder(world: MazeWorld, order: Order): void {
  const { orders } = world.turn;
  if (isAlive(world, order.mover) && !orders.has(order.mover.eid))
    orders.set(order.mover.eid, order);
}

/** Orders a mover to go one square. */
export function orderStep(
  world: MazeWorld,
  mover: Handle,
  how: Order['how'],
  direction: number,
  by: number,
): void {
  giveOrder(world, { mover, how, direction, to: squareAhead(world, mover.eid, direction), by });
}

/** Nothing for one that is no mover any more, or for a player who has been hit or is off the board. */
function attemptFor(world: MazeWorld, order: Order): Attempt | undefined {
  const { eid } = order.mover;
  const sort = isAlive(world, order.mover) && moverSortOf(world, eid);
  const square = squareOf(world, eid);
  if (!sort || square === world.board.outside || (sort === 'player' && world.turn.isHit))
    return undefined;
  const onSquare =
    sort === 'pushable' ? MOVERS.length + kindOf(world, eid).rank : MOVERS.indexOf(sort);
  const rank = square * (MOVERS.length + world.legend.kinds.length) + onSquare;
  const { mover, how, direction, to, by } = order;
  return { mover, how, direction, to, by, rank };
}

/** Makes the move, and reports it. */
function move(world: MazeWorld, { mover, how, direction, to, by }: Order): void {
  if (direction === STILL) moveTo(world, mover.eid, pointOf(world, to), how);
  else step(world, mover.eid, direction, how);
  const { id, x, y } = about(world, mover.eid);
  report(world, { type: EVENTS[how], id, x, y, by });
}

/** Those that were stopped, by the square that they want. Only a move off that square can help them. */
type Waiting = Map<number, Attempt[]>;

/** Tries each, by rank. Returns those that were freed after their own try. */
function tryInOrder(world: MazeWorld, untried: Attempt[], waiting: Waiting): Attempt[] {
  const again: Attempt[] = [];
  untried.sort((a, b) => b.rank - a.rank);
  for (let attempt = untried.pop(); attempt; attempt = untried.pop()) {
    const { rank } = attempt;
    for (const freed of tryOnce(world, attempt, waiting)) {
      if (freed.rank < rank) again.push(freed);
      else untried.splice(untried.findLastIndex((other) => other.rank > freed.rank) + 1, 0, freed);
    }
  }
  return again;
}

/** Moves or waits. Returns those that were waiting for the square that it has left. */
function tryOnce(world: MazeWorld, attempt: Attempt, waiting: Waiting): readonly Attempt[] {
  const { mover, to, direction } = attempt;
  if (obstacleTo(world, mover.eid, to, direction)) {
    waiting.set(to, [...(waiting.get(to) ?? []), attempt]);
    return [];
  }
  const from = squareOf(world, mover.eid);
  const freed = waiting.get(from) ?? [];
  waiting.delete(from);
  move(world, attempt);
  return freed;
}

/** Movers try in reading order, again and again until none moves. One that a solid still stops bumps it. */
export function carryOutOrders(world: MazeWorld): void {
  const { orders } = world.turn;
  if (orders.size === 0) return;
  const waiting: Waiting = new Map();
  let untried = [...orders.values()].flatMap((order) => attemptFor(world, order) ?? []);
  orders.clear();
  while (untried.length > 0) untried = tryInOrder(world, untried, waiting);
  for (const { mover, direction } of [...waiting.values()].flat()) {
    if (direction !== STILL) mayStep(world, mover.eid, direction);
  }
}
