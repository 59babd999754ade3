// The ranking on this device: each finished run's name and standing, and its recording to watch.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { isDaily } from '../../formats/leaderboard.ts';
import { rankedAs, storedChecksum } from '../../formats/redrawn-levels.ts';
import type { Game } from '../../kernel/game.ts';
import { record, recordingSchema } from '../../kernel/recording.ts';
import type { Plan, Run } from '../../kernel/run.ts';
import { compareStandings } from '../../kernel/state.ts';
import { settings } from '../../platform/settings.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore, write } from '../../platform/storage/store.ts';

const scoreSchema = z.object({
  game: z.string(),
  mode: z.string(),
  /** Scores are ranked against those of the same edition: see `rankingKeyOf`. */
  edition: z.string(),
  /** Empty until the player gives one. */
  name: z.string(),
  standing: z.array(z.number()).check(z.minLength(1)),
  madeAt: z.number(),
  /** Whether the server is known to have it. */
  sent: z.optional(z.boolean()),
});

export type Score = z.infer<typeof scoreSchema> & { id: string };

/** Each edition keeps this many of its best. */
const MOST_KEPT = 100;

const scores = openStore('scores', scoreSchema);
export const recordings = openStore('score-recordings', recordingSchema);

/** Goes up when a score is added or changed. */
export const scoresRevision = signal(0);

/** What sets one ranking of a mode apart: the rules, the levels and a Daily's seed. */
export function rankingKeyOf(game: Game, { mode, levels, seed }: Omit<Plan, 'start'>): string {
  const day = isDaily(game, mode) ? seed : 0;
  const ranked = rankedAs(game, levels);
  return [ranked.rulesVersion, storedChecksum(ranked.levels), day].join('-');
}

/** A mode's scores, of every edition, best first. Of two equals the earlier leads. */
export async function scoresIn(game: string, mode: string): Promise<Score[]> {
  return [...(await scores.all())]
    .map(([id, score]) => ({ ...score, id }))
    .filter((score) => score.game === game && score.mode === mode)
    .sort((a, b) => compareStandings(a.standing, b.standing) || a.madeAt - b.madeAt);
}

/** Those of the same rules, levels and day, best first. */
export async function scoresRankedWith({ game, mode, edition }: Score): Promise<Score[]> {
  return (await scoresIn(game, mode)).filter((score) => score.edition === edition);
}

/** The score of a finished run, under the player's name. The same run always has the same id. */
export function scoreOf(run: Run): Score {
  const { name } = settings.peek();
  const { game, plan, world, ticks } = run;
  const id = [game.id, plan.mode, plan.seed, plan.start, ticks, record(run).hash].join('-');
  const ranking = { game: game.id, mode: plan.mode, edition: rankingKeyOf(game, plan) };
  return { ...ranking, id, name, standing: game.standing!(world, ticks), madeAt: Date.now() };
}

/**
 * Stores a score unless it is there already, in one transaction with any `removals`, and says whether
 * that worked. It pushes out the last of a full ranking.
 */
export async function keepScore(score: Score, run: Run, removals: Entry[] = []): Promise<boolean> {
  const { id, ...fields } = score;
  const records = [recordings.change(id, record(run)), scores.change(id, fields)];
  requestPersistence();
  const stored = await write([
    ...records.map(([key, value]): Entry => [key, value, true]),
    ...removals,
  ]);
  const last = (await scoresRankedWith(score)).slice(MOST_KEPT).at(-1);
  if (last) await write([scores.change(last.id), recordings.change(last.id)]);
  scoresRevision.value++;
  return stored;
}

/** Does nothing to a score that has been pushed out of its ranking. */
export async function updateScore(
  id: string,
  fields: Partial<Pick<Score, 'name' | 'sent'>>,
): Promise<void> {
  const score = await scores.get(id);
  if (score) await scores.put(id, { ...score, ...fields });
  scoresRevision.value++;
}
