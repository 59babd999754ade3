// The solver: its reach on a collection of levels, or else the time and memory of a million states.
import { readFileSync } from 'node:fs';
import { readCampaign } from '../../src/formats/read-campaign.ts';
import { catalogue } from '../../src/games/rules.ts';
import type { Game, LevelFile } from '../../src/kernel/game.ts';
import { complete } from '../../src/kernel/job.ts';
import { solve, type Solution } from '../../src/kernel/solver/solve.ts';
import { runProbe } from '../run-probe.ts';
import { rounded, timed } from '../statistics.ts';
import type { Progress, Report, Suite } from '../suite.ts';

/** Solves every level in one way. */
function solveAll(
  game: Game,
  levels: readonly LevelFile[],
  any: boolean,
  progress: Progress,
): { results: Solution[]; seconds: number } {
  const results: Solution[] = [];
  const milliseconds = timed(() => {
    for (const file of levels) {
      progress(`${any ? 'any' : 'shortest'} win ${results.length + 1} of ${levels.length}`);
      results.push(complete(solve(game, { file, any })));
    }
  });
  return { results, seconds: milliseconds / 1000 };
}

/** How many levels of a file each kind of search wins within the default limit. */
async function reach(name: string, progress: Progress): Promise<Report> {
  const { game, levels } = await readCampaign(readFileSync(name), { name, catalogue });
  const [shortest, any] = [false, true].map((each) => solveAll(game, levels, each, progress));
  const rows = Object.entries({ shortest, any }).map(([kind, { results, seconds }]) => {
    const won = results.filter((result) => 'turns' in result).length;
    const states = results.reduce((sum, result) => sum + result.states, 0);
    return [kind, `${won} of ${levels.length}`, ...[states / levels.length, seconds].map(rounded)];
  });
  const columns = ['Win', 'Found', 'Mean states', 'Seconds'];
  return {
    figures: { shortest, any },
    tables: [{ title: `The solver on ${name}`, columns, rows }],
  };
}

export const solver: Suite = {
  summary:
    "the solver's time and memory for a million states; or, followed by a file, its reach there",
  run({ file }, progress) {
    if (file) return reach(file, progress);
    progress('searching');
    const figures = runProbe('solver-probe') as Record<string, number>;
    const columns = ['States', 'µs a move', 'MiB kept', 'MiB, process peak'];
    const rows = [Object.values(figures).map(rounded)];
    return { figures, tables: [{ title: 'The solver on a 10 × 10 board', columns, rows }] };
  },
};
