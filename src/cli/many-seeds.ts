// `voltmaze run --seeds`: sums up how the games of many seeds went.
import { formatCount, formatNumber } from '../kernel/limits.ts';
import { compareOutcomes, type Outcome } from './outcome.ts';
import { outputClosed, printError, printJson, printText, type Display } from './output.ts';
import type { GameResult } from './player-tasks.ts';
import { createProgressMeter, showStatus } from './progress.ts';
import { meanOf } from './statistics.ts';

type Games = AsyncIterable<GameResult>;

/** Rounded to one decimal. */
function mean(values: readonly number[]): string {
  return formatNumber(Math.round(10 * meanOf(values)) / 10);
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

/** Shows progress while the games are played. With `json`, prints each one's last state. */
async function collect(games: Games, count: number, { json }: Display): Promise<Outcome[]> {
  const meter = createProgressMeter('playing');
  const outcomes: Outcome[] = [];
  for await (const { outcome, state } of games) {
    showStatus();
    if (json) await printJson(state);
    if (outcomes.push(outcome) === count || outputClosed()) break;
    meter(outcomes.length / count);
  }
  return outcomes;
}

/** With `json`, standard output has each game's last state, and the summary goes to standard error. */
export async function sumUpGames(games: Games, count: number, display: Display): Promise<void> {
  const summary = summaryOf(await collect(games, count, display).finally(showStatus));
  return display.json ? printError(summary) : printText(summary);
}
