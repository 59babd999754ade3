// What a server tells the page of the levels that it watches on disk.
import type { LevelFile } from '../kernel/game.ts';
import type { PackTitle } from './pack.ts';
import type { PlayerInfo } from './served-player.ts';

/** The route of the stream of updates, from the page. */
export const LIVE_ROUTE = 'live';

export interface LevelUpdate {
  /** The file or folder that this is about. */
  source: string;
  /** Its levels, unless they have a mistake. */
  campaign?: { game: string; mode: string; levels: LevelFile[]; pack?: PackTitle };
  /** The module that is to play them, if the page is on the server's machine. */
  player?: PlayerInfo;
  /** The mistakes, or else the warnings, a line each. */
  message: string;
}
