// Moves as text, with `*N` for a repeat: the notation of the command line and of recordings.
import type { Game } from './game.ts';
import { grouped, LIMITS } from './limits.ts';
import { InputError } from './problems.ts';

/** One move, made `count` times running. */
export interface Repeat {
  move: string;
  count: number;
}

/** Reads `word`, such as `right*3`, as the `ordinal`th move of `game`. Throws an InputError. */
export function readRepeat(game: Game, word: string, ordinal: number): Repeat {
  const [name, times = '1', ...rest] = word.split('*');
  const move = game.readMove(name.toLowerCase());
  const subject = `move ${ordinal}, "${word.slice(0, 40)}",`;
  if (move === undefined) {
    throw new InputError(`${subject} is not a move of ${game.id}; use ${game.movesHelp}`);
  }
  if (rest.length > 0 || !/^\d+$/.test(times)) {
    throw new InputError(`${subject} needs a whole number after the *, as in ${move}*3`);
  }
  return { move, count: Number(times) };
}

/** Throws an InputError if `ticks` are more than one run may have. */
export function checkTickCount(ticks: number): void {
  if (ticks <= LIMITS.ticks) return;
  throw new InputError(
    `${grouped(ticks)} ticks are over the limit of ${grouped(LIMITS.ticks)} in one run`,
  );
}

/** The moves of `game` in `text`, split by spaces, commas or lines. Throws an InputError. */
export function readMoves(game: Game, text: string): Repeat[] {
  const words = text
    .replaceAll(/ ?\* ?/g, '*')
    .split(/[\s,]+/)
    .filter(Boolean);
  const repeats = words.map((word, index) => readRepeat(game, word, index + 1));
  checkTickCount(repeats.reduce((sum, { count }) => sum + count, 0));
  return repeats;
}
