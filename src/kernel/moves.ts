// Moves as text, with `*N` for a repeat: the notation of the command line and of recordings.
import type { Game } from './game.ts';
import { formatNumber, LIMITS } from './limits.ts';
import { InputError } from './problems.ts';

/** One move, made `count` times running. */
export interface Repeat<Move = string> {
  move: Move;
  count: number;
}

/** The word that leaves a won level for the next one's tick 0. It is no move, and takes no tick. */
export const NEXT = 'next';
export const NEXT_TOO_EARLY = `"${NEXT}" is allowed only after a level is won`;

/** The proper spelling of one move that a program gave. Throws an InputError that lists the moves. */
export function parseMove(game: Game, given: unknown): string {
  const isText = typeof given === 'string';
  const move = isText ? game.readMove(given.trim().toLowerCase()) : undefined;
  if (move !== undefined) return move;
  const subject = isText ? JSON.stringify(given.slice(0, 40)) : `a value of type ${typeof given}`;
  throw new InputError(`${subject} is not a move of ${game.id}; use ${game.movesHelp}`);
}

/** Reads a word such as `right*3`. Throws an InputError that names the move by its ordinal. */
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
    `${formatNumber(ticks)} ticks are over the limit of ${formatNumber(LIMITS.ticks)} in one run`,
  );
}

/** Splits at spaces, commas and lines, but keeps `wait * 3` together. */
export function splitMoves(text: string): string[] {
  return text
    .replaceAll(/ ?\* ?/g, '*')
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Throws an InputError for a wrong word, or for too many ticks. */
export function readMoves(game: Game, text: string): Repeat[] {
  const words = splitMoves(text);
  const repeats = words.map((word, index) => readRepeat(game, word, index + 1));
  checkTickCount(repeats.reduce((sum, { count }) => sum + count, 0));
  return repeats;
}

/** One move for each tick. */
export function* expandRepeats<Move>(repeats: readonly Repeat<Move>[]): Generator<Move> {
  for (const { move, count } of repeats) for (let made = 0; made < count; made++) yield move;
}

/** `moves` as `readMoves` takes them, with each run of one move written as `move*count`. */
export function writeMoves(moves: readonly string[]): string {
  const starts = moves.flatMap((move, i) => (move === moves[i - 1] ? [] : i));
  const words = starts.map((start, i) => {
    const count = (starts[i + 1] ?? moves.length) - start;
    return count > 1 ? `${moves[start]}*${count}` : moves[start];
  });
  return words.join(' ');
}
