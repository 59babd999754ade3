// The games that the shell has been given.
import type { Catalogue } from '../kernel/game.ts';
import type { GameEntry } from '../ui/game-view.ts';

export interface GameList {
  /** The first is the flagship, which the home screen leads with. */
  gameEntries: readonly GameEntry[];
  catalogue: Catalogue;
  /** Set on a pack's own web page, which has no home screen, menus, editor or shipped levels. */
  ownPage?: boolean;
}

export const gameList: GameList = { gameEntries: [], catalogue: {} };

/** The id itself, for a save or a pack of a game that this release lacks. */
export function gameTitle(game: string): string {
  return gameList.gameEntries.find(({ id }) => id === game)?.title ?? game;
}
