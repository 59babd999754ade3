// What lasts for one turn, and what happens before and after the systems, whichever of them are off.
import type { Point } from '../../../grid/square.ts';
import { removeShotsOffBoard } from './entities.ts';
import type { Actor, Trigger } from './reactions/triggers.ts';
import type { Order } from './reactions/orders.ts';
import { clearTrail } from './trail.ts';
import type { Impact } from './upgrades/upgrade.ts';
import type { MazeWorld } from './world.ts';

export const MOVES = ['up', 'down', 'left', 'right', 'fire', 'wait'] as const;
export type Move = (typeof MOVES)[number];

/** None of it outlasts the turn, so none of it is saved. */
export interface Turn {
  /** The player has been hit. */
  isHit: boolean;
  /** A reaction has won the level. */
  isWon: boolean;
  /** What was destroyed and has yet to explode: its serial number and its square. */
  readonly exploding: (Point & { id: number })[];
  /** The shots that a mirror has turned. They meet nothing more. */
  readonly turned: Set<number>;
  /** Where the player's shots have struck, in a level with upgrades. */
  readonly impacts: Impact[];
  /** How many rounds of reactions have begun, and how many pieces have reacted in them. */
  round: number;
  reacted: number;
  /** What has happened since the last round began, apart from moves, which are in the trail. */
  readonly triggers: Trigger[];
  /** The pieces that will react in the next round. */
  actors: readonly Actor[];
  /** The moves that this round's reactions have asked for, by entity. */
  readonly orders: Map<number, Order>;
}

const NOBODY: readonly Actor[] = [];

/** A turn in which nothing has happened. */
export function createTurn(): Turn {
  const lists = {
    exploding: [],
    impacts: [],
    turned: new Set<number>(),
    triggers: [],
    actors: NOBODY,
    orders: new Map(),
  };
  return { isHit: false, isWon: false, round: 0, reacted: 0, ...lists };
}

/** Clears what lasts for one turn only. It makes no garbage, since a search plays millions of turns. */
export function beginTick(world: MazeWorld): void {
  const { turn } = world;
  turn.isHit = turn.isWon = false;
  turn.round = turn.reacted = 0;
  turn.actors = NOBODY;
  if (turn.exploding.length > 0) turn.exploding.length = 0;
  if (turn.impacts.length > 0) turn.impacts.length = 0;
  if (turn.triggers.length > 0) turn.triggers.length = 0;
  if (turn.turned.size > 0) turn.turned.clear();
  clearTrail(world);
}

/** Shots that leave the board go even while collision is off. */
export function endTick(world: MazeWorld): void {
  removeShotsOffBoard(world);
}
