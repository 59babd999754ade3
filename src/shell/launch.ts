// Putting a run on the screen: a new one, a saved one or a recording.
import { isDaily, openDays } from '../formats/leaderboard.ts';
import type { LevelFile } from '../kernel/game.ts';
import { keepHistory } from '../kernel/history.ts';
import type { Job } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import type { Recording } from '../kernel/recording.ts';
import { openRecording } from '../kernel/replay.ts';
import { missingLevel, prepareRun, type Plan, type Run } from '../kernel/run.ts';
import { resumeRun } from '../kernel/save.ts';
import { settingsReady } from '../platform/settings.ts';
import type { Shell, GameRequest } from '../ui/game-view.ts';
import { reportErrors } from './errors.ts';
import { Session, type Setup } from './play/session.ts';
import { loadStage } from './play/stage.ts';
import { withProgress } from './progress.ts';
import { readSave } from './saves/saves.ts';
import { show, type Screen } from './screen.ts';

/** A mode's shipped levels. Throws an InputError if there is no such mode. */
function levelsOf({ game, levels }: Shell, mode: string): readonly LevelFile[] {
  if (Object.hasOwn(levels, mode)) return levels[mode];
  const known = Object.keys(levels).join(', ');
  throw new InputError(`${game.title} has no mode "${mode.slice(0, 40)}"; its modes are ${known}`);
}

/** Throws an InputError if the request asks for what is not there. */
export function planFor(shell: Shell, request: GameRequest): Plan {
  const { mode = request.levels ? 'custom' : shell.game.modes[0].id, level: start = 1 } = request;
  const levels = request.levels ?? levelsOf(shell, mode);
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  const seed = isDaily(shell.game, mode) ? openDays()[0] : (request.seed ?? random);
  return { mode, levels, seed, start };
}

/** Shows progress while the run is set up. If that is cancelled, the screen stays as it was. */
async function showRun(job: Job<Run>, setup: Omit<Setup, 'run' | 'stage'>): Promise<void> {
  const [stage] = await Promise.all([loadStage(), settingsReady]);
  const run = await withProgress(job);
  if (!run) return;
  if (!run.history) keepHistory(run);
  show({ name: 'blank' });
  show({ name: 'play', session: new Session({ ...setup, run, stage }) });
}

/** Sets a new run up. Throws an InputError if there is no such level. */
function* prepare(shell: Shell, request: GameRequest): Job<Run> {
  const run = yield* prepareRun(shell.game, planFor(shell, request));
  const missing = missingLevel(run);
  if (missing) throw new InputError(`In ${run.game.title}, ${missing}`);
  for (const assist of request.assists ?? []) run.assists.add(assist);
  return run;
}

/** Starts a game. Leaving it goes `back`, by default to its menu. */
export function launch(shell: Shell, request: GameRequest = {}, back?: Screen): Promise<void> {
  /** Starts the same game with a new seed. */
  const restart = (): void => reportErrors(launch(shell, { ...request, seed: undefined }, back));
  return showRun(prepare(shell, request), { shell, back, restart, driver: 'player' });
}

/** Goes on with a saved game. */
export async function resume(shell: Shell, id: string): Promise<void> {
  const save = await readSave(id);
  const { mode, levels, start, assists } = save.recording;
  const imported = assists.filter((assist) => assist === 'imported');
  const request = { mode, levels, level: start, assists: imported };
  /** Starts the same game from its beginning. */
  const restart = (): void => reportErrors(launch(shell, request));
  await showRun(resumeRun(shell.game, save), { shell, restart, driver: 'player', saveId: id });
}

/** Plays a recording for the player to watch. */
export function playBack(
  shell: Shell,
  recording: Recording,
  exit: Pick<Setup, 'back' | 'backDialog'>,
): Promise<void> {
  /** Plays it from the start. */
  const restart = (): void => reportErrors(playBack(shell, recording, exit));
  const setup = { shell, ...exit, restart, driver: 'recording', recording } as const;
  return showRun(openRecording(shell.game, recording), setup);
}
