// Whether a turn among mixed pieces, which takes the plain systems, grows in step with their number.
import { maze } from '../../src/games/maze/rules/game.ts';
import { STANDARD_NAMES, STANDARD_PIECES } from '../../src/games/maze/rules/pieces/standard.ts';
import { perform } from '../../src/kernel/actions.ts';
import type { LevelFile } from '../../src/kernel/game.ts';
import { formatNumber, LIMITS } from '../../src/kernel/limits.ts';
import { mix, rollBelow } from '../../src/kernel/random.ts';
import { startRun } from '../../src/kernel/run.ts';
import { OPENING } from '../maze/product.ts';
import { median, rounded, timed } from '../statistics.ts';
import type { Suite } from '../suite.ts';

const SIZES = [10_000, 100_000];
const SQUARES_PER_PIECE = 10;
const GAMES = 3;

/** A square board with one piece in each ten squares, of every standard kind in turn. */
function mixedLevel(count: number): LevelFile {
  const side = Math.ceil(Math.sqrt(count * SQUARES_PER_PIECE));
  const letters = STANDARD_NAMES.map((name) => STANDARD_PIECES[name].letter);
  const squares = Array<string>(side * side).fill('.');
  for (let i = 0; i < count; i++) {
    const square = i * SQUARES_PER_PIECE + rollBelow(SQUARES_PER_PIECE, mix(i));
    squares[square] = letters[i % letters.length];
  }
  squares[squares.indexOf('.', (side >> 1) * (side + 1))] = 'P';
  const map = Array.from({ length: side }, (_, y) =>
    squares.slice(y * side, (y + 1) * side).join(''),
  );
  const kinds = STANDARD_NAMES.map((name, i) => [letters[i], name]).filter(([key]) => key !== 'R');
  return { map, pieces: Object.fromEntries(kinds), rules: { lives: LIMITS.amount } };
}

/** For each turn of a game, the milliseconds at each size. The sizes take turns. */
function sampleGame(seed: number, turns: number): number[][] {
  const plans = SIZES.map((size) => ({
    mode: 'custom',
    levels: [mixedLevel(size)],
    seed,
    start: 1,
  }));
  const runs = plans.map((plan) => startRun(maze, plan));
  return Array.from({ length: turns }, () => runs.map((run) => timed(() => perform(run, 'fire'))));
}

export const pieces: Suite = {
  summary: 'maze turns among 10,000 and 100,000 mixed pieces',
  run({ seed, turns = OPENING, games = GAMES }) {
    const seeds = Array.from({ length: games }, (_, game) => (seed + game) >>> 0);
    const samples = seeds.flatMap((each) => sampleGame(each, turns));
    const turnMs = SIZES.map((_, size) => median(samples.map((sample) => sample[size])));
    const ratio = turnMs[1] / turnMs[0];
    const rows = SIZES.map((size, i) => [formatNumber(size), rounded(turnMs[i])]);
    const table = {
      title: 'A turn among mixed pieces (the target: 15 times the cost at most)',
      columns: ['Pieces', 'Median (ms)'],
      rows: [...rows, ['Ratio', rounded(ratio)]],
    };
    return { figures: { pieces: SIZES, turnMs, ratio }, tables: [table] };
  },
};
