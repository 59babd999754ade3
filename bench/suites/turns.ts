// The default suite: maze turns from 100 robots to a million, beside the baselines.
import { clamp } from '../../src/grid/square.ts';
import { formatNumber } from '../../src/kernel/limits.ts';
import { chartOf } from '../maze/chart.ts';
import { resultOf, sampleTrial, type Sample } from '../maze/measure.ts';
import { LONG_GAME, OPENING, type Trial } from '../maze/product.ts';
import { tablesOf } from '../maze/tables.ts';
import type { Suite } from '../suite.ts';

const SIZES = [100, 1000, 10_000, 100_000, 1_000_000];
/** One size for the plain path, and one for the crowd's. */
const WARM_UP = { sizes: [30, 100, 5000], games: 20 };

/** The samples of `games` games like `trial`, each with the next seed. */
function sampleGames(trial: Trial, games: number): Sample[] {
  const seeds = Array.from({ length: games }, (_, game) => (trial.seed + game) >>> 0);
  return seeds.flatMap((seed) => sampleTrial({ ...trial, seed }));
}

export const turns: Suite = {
  summary: 'maze turns, by system, beside bare typed arrays, koota and miniplex',
  run({ robots: sizes = SIZES, turns, seed, off }, progress) {
    progress('warming up');
    for (const robots of WARM_UP.sizes)
      sampleGames({ robots, turns: OPENING, seed, off }, WARM_UP.games);
    const results = sizes.map((robots, i) => {
      progress(`${formatNumber(robots)} robots (${i + 1} of ${sizes.length})`);
      const trial = { robots, turns: turns ?? OPENING, longTurns: turns ?? LONG_GAME, seed, off };
      // Small boards are quick and noisy, so they are played several times.
      return resultOf(trial, sampleGames(trial, clamp(Math.floor(200_000 / robots), 1, 10)));
    });
    return { figures: results, tables: tablesOf(results), chart: chartOf(results) };
  },
};
