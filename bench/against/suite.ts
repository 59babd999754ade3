// `--against REV`: the working tree's maze beside that of another commit.
import { formatCount } from '../../src/kernel/limits.ts';
import { LONG_GAME } from '../maze/product.ts';
import { median, rounded } from '../statistics.ts';
import type { Options, Progress, Suite, Table } from '../suite.ts';
import { buildProbes, commitOf } from './build.ts';
import { ratioOf, verdictOn, type Ratio } from './ratio.ts';
import { botRound, hordeRound, playRound, type Figures, type PlayRound } from './round.ts';

interface Comparison extends Ratio {
  subject: string;
  measure: string;
  ours: number;
  theirs: number;
  verdict: string;
}

const SIZES = [100, 10_000, 1_000_000];
const ROUNDS = 5;

/** A comparison for each measure that the rounds took. */
function compare(subject: string, rounds: Figures[]): Comparison[] {
  return Object.keys(rounds[0]).map((measure) => {
    const pairs = rounds.map((figures) => figures[measure]);
    const ratio = ratioOf(pairs.map(([ours, theirs]) => ours / theirs));
    const [ours, theirs] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    return { subject, measure, ours, theirs, ...ratio, verdict: verdictOn(ratio) };
  });
}

/** The comparisons with the commit called `name`, a row each. */
function tableOf(name: string, rounds: number, comparisons: Comparison[]): Table {
  return {
    title: `This tree beside ${name}, over ${formatCount(rounds, 'round')}`,
    columns: ['Game', 'Measure', 'This tree', name, 'Ratio', 'Spread', 'Verdict'],
    rows: comparisons.map(({ subject, measure, ours, theirs, ratio, low, high, verdict }) => [
      subject,
      measure,
      ...[ours, theirs, ratio].map(rounded),
      rounds > 1 ? `${rounded(low)} to ${rounded(high)}` : 'unknown',
      verdict,
    ]),
  };
}

/** What to compare, by name: a horde of each size, and the bot unless sizes were asked for. */
function subjectsOf({ robots: sizes, turns = LONG_GAME, seed }: Options): Map<string, PlayRound> {
  const subjects = new Map<string, PlayRound>();
  for (const robots of sizes ?? SIZES) {
    const round = { robots, turns, seed };
    subjects.set(formatCount(robots, 'robot'), (askBoth) => hordeRound(askBoth, round));
  }
  if (!sizes) subjects.set('campaign', (askBoth) => botRound(askBoth, seed));
  return subjects;
}

/** Plays every subject's rounds with the two probes. */
// oxlint-disable-next-line max-lines-per-function -- two loops, and the progress that they tell of
async function compareAll(
  scripts: string[],
  options: Options,
  progress: Progress,
): Promise<Comparison[]> {
  const { games = ROUNDS } = options;
  const comparisons: Comparison[] = [];
  for (const [subject, play] of subjectsOf(options)) {
    const rounds: Figures[] = [];
    while (rounds.length < games) {
      progress(`${subject}, round ${rounds.length + 1} of ${games}`);
      rounds.push(await playRound(scripts, play));
    }
    comparisons.push(...compare(subject, rounds));
  }
  return comparisons;
}

/** The suite that compares with `revision`. */
export function against(revision: string): Suite {
  return {
    summary: `maze turns, beside those of ${revision}`,
    async run(options, progress) {
      const commit = commitOf(revision);
      progress('building both sides');
      const figures = await compareAll(await buildProbes(commit), options, progress);
      return { figures, tables: [tableOf(commit.slice(0, 7), options.games ?? ROUNDS, figures)] };
    },
  };
}
