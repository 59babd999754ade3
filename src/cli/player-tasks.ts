// What a worker does for a bot: play a whole game, or choose one move in a game that is played elsewhere.
import type { GameUpdate, MoveAnswer } from '../formats/served-player.ts';
import { catalogue } from '../games/rules.ts';
import { perform, switchOff } from '../kernel/actions.ts';
import { botFor } from '../kernel/autoplay.ts';
import { complete } from '../kernel/job.ts';
import { readRecording, type Recording } from '../kernel/recording.ts';
import { loadGame, openRecording } from '../kernel/replay.ts';
import { startRun, type Plan, type Run } from '../kernel/run.ts';
import { seek } from '../kernel/seek.ts';
import { stateOf, type State } from '../kernel/state.ts';
import { chosenMoves, playMoves } from './move-source.ts';
import { MoveClock, type ClockNote } from './move-clock.ts';
import { outcomeOf, type Outcome } from './outcome.ts';
import {
  loadPlayerModule,
  ModulePlayer,
  untimed,
  type Player,
  type PlayerModule,
  type Timer,
} from './player-module.ts';
import type { Notify } from './worker.ts';

export interface GameRequest {
  game: string;
  plan: Plan;
  /** The module. Without it, the game's own bot plays. */
  file?: string;
  off?: readonly string[];
  maxTicks: number;
  /** With this limit, the bot is timed and the task sends notes. */
  moveMs?: number;
  withState?: boolean;
}

export interface GameResult {
  outcome: Outcome;
  /** The last one, if it was asked for. */
  state?: State;
}

export interface MoveRequest {
  file: string;
  update: GameUpdate;
}

interface Seat {
  run: Run;
  player: ModulePlayer;
}

/** A worker serves one module, and loads it once. */
let loaded: PlayerModule | undefined;

/** The game that `askPlayer` follows. */
let seat: Seat | undefined;

/** Keeps only what is asked for, so that the world can be freed. */
export function resultOf(run: Run, withState = false): GameResult {
  return { outcome: outcomeOf(run), state: withState ? stateOf(run) : undefined };
}

/** Throws an InputError. */
async function moduleOf(file: string, timer?: Timer): Promise<PlayerModule> {
  return (loaded ??= await loadPlayerModule(file, timer));
}

/** The module's player, or with no file the game's own bot. */
async function playerIn(run: Run, file: string | undefined, timer: Timer): Promise<Player> {
  if (file !== undefined) return new ModulePlayer(await moduleOf(file, timer), run, timer);
  const choose = botFor(run);
  return { choose: () => timer('move', choose) };
}

/** Plays until the game ends or has used its ticks. */
function playToEnd(run: Run, player: Player, maxTicks: number): Promise<void> {
  return playMoves(
    run,
    chosenMoves(() => player, maxTicks),
    { maxTicks },
  );
}

/** Plays one game. Throws an InputError if the bot fails. */
export async function playGame(
  request: GameRequest,
  notify: Notify<ClockNote>,
): Promise<GameResult> {
  const { file, off = [], maxTicks, moveMs, withState } = request;
  const run = startRun(await catalogue[request.game](), request.plan);
  switchOff(run, off);
  const clock = moveMs === undefined ? undefined : new MoveClock(run, moveMs, notify);
  try {
    await playToEnd(run, await playerIn(run, file, clock?.timer ?? untimed), maxTicks);
  } finally {
    await clock?.report();
  }
  return resultOf(run, withState);
}

/** Only shows whether the module can be loaded. Throws an InputError. */
export async function loadPlayer({ file }: { file: string }): Promise<void> {
  await moduleOf(file);
}

/** A player who joins in the middle of a level is first shown its start, which alone has the maze's map. */
async function takeSeat(file: string, given: Recording): Promise<Seat> {
  const recording = readRecording(given);
  const run = complete(openRecording(await loadGame(catalogue, recording.game), recording));
  const player = new ModulePlayer(await moduleOf(file), run);
  seek(run, run.log.findLastIndex((it) => typeof it !== 'string' && it.type === 'advance') + 1);
  if (run.log.slice(run.position).some((it) => typeof it === 'string')) await player.choose();
  seek(run, run.log.length);
  return { run, player };
}

/** Brings this process's copy of the game up to date, and asks for a move. Throws an InputError. */
export async function askPlayer({ file, update }: MoveRequest): Promise<MoveAnswer> {
  if ('recording' in update) seat = await takeSeat(file, update.recording);
  else for (const action of update.actions) perform(seat!.run, action);
  const { player } = seat!;
  return { move: await player.choose(), marks: player.marks };
}
