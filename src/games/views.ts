// The list of every game's view, in the order of the home screen.
import type { Cabinet } from '../ui/game-view.ts';

export const cabinets: readonly Cabinet[] = [];
