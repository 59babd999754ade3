// `voltmaze run --seeds`: plays one game for each seed, and sums up how they went.
import { formatCount, formatNumber } from '../kernel/limits.ts';
import type { Run } from '../kernel/run.ts';
import type { Status } from '../kernel/world.ts';
import { outputClosed, printError, printState, printText, type Display } from './output.ts';
import { createProgressMeter, showStatus } from './progress.ts';

export interface SeedRange {
  first: number;
  count: number;
}

interface Outcome {
  seed: number;
  status: Status;
  score: number;
  /** Over all its levels. */
  ticks: number;
}

/** Of two games with equal scores, the one with the status that comes first here is the worse. */
const WORST_FIRST: readonly Status[] = ['lost', 'playing', 'won'];

/** For sorting, worst first. */
function compareOutcomes(a: Outcome, b: Outcome): number {
  return a.score - b.score || WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status);
}

/** Rounded to one decimal. */
function mean(values: readonly number[]): string {
  const total = values.reduce((sum, value) => sum + value, 0);
  return formatNumber(Math.round((10 * total) / values.length) / 10);
}

/** Takes at least one outcome. */
function summaryOf(outcomes: readonly Outcome[]): string {
  const [worst] = outcomes.toSorted(compareOutcomes);
  const won = outcomes.filter(({ status }) => status === 'won').length;
  const unfinished = outcomes.filter(({ status }) => status === 'playing').length;
  const share = mean(outcomes.map(({ status }) => (status === 'won' ? 100 : 0)));
  const rest = unfinished > 0 ? `, with ${formatNumber(unfinished)} unfinished` : '';
  const ending = worst.status === 'playing' ? 'unfinished' : worst.status;
  return [
    `Won: ${share}% (${formatNumber(won)} of ${formatCount(outcomes.length, 'game')}${rest})`,
    `Mean score: ${mean(outcomes.map(({ score }) => score))}`,
    `Mean turns: ${mean(outcomes.map(({ ticks }) => ticks))}`,
    `Worst seed: ${worst.seed} (score ${formatNumber(worst.score)}, ${ending} after ${formatCount(worst.ticks, 'turn')})`,
  ].join('\n');
}

/** Keeps only what the summary needs, so that the world can be freed. */
function outcomeOf({ plan, world, ticks }: Run): Outcome {
  return { seed: plan.seed, status: world.status, score: world.score, ticks };
}

/** With `json`, standard output has each game's last state, and the summary goes to standard error. */
export async function playSeeds(
  { first, count }: SeedRange,
  playGame: (seed: number) => Promise<Run>,
  { json }: Display,
): Promise<void> {
  const meter = createProgressMeter('playing');
  const outcomes: Outcome[] = [];
  while (outcomes.length < count && !outputClosed()) {
    meter(outcomes.length / count);
    const run = await playGame(first + outcomes.length).finally(showStatus);
    if (json) await printState(run);
    outcomes.push(outcomeOf(run));
  }
  return json ? printError(summaryOf(outcomes)) : printText(summaryOf(outcomes));
}
