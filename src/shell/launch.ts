// Putting a run on the screen: a new one, a saved one or a recording.
import { dailySeed, type LevelFile } from '../kernel/game.ts';
import { keepHistory } from '../kernel/history.ts';
import type { Job } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import type { Recording } from '../kernel/recording.ts';
import { openRecording } from '../kernel/replay.ts';
import { missingLevel, prepareRun, type Plan, type Run } from '../kernel/run.ts';
import { resumeRun } from '../kernel/save.ts';
import { settingsReady } from '../platform/settings.ts';
import type { Arcade, Request } from '../ui/game-view.ts';
import { attempt } from './attempt.ts';
import { LiveSession, type Setup } from './play/live-session.ts';
import { loadStage } from './play/stage.ts';
import { withProgress } from './progress.ts';
import { readSave } from './saves/saves.ts';
import { show, type Screen, type LoadedGame } from './screen.ts';

/** A seed that nobody has chosen. */
function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A mode's shipped levels. Throws an InputError if there is no such mode. */
function levelsOf({ game, levels }: Arcade, mode: string): readonly LevelFile[] {
  if (Object.hasOwn(levels, mode)) return levels[mode];
  const known = Object.keys(levels).join(', ');
  throw new InputError(`${game.title} has no mode "${mode.slice(0, 40)}"; its modes are ${known}`);
}

/** Throws an InputError if the request asks for what is not there. */
export function planFor({ arcade }: LoadedGame, request: Request): Plan {
  const { modes } = arcade.game;
  const { mode = request.levels ? 'custom' : modes[0].id, level: start = 1 } = request;
  const levels = request.levels ?? levelsOf(arcade, mode);
  const daily = modes.some(({ id, daily }) => daily && id === mode);
  const seed = daily ? dailySeed(new Date().toISOString()) : (request.seed ?? randomSeed());
  return { mode, levels, seed, start };
}

/** Sets up the run that `job` makes, and shows it as `setup` says. */
async function present(job: Job<Run>, setup: Omit<Setup, 'run' | 'stage'>): Promise<void> {
  const [stage] = await Promise.all([loadStage(), settingsReady]);
  const run = await withProgress(job);
  if (!run) return;
  if (!run.history) keepHistory(run);
  show({ name: 'blank' });
  show({ name: 'play', session: new LiveSession({ ...setup, run, stage }) });
}

/** Sets a new run up. Throws an InputError if there is no such level. */
function* prepare(loadedGame: LoadedGame, request: Request): Job<Run> {
  const run = yield* prepareRun(loadedGame.view.game, planFor(loadedGame, request));
  const missing = missingLevel(run);
  if (missing) throw new InputError(`In ${run.game.title}, ${missing}`);
  for (const assist of request.assists ?? []) run.assists.add(assist);
  return run;
}

/** Starts a game. Leaving it goes `back`, by default to its menu. */
export function launch(
  loadedGame: LoadedGame,
  request: Request = {},
  back?: Screen,
): Promise<void> {
  /** Starts the same game with a new seed. */
  const restart = (): void => attempt(launch(loadedGame, { ...request, seed: undefined }, back));
  return present(prepare(loadedGame, request), { loadedGame, back, restart, driver: 'player' });
}

/** Goes on with a saved game. */
export async function resume(loadedGame: LoadedGame, id: string): Promise<void> {
  const save = await readSave(id);
  const { mode, levels, start, assists } = save.recording;
  const imported = assists.filter((assist) => assist === 'imported');
  const request = { mode, levels, level: start, assists: imported };
  /** Starts the same game from its beginning. */
  const restart = (): void => attempt(launch(loadedGame, request));
  await present(resumeRun(loadedGame.view.game, save), {
    loadedGame,
    restart,
    driver: 'player',
    saveId: id,
  });
}

/** Plays a recording for the player to watch. */
export function playBack(
  loadedGame: LoadedGame,
  recording: Recording,
  exit: Pick<Setup, 'back' | 'backDialog'>,
): Promise<void> {
  /** Plays it from the start. */
  const restart = (): void => attempt(playBack(loadedGame, recording, exit));
  const setup = { loadedGame, ...exit, restart, driver: 'recording', recording } as const;
  return present(openRecording(loadedGame.view.game, recording), setup);
}
