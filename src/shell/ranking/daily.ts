// The Daily on this device: each day's first finished run, which makes later ones practice, and the streak.
import * as z from 'zod/mini';
import { isDaily, seedDaysAgo } from '../../formats/leaderboard.ts';
import type { Game } from '../../kernel/game.ts';
import { formatCount } from '../../kernel/limits.ts';
import type { Plan } from '../../kernel/run.ts';
import { storedValue } from '../../platform/storage/stored-value.ts';
import type { Shell } from '../../ui/game-view.ts';
import type { Session } from '../play/session.ts';
import { rankingKeyOf } from './device.ts';

const firstRunSchema = z.object({
  game: z.string(),
  mode: z.string(),
  /** See `rankingKeyOf`. A day on which the rules or the levels change has a first run for each. */
  edition: z.string(),
  /** The seed, as in 20260131. */
  day: z.int(),
  score: z.number(),
  /** The game's text to copy. */
  result: z.string(),
  madeAt: z.number(),
});

/** Its id is the `saveId` of the session that finished it. */
export type FirstRun = z.infer<typeof firstRunSchema> & { id: string };

const firstRuns = storedValue('dailies', z.record(z.string(), firstRunSchema), {});

/** Those of one mode, earliest first. An import may have brought a second one of the same day. */
function firstRunsIn(game: Game, mode: string): FirstRun[] {
  return Object.entries(firstRuns.value)
    .map(([id, run]) => ({ ...run, id }))
    .filter((run) => run.game === game.id && run.mode === mode)
    .sort((a, b) => a.madeAt - b.madeAt);
}

/** The first run of this Daily that was finished. Nothing if none was, or if the plan is no Daily. */
function firstRunOf(game: Game, plan: Omit<Plan, 'start'>): FirstRun | undefined {
  const runs = firstRunsIn(game, plan.mode).filter(({ day }) => day === plan.seed);
  return runs.find(({ edition }) => edition === rankingKeyOf(game, plan));
}

/** Nothing until today's Daily has been finished, and for any other mode. */
export function todaysRun({ game, levels }: Shell, mode: string): FirstRun | undefined {
  return firstRunOf(game, { mode, levels: levels[mode], seed: seedDaysAgo(0) });
}

/** Whether it is a Daily of which another run was finished first. */
export function isPractice({ run, saveId }: Session): boolean {
  const first = firstRunOf(run.game, run.plan);
  return first !== undefined && first.id !== saveId;
}

/** Remembers a finished run if it is its Daily's first. One that used help counts too: its player has seen the rooms. */
export function noteFinished(session: Session): void {
  const { game, plan, world } = session.run;
  if (!isDaily(game, plan.mode) || firstRunOf(game, plan)) return;
  const ranking = { game: game.id, mode: plan.mode, edition: rankingKeyOf(game, plan) };
  const result = session.view.ending(session).share ?? '';
  const first = { ...ranking, day: plan.seed, score: world.score, result, madeAt: Date.now() };
  void firstRuns.set({ ...firstRuns.value, [session.saveId]: first });
}

/** How many days in a row have a finished run. Today's may be still to come. */
export function streakIn(game: Game, mode: string): number {
  const days = new Set(firstRunsIn(game, mode).map(({ day }) => day));
  const start = days.has(seedDaysAgo(0)) ? 0 : 1;
  let streak = 0;
  while (days.has(seedDaysAgo(start + streak))) streak++;
  return streak;
}

/** A result to copy, with a streak of two days or more beneath it. */
export function withStreak(result: string, streak: number): string {
  return streak > 1 ? `${result}\n🔥 ${formatCount(streak, 'day')} in a row` : result;
}
