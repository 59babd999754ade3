// `--against REV`: the working tree's maze beside that of another commit.
import { formatCount, formatNumber } from '../../src/kernel/limits.ts';
import { LONG_GAME } from '../maze/product.ts';
import { median, rounded } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';
import { buildProbes, commitOf } from './build.ts';
import { ratioOf, verdictOn, type Ratio } from './ratio.ts';
import { playRound, type Figures } from './round.ts';

interface Comparison extends Ratio {
  robots: number;
  measure: string;
  ours: number;
  theirs: number;
  verdict: string;
}

const SIZES = [100, 10_000, 1_000_000];
const ROUNDS = 5;

/** A comparison for each measure of the `rounds` at one size. */
function compare(robots: number, rounds: Figures[]): Comparison[] {
  return Object.keys(rounds[0]).map((measure) => {
    const pairs = rounds.map((figures) => figures[measure]);
    const ratio = ratioOf(pairs.map(([ours, theirs]) => ours / theirs));
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    return { robots, measure, ours, theirs, ...ratio, verdict: verdictOn(ratio) };
  });
}

/** The comparisons with the commit called `name`, a row each. */
function tableOf(name: string, rounds: number, comparisons: Comparison[]): Table {
  return {
    title: `This tree beside ${name}, over ${formatCount(rounds, 'round')}`,
    columns: ['Measure', 'Robots', 'This tree', name, 'Ratio', 'Spread', 'Verdict'],
    rows: comparisons.map(({ measure, robots, ours, theirs, ratio, low, high, verdict }) => [
      measure,
      formatNumber(robots),
      ...[ours, theirs, ratio].map(rounded),
      rounds > 1 ? `${rounded(low)} to ${rounded(high)}` : 'unknown',
      verdict,
    ]),
  };
}

/** The suite that compares with `revision`. */
// oxlint-disable-next-line max-lines-per-function -- two loops, and the progress that they tell of
export function against(revision: string): Suite {
  return {
    summary: `maze turns, beside those of ${revision}`,
    async run({ robots: sizes = SIZES, turns = LONG_GAME, games = ROUNDS, seed }, progress) {
      const commit = commitOf(revision);
      progress('building both sides');
      const scripts = await buildProbes(commit);
      const figures: Comparison[] = [];
      for (const robots of sizes) {
        const rounds: Figures[] = [];
        while (rounds.length < games) {
          progress(`${formatNumber(robots)} robots, round ${rounds.length + 1} of ${games}`);
          rounds.push(await playRound(scripts, { robots, turns, seed }));
        }
        figures.push(...compare(robots, rounds));
      }
      return { figures, tables: [tableOf(commit.slice(0, 7), games, figures)] };
    },
  };
}
