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

/** Throws an InputError that gives the limit on one run. */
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

/** An input that is no text, such as a recording's edit, stands once. Throws an InputError for a wrong word. */
export function readRepeats<Other extends object>(
  game: Game,
  inputs: readonly (string | Other)[],
): Repeat<string | Other>[] {
  return inputs.map((input, index) =>
    typeof input === 'string' ? readRepeat(game, input, index + 1) : { move: input, count: 1 },
  );
}

/** Only a move takes a tick. */
export function countTicks(repeats: readonly Repeat<unknown>[]): number {
  return repeats.reduce((sum, { move, count }) => sum + (typeof move === 'string' ? count : 0), 0);
}

/** Throws an InputError for a wrong word, or for too many ticks. */
export function readMoves(game: Game, text: string): Repeat[] {
  const repeats = readRepeats<never>(game, splitMoves(text));
  checkTickCount(countTicks(repeats));
  return repeats;
}

/** One move for each tick. */
export function* expandRepeats<Move>(repeats: readonly Repeat<Move>[]): Generator<Move> {
  for (const { move, count } of repeats) for (let made = 0; made < count; made++) yield move;
}

/** Run-length coding, which `readRepeats` reads back. An action that is no text is never joined. */
export function writeRepeats<Other extends object>(
  log: readonly (string | Other)[],
  length = log.length,
): (string | Other)[] {
  const inputs: (string | Other)[] = [];
  for (let from = 0, to = 1; from < length; from = to++) {
    const action = log[from];
    while (typeof action === 'string' && to < length && log[to] === action) to++;
    inputs.push(to - from > 1 ? `${action as string}*${to - from}` : action);
  }
  return inputs;
}
