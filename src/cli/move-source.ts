// Where a run's moves come from (the command line, the bot or a module), and playing them.
import { Console } from 'node:console';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { decodeText } from '../formats/text.ts';
import { advance, perform } from '../kernel/actions.ts';
import { botFor } from '../kernel/autoplay.ts';
import type { Game } from '../kernel/game.ts';
import { expandRepeats, NEXT, NEXT_TOO_EARLY } from '../kernel/moves.ts';
import { isOver, type Run } from '../kernel/run.ts';
import { readBytes } from '../server/disk.ts';
import { MovesError, parseMoves } from './move-input.ts';
import { outputClosed, printState, type Display } from './output.ts';
import { loadPlayerModule, ModulePlayer, type Player } from './player-module.ts';
import { RemotePlayer } from './remote-player.ts';

export interface PlayOptions extends Display {
  moves?: string;
  bot?: boolean;
  player?: string;
  maxTicks: number;
  record?: string;
  /** No move is played once this has been aborted. */
  signal?: AbortSignal;
}

/** Called once for each game. A move is asked for only after the one before has been played. */
export type MoveSource = (run: Run) => Iterable<string> | AsyncIterable<string>;

/** Moves that come at once would leave Node no time for Ctrl+C or a module's timers. */
const PAUSE_EVERY_MS = 10;
let pausedAt = 0;

/** Goes on from a won level by itself, so that a player sees each level's tick 0 and never a win. */
export function chosenMoves(playerOf: (run: Run) => Player, maxTicks: number): MoveSource {
  return async function* (run) {
    run.assists.add('bot');
    const player = playerOf(run);
    try {
      while (run.ticks < maxTicks) yield run.world.status === 'won' ? NEXT : await player.choose();
    } finally {
      await player.end?.();
    }
  };
}

/** A recorded module runs in a worker, so that Ctrl+C writes the recording even if the module hangs. */
async function moduleMoves(file: string, options: PlayOptions): Promise<MoveSource> {
  const { maxTicks, json, trace, record } = options;
  // A player's `console.log` must not spoil JSON output.
  const quiet = Boolean(json || trace || record === '-');
  if (record) {
    const player = new RemotePlayer(file, ['inherit', quiet ? 2 : 1, 2, 'ipc']);
    await player.load();
    return chosenMoves((run) => player.seatedAt(run), maxTicks);
  }
  if (quiet) globalThis.console = new Console(process.stderr);
  const module = await loadPlayerModule(file);
  return chosenMoves((run) => new ModulePlayer(module, run), maxTicks);
}

/** Throws an InputError or a MovesError. */
export async function openMoveSource(game: Game, options: PlayOptions): Promise<MoveSource> {
  const { moves = '', bot, player, maxTicks } = options;
  if (bot) return chosenMoves((run) => ({ choose: botFor(run) }), maxTicks);
  if (player !== undefined) return moduleMoves(player, options);
  const repeats = parseMoves(game, moves === '-' ? await decodeText(await readBytes('-')) : moves);
  return () => expandRepeats(repeats);
}

/** Leaves a won level. Returns whether it did. Throws a MovesError for a `next` with no win. */
function advanceIfWon(run: Run, move: string): boolean {
  if (run.world.status === 'won') return advance(run);
  if (move !== NEXT) return false;
  throw new MovesError(
    `at level ${run.world.levelNumber}, tick ${run.world.tick}: ${NEXT_TOO_EARLY}`,
  );
}

/** Plays a move or `next`, and prints each new state if a trace is asked for. */
export async function playMove(run: Run, move: string, options: PlayOptions): Promise<void> {
  const { trace, signal } = options;
  if (performance.now() > pausedAt + PAUSE_EVERY_MS) {
    await nextTurn();
    pausedAt = performance.now();
  }
  signal?.throwIfAborted();
  if (advanceIfWon(run, move) && trace) await printState(run);
  if (move !== NEXT && perform(run, move) && trace) await printState(run);
}

/** Whether playing on would be in vain: the output's reader has left, and nothing is recorded. */
export function isUnwatched({ record }: PlayOptions): boolean {
  return outputClosed() && !record;
}

/** Plays until the moves or the game end. */
export async function playMoves(run: Run, source: MoveSource, options: PlayOptions): Promise<void> {
  if (options.trace) await printState(run);
  if (isOver(run)) return;
  for await (const move of source(run)) {
    await playMove(run, move, options);
    if (isOver(run) || isUnwatched(options)) return;
  }
}
