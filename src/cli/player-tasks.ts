// What a worker does for a bot: play a whole game, or choose one move in a game that is played elsewhere.
import { catalogue } from '../games/rules.ts';
import { perform, switchOff } from '../kernel/actions.ts';
import { botFor } from '../kernel/autoplay.ts';
import { startRun, type Action, type Plan, type Run } from '../kernel/run.ts';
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

/** What a run starts from. */
export interface Start {
  game: string;
  plan: Plan;
}

export interface GameRequest extends Start {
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
  /** Only for a game's first move. */
  start?: Start;
  /** All that the run has done since the last request. */
  actions: Action[];
}

/** A worker serves one module, and loads it once. */
let loaded: PlayerModule | undefined;

/** The game that `askPlayer` follows. */
let seat: { run: Run; player: ModulePlayer } | undefined;

/** Keeps only what is asked for, so that the world can be freed. */
export function resultOf(run: Run, withState = false): GameResult {
  return { outcome: outcomeOf(run), state: withState ? stateOf(run) : undefined };
}

/** At tick 0. */
async function runFrom({ game, plan }: Start): Promise<Run> {
  return startRun(await catalogue[game](), plan);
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
  const run = await runFrom(request);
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

/** Brings this process's copy of the game up to date, and asks for a move. Throws an InputError. */
export async function askPlayer({ file, start, actions }: MoveRequest): Promise<{ move: string }> {
  if (start) {
    const run = await runFrom(start);
    seat = { run, player: new ModulePlayer(await moduleOf(file), run) };
  }
  const { run, player } = seat!;
  for (const action of actions) perform(run, action);
  return { move: await player.choose() };
}
