// Where a run's moves come from (the command line, a pipe, the bot or a module), and playing them.
import { Console } from 'node:console';
import { decodeText } from '../formats/text.ts';
import { advance, perform } from '../kernel/actions.ts';
import { botFor } from '../kernel/autoplay.ts';
import type { Game } from '../kernel/game.ts';
import { expandRepeats, NEXT, NEXT_TOO_EARLY } from '../kernel/moves.ts';
import { isOver, type Run } from '../kernel/run.ts';
import { readBytes } from '../server/disk.ts';
import { MovesError, parseMoves, streamMoves } from './move-input.ts';
import { outputClosed, printState, type Display } from './output.ts';
import { loadPlayerModule, playerFor } from './player-module.ts';

export interface PlayOptions extends Display {
  moves?: string;
  bot?: boolean;
  player?: string;
  maxTicks: number;
  record?: string;
}

/** Called once for each game. A move is asked for only after the one before has been played. */
export type MoveSource = (run: Run) => Iterable<string> | AsyncIterable<string>;

type ChooseMove = () => string | Promise<string>;

/** Goes on from a won level by itself, so that a player sees each level's tick 0 and never a win. */
function chosenMoves(
  playerOf: (run: Run) => ChooseMove | Promise<ChooseMove>,
  maxTicks: number,
): MoveSource {
  return async function* (run) {
    const choose = await playerOf(run);
    while (run.ticks < maxTicks) yield run.world.status === 'won' ? NEXT : await choose();
  };
}

/** Throws an InputError or a MovesError. */
export async function openMoveSource(game: Game, options: PlayOptions): Promise<MoveSource> {
  const { moves = '', bot, player, maxTicks, json, trace, record } = options;
  if (bot) return chosenMoves(botFor, maxTicks);
  if (player !== undefined) {
    // A player's `console.log` must not spoil JSON output.
    if (json || trace || record === '-') globalThis.console = new Console(process.stderr);
    const module = await loadPlayerModule(player);
    return chosenMoves((run) => playerFor(module, run), maxTicks);
  }
  if (moves === '-' && trace) return () => streamMoves(game);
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

/** Plays until the moves or the game end, and prints each state if a trace is asked for. */
export async function playMoves(run: Run, source: MoveSource, options: PlayOptions): Promise<void> {
  const { trace, record } = options;
  if (trace) await printState(run);
  if (isOver(run)) return;
  for await (const move of source(run)) {
    if (advanceIfWon(run, move) && trace) await printState(run);
    if (move !== NEXT && perform(run, move) && trace) await printState(run);
    if (isOver(run) || (outputClosed() && !record)) return;
  }
}
