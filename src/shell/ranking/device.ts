// The ranking on this device: each finished run's name and standing, and its recording to watch.
import * as z from 'zod';
import { dailySeed, type Game, type LevelFile } from '../../kernel/game.ts';
import { mixText } from '../../kernel/random.ts';
import { record, recordingSchema } from '../../kernel/recording.ts';
import type { Run } from '../../kernel/run.ts';
import { compareStandings } from '../../kernel/state.ts';
import { shelf, write } from '../../platform/storage/shelf.ts';

const scoreSchema = z.object({
  game: z.string(),
  mode: z.string(),
  /** Scores are ranked against those of the same edition: see `editionOf`. */
  edition: z.string(),
  /** Empty until the player gives one. */
  name: z.string(),
  standing: z.array(z.number()).min(1),
  madeAt: z.number(),
});

export type Score = z.infer<typeof scoreSchema> & { id: string };

/** Each edition keeps this many of its best. */
const MOST_KEPT = 100;

const scores = shelf('scores', scoreSchema);
export const recordings = shelf('score-recordings', recordingSchema);

/** What sets one ranking of `mode` in `game` apart: the rules, the `levels` and a daily mode's `seed`. */
export function editionOf(
  game: Game,
  { mode, levels, seed }: { mode: string; levels: readonly LevelFile[]; seed?: number },
): string {
  const daily = game.modes.find(({ id }) => id === mode)?.daily;
  const day = daily ? (seed ?? dailySeed(new Date().toISOString())) : 0;
  return [game.rulesVersion, mixText(JSON.stringify(levels)) >>> 0, day].join('-');
}

/** The scores in `mode` of `game`, of every edition, best first. Of two equals the earlier leads. */
export async function scoresIn(game: string, mode: string): Promise<Score[]> {
  return [...(await scores.all())]
    .map(([id, score]) => ({ ...score, id }))
    .filter((score) => score.game === game && score.mode === mode)
    .sort((a, b) => compareStandings(a.standing, b.standing) || a.madeAt - b.madeAt);
}

/** The scores that `score` is ranked among, best first. */
export async function rivalsOf({ game, mode, edition }: Score): Promise<Score[]> {
  return (await scoresIn(game, mode)).filter((score) => score.edition === edition);
}

/** The score of the finished `run` by `name`. The same run always has the same id. */
export function scoreOf(run: Run, name: string): Score {
  const { game, plan, world, ticks } = run;
  const id = [game.id, plan.mode, plan.seed, plan.start, ticks, record(run).hash].join('-');
  const board = { game: game.id, mode: plan.mode, edition: editionOf(game, plan) };
  return { ...board, id, name, standing: game.standing!(world, ticks), madeAt: Date.now() };
}

/** Keeps `score`, made in `run`, unless it is kept already. It pushes out the last of a full ranking. */
export async function keepScore(score: Score, run: Run): Promise<void> {
  const { id, ...stored } = score;
  const changes = [scores.change(id, stored), recordings.change(id, record(run))];
  if (await scores.get(id)) return;
  await write(changes);
  const last = (await rivalsOf(score)).slice(MOST_KEPT).at(-1);
  if (last) await write([scores.change(last.id), recordings.change(last.id)]);
}

/** Puts `name` to the score `id`, if that is kept. */
export async function nameScore(id: string, name: string): Promise<void> {
  const score = await scores.get(id);
  if (score) await scores.put(id, { ...score, name });
}
