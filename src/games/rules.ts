// The list of every game's rules, for the command, the server and the readers of level files.
import type { Catalogue } from '../kernel/game.ts';

export const catalogue: Catalogue = {
  maze: async () => (await import('./maze/rules/game.ts')).maze,
  duel: async () => (await import('./duel/rules/game.ts')).duel,
  shooter: async () => (await import('./shooter/rules/game.ts')).shooter,
  snake: async () => (await import('./snake/rules/game.ts')).snake,
  treasure: async () => (await import('./treasure/rules/game.ts')).treasure,
};
