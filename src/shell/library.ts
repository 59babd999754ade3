// The games that the shell has been given.
import type { Catalogue } from '../kernel/game.ts';
import type { Cabinet } from '../ui/game-view.ts';

export interface Library {
  /** The first is the flagship, which the home screen leads with. */
  cabinets: readonly Cabinet[];
  catalogue: Catalogue;
}

export const library: Library = { cabinets: [], catalogue: {} };
