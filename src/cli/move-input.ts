// The moves of `--moves`: read all at once, or line by line from a program that answers each state.
import { checkFileSize, decodeText } from '../formats/text.ts';
import type { Game } from '../kernel/game.ts';
import { formatNumber } from '../kernel/limits.ts';
import {
  checkTickCount,
  expandRepeats,
  NEXT,
  readRepeat,
  splitMoves,
  type Repeat,
} from '../kernel/moves.ts';
import { messageOf } from '../kernel/problems.ts';
import { MAX_SEED } from '../kernel/random.ts';

/** A wrong word in `--moves`, which is a fault of the command line and not of a file. */
export class MovesError extends Error {}

/** Asks for a new game on this seed. */
interface Reset {
  reset: number;
}

/** The word and the gap before its seed, which are joined so that the two stay one word. */
const RESET = /\breset\b[^\S\r\n]*/gi;

const LINE_ENDS = [0x0a, 0x0d];
/** How long input is still taken in and dropped after the game, so that its writer does not fail. */
const DRAIN_MS = 250;

/** A parser that counts words and ticks over all its calls. It throws a MovesError. */
function wordParser(game: Game): (word: string) => Repeat {
  let words = 0;
  let ticks = 0;
  return (word) => {
    words++;
    if (word.toLowerCase() === NEXT) return { move: NEXT, count: 1 };
    try {
      const repeat = readRepeat(game, word, words);
      checkTickCount((ticks += repeat.count));
      return repeat;
    } catch (error) {
      throw new MovesError(messageOf(error));
    }
  };
}

/** Throws a MovesError for the first wrong word, before any move is played. */
export function parseMoves(game: Game, text: string): Repeat[] {
  return splitMoves(text).map(wordParser(game));
}

/** Moves start with ASCII, so UTF-16 shows by a zero in its first two bytes, or by its mark. */
function isUtf16([first, second]: Uint8Array): boolean {
  return first === 0 || second === 0 || first + second === 0xfe + 0xff;
}

/** Regroups bytes so that each group ends with a line, and never in the middle of a character. */
// oxlint-disable-next-line max-lines-per-function -- one loop over a buffer
async function* wholeLines(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  let end = 0;
  for await (const chunk of input) {
    const lineEnd = Math.max(...LINE_ENDS.map((byte) => chunk.lastIndexOf(byte)));
    if (lineEnd >= 0) end = size + lineEnd + 1;
    chunks.push(chunk);
    checkFileSize((size += chunk.length));
    if (end === 0 || size < 2) continue;
    const bytes = Buffer.concat(chunks);
    if (isUtf16(bytes)) end += end % 2;
    if (end > size) continue;
    yield bytes.subarray(0, end);
    chunks = [bytes.subarray(end)];
    size -= end;
    end = 0;
  }
  yield Buffer.concat(chunks);
}

/** Reads the word that `RESET` has joined. Throws a MovesError. */
function parseReset(word: string): Reset {
  const seed = /^reset=(\d+)$/i.exec(word)?.[1];
  if (Number(seed) <= MAX_SEED) return { reset: Number(seed) };
  throw new MovesError(
    `"reset" needs a seed from 0 to ${formatNumber(MAX_SEED)} on its line, as in: reset 7`,
  );
}

/** The words of standard input, which is read no further than the line whose word is asked for. */
async function* streamWords(): AsyncGenerator<string> {
  const { stdin } = process;
  try {
    for await (const lines of wholeLines(stdin.iterator({ destroyOnReturn: false }))) {
      const text = (await decodeText(lines)).replaceAll(/```.*/g, ''); // half of a Markdown fence
      yield* splitMoves(text.replaceAll(RESET, 'reset='));
    }
  } finally {
    stdin.resume();
    setTimeout(() => stdin.destroy(), DRAIN_MS).unref();
  }
}

/** What a program sends over the pipe: moves, `next` and resets. Throws a MovesError. */
export async function* streamRequests(game: Game): AsyncGenerator<string | Reset> {
  let parse = wordParser(game);
  for await (const word of streamWords()) {
    if (word.startsWith('reset=')) {
      yield parseReset(word);
      parse = wordParser(game); // each game has its own limit of ticks
    } else yield* expandRepeats([parse(word)]);
  }
}
