// What the page and `voltmaze play --player` say to each other.
import type { Recording } from '../kernel/recording.ts';
import type { Action } from '../kernel/run.ts';

/** A square that a player module has marked. It is placed as the state places things. */
export interface Mark {
  x: number;
  y: number;
  /** Any CSS colour. */
  color?: string;
  text: string;
}

/** The route that takes a `MoveQuestion`, from the page. */
export const PLAYER_ROUTE = 'player';

/** The status that asks the page for its whole game, since the server no longer has it. */
export const GAME_UNKNOWN = 409;

/** The module, as the page is told of it. Its code never leaves the server. */
export interface PlayerInfo {
  name: string;
  /** Changes each time that the file is saved. */
  version: number;
}

/** How a game stands: whole, or as what it has done since the last question. */
export type GameUpdate = { recording: Recording } | { actions: Action[] };

/** Each page has its own game, and its own instance of the module. */
export type MoveQuestion = GameUpdate & { page: string };

export interface MoveAnswer {
  move: string;
  marks: Mark[];
}
