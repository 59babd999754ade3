// Putting a run on the screen: a new one, a saved one or a recording.
import { isDaily, openDays } from '../formats/leaderboard.ts';
import type { LevelFile } from '../kernel/game.ts';
import { keepHistory } from '../kernel/history.ts';
import type { Job } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import type { Recording } from '../kernel/recording.ts';
import { openRecording } from '../kernel/replay.ts';
import { missingLevel, prepareRun, type Plan, type Run } from '../kernel/run.ts';
import { settingsReady } from '../platform/settings.ts';
import type { Shell, GameRequest } from '../ui/game-view.ts';
import { reportErrors } from './errors.ts';
import { Session, type Setup } from './play/session.ts';
import { loadStage } from './play/stage.ts';
import { withProgress } from './progress.ts';
import { todaysRun } from './ranking/daily.ts';
import { attemptFor, savedRunFor } from './saves/offer.ts';
import { reopen, reopenAttempt } from './saves/reopen.ts';
import { readSave, refreshSaves } from './saves/saves.ts';
import { dialog, overlayOpen, show, type Screen } from './screen.ts';

/** How long a mode's button waits for the list of saves, before it goes by the one that it has. */
const LIST_WAIT_MS = 500;

/** The set-up that was asked for last. After a double click only that one is shown. */
let wanted: Job<Run> | undefined;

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
  wanted = job;
  const [stage] = await Promise.all([loadStage(), settingsReady]);
  const run = wanted === job && (await withProgress(job));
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

/** What sets apart a game that a restart began, or that is left for a screen other than its menu. */
type Way = Pick<Setup, 'back' | 'restartedFrom'>;

/** Sets a new run up, and shows it. */
function startNew(shell: Shell, request: GameRequest, way: Way): Promise<void> {
  const restart = restarter(shell, request, way.back);
  return showRun(prepare(shell, request), { shell, ...way, restart, driver: 'player' });
}

/** A function that starts the same game again, with a new seed. */
function restarter(shell: Shell, request: GameRequest, back?: Screen): Setup['restart'] {
  const again = { ...request, seed: undefined };
  return (restartedFrom) => reportErrors(startNew(shell, again, { back, restartedFrom }));
}

/** Starts a game. Leaving it goes `back`, by default to its menu. */
export function launch(shell: Shell, request: GameRequest = {}, back?: Screen): Promise<void> {
  return startNew(shell, request, { back });
}

/** Goes on with a saved game. Given a `puzzle` to start, the save is an attempt at that, and goes on in its list. */
export async function resume(shell: Shell, id: string, puzzle?: GameRequest): Promise<void> {
  const stored = await readSave(id);
  const { mode, levels, start: level, assists } = (stored.save ?? stored.label.latest!).recording;
  const imported = assists.filter((assist) => assist === 'imported');
  const restart = restarter(shell, { mode, levels, level, assists: imported });
  const job = puzzle
    ? reopenAttempt(shell.game, stored, planFor(shell, puzzle))
    : reopen(shell.game, stored);
  await showRun(job, { shell, restart, driver: 'player', saveId: id });
}

/** For a mode's button or a level's card: shows the result of a Daily that is finished, or else chooses a run. */
export async function choose(shell: Shell, request: GameRequest = {}): Promise<void> {
  await Promise.race([refreshSaves(), new Promise((resolve) => setTimeout(resolve, LIST_WAIT_MS))]);
  const { mode } = request;
  if (!mode || !todaysRun(shell, mode)) return chooseRun(shell, request);
  dialog.value = { name: 'daily', shell, tab: { mode, source: 'server' } };
}

/** Resumes a puzzle's attempt, offers any other saved run, or else starts. */
export async function chooseRun(shell: Shell, request: GameRequest): Promise<void> {
  const attempt = attemptFor(shell, request);
  if (attempt) return resume(shell, attempt.id, request);
  const save = savedRunFor(shell, request);
  if (save) dialog.value = { name: 'saved-run', shell, offer: { save, request } };
  else await launch(shell, request);
}

/** Starts a game that a module plays, with the overlay open. Playing again takes a new seed. */
export async function watchBot(
  shell: Shell,
  request: GameRequest,
  connectBot: Setup['connectBot'],
): Promise<void> {
  /** Starts the same game with a new seed. */
  const restart = (): void =>
    reportErrors(watchBot(shell, { ...request, seed: undefined }, connectBot));
  const run = prepare(shell, { ...request, assists: ['bot'] });
  await showRun(run, { shell, restart, driver: 'bot', connectBot });
  overlayOpen.value = true;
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
