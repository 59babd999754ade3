// What a room of Descent knows of its run, and the moves that choose an upgrade and an exit.
import type { Cause } from '../events.ts';
import type { UpgradeName } from '../upgrades/list.ts';
import type { MazeWorld } from '../world.ts';
import type { Prize, Route, Sector } from './schema.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];
/** How many upgrades are offered after a room. */
export const OFFERED = 3;

/** A room's place in its run. */
export interface Place {
  /** From 1 over the whole run, and from 0 within the sector. */
  depth: number;
  index: number;
  /** The exit that led to it, and what that promised. */
  side: Side;
  route: Route;
}

/** What lies behind an exit. Behind a boss is another sector, whose rooms and robots are not known. */
export interface Exit extends Route {
  side: Side;
  name?: string;
  /** The letter of each robot there. */
  robots?: string[];
}

/** An upgrade that is offered, and the one that the player would give up for it. */
export interface Card {
  upgrade: UpgradeName;
  replaces?: UpgradeName;
}

/** A card that replaces an upgrade with itself lets a full player keep everything. */
export function isNoTrade({ upgrade, replaces }: Card): boolean {
  return upgrade === replaces;
}

/** What a drawn room has beyond a plain level. */
export interface DrawnRoom extends Place {
  sector: string;
  theme: Sector['theme'];
  /** How many rooms the sector has. The last is its boss's. */
  rooms: number;
  threat: number;
  /** Both are empty in the last room of a run. */
  offer: Card[];
  exits: Exit[];
}

/** A lost life. */
export interface Hit {
  turn: number;
  cause: Cause;
}

/** What clearing a room has earned. */
export interface Payout {
  room: number;
  unhurt: number;
  speed: number;
  prize: number;
  lives: number;
}

/** What has happened in a room, in its `vars`. */
export interface RoomVars {
  hits?: Hit[];
  /** Set once the room is clear, and its choice is open. */
  payout?: Payout;
  choice?: Choice;
}

/** A room that has been left, for the end screen. */
export interface Visit {
  name: string;
  theme: Sector['theme'];
  isBoss: boolean;
  prize: Prize;
  hits: Hit[];
}

/** What a room hands on to the next. */
export interface RunCarry extends Place {
  upgrades: UpgradeName[];
  visits: Visit[];
}

/** An upgrade, by its place in the offer from 0, and an exit. */
export interface Choice {
  card: number;
  side: Side;
}

/** The move that makes a choice, such as `take-2-left`. */
export function moveFor({ card, side }: Choice): string {
  return `take-${card + 1}-${side}`;
}

/** Each choice, by its move. */
export const CHOICES: ReadonlyMap<string, Choice> = new Map(
  Array.from({ length: OFFERED }, (_, card) => SIDES.map((side) => ({ card, side })))
    .flat()
    .map((choice) => [moveFor(choice), choice]),
);

/** Whether the room is clear, so that only a choice does anything. */
export function isChoosing({ vars }: MazeWorld): boolean {
  return vars.descent?.payout !== undefined;
}

/** Whether it is the last room of its sector. */
export function isBossRoom({ index, rooms }: DrawnRoom): boolean {
  return index === rooms - 1;
}
