// What outlasts one game: the best score on each board, and the rounds won in dual play.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import type { Play } from '../../../ui/game-view.ts';
import { boards } from '../rules/game.ts';
import type { SnakeWorld } from '../rules/world.ts';

const bests = storedValue('snake-best', z.record(z.string(), z.number()), {});

/** The worlds that ended on a new best. */
export const newBests = new WeakSet<SnakeWorld>();

/** The rounds that each player has won since the main menu. */
export const rounds = signal([0, 0]);

/** Nothing for a mode that is not one of the boards. */
export function bestIn(mode: string): number | undefined {
  return boards.some(({ id }) => id === mode) ? (bests.value[mode] ?? 0) : undefined;
}

/** Counts a dual round, and stores a new best unless the run had help. */
export function recordResult({ run, driver }: Play<SnakeWorld>): void {
  const { world, plan, assists, log } = run;
  if (driver !== 'player') return;
  rounds.value = rounds.peek().map((won, i) => won + Number(world.vars.winner === i + 1));
  const fair = assists.size === 0 && log.every((action) => typeof action === 'string');
  if (!fair || world.score <= (bestIn(plan.mode) ?? Infinity)) return;
  newBests.add(world);
  void bests.set({ ...bests.value, [plan.mode]: world.score });
}
