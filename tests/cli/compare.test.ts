// `voltmaze compare`, and its statistics.
import { expect, test } from 'vitest';
import { estimateDifference, estimateMean, estimateShare } from '../../src/cli/statistics.ts';
import { statesIn, workspace } from './support.ts';

const ROOM = JSON.stringify({ map: ['P.R'], rules: { moveChance: 0, shootChance: 0 } });
const near = (mean, low, high) => ({
  mean: expect.closeTo(mean, 2),
  low: expect.closeTo(low, 2),
  high: expect.closeTo(high, 2),
});

test("the intervals are Wilson's and Student's", () => {
  expect(estimateShare([1, 1, 1, 1, 1, 1, 1, 1, 0, 0])).toEqual(near(0.8, 0.4902, 0.9433));
  expect(estimateShare([0, 0, 0, 0])).toEqual(near(0, 0, 0.4899));
  expect(estimateMean([1, 3])).toEqual(near(2, -10.706, 14.706));
  expect(estimateMean([1, 2, 3, 4, 5])).toEqual(near(3, 1.037, 4.963));
  expect(estimateMean([7])).toEqual({ mean: 7, low: null, high: null });
  expect(estimateDifference([11, 52, 93], [10, 50, 90])).toEqual(near(2, -0.484, 4.484));
});

test('each bot plays the games that `run` does, and its worst is recorded', () => {
  const { voltmaze } = workspace({
    'fire.mjs': `export default () => () => (console.log('noise'), 'fire')`,
  });
  const games = 'maze --mode endless --seeds 3 --seed 4 --max-ticks 12';
  const reports = statesIn(
    voltmaze(`compare ${games} fire.mjs bot --json --record worst --move-ms 60000`),
  );
  const [fire, bot] = ['--player fire.mjs', '--bot'].map((mover) =>
    statesIn(voltmaze(`run ${games} --json ${mover}`)),
  );
  const [low, high] = [fire, bot].map((states) => states.map(({ score }) => score));
  expect(low).not.toEqual(high);
  expect(reports).toMatchObject([
    { bot: 'fire.mjs', games: 3, failed: 0, score: estimateMean(low), difference: null },
    { bot: 'bot', score: estimateMean(high), difference: { score: estimateDifference(high, low) } },
  ]);
  expect(high[reports[1].worstSeed - 4]).toBe(Math.min(...high));
  expect(statesIn(voltmaze('replay worst/2-bot.json --json'))).toEqual([
    bot[reports[1].worstSeed - 4],
  ]);
});

test('a fault fails its game alone, with its seed and tick', () => {
  // Each game claims the next fault by making a folder, whichever worker it is in.
  const { voltmaze } = workspace({
    'a.json': ROOM,
    'broken.mjs': 'export default (',
    'faulty.mjs': `import { mkdirSync } from 'node:fs';
      const faults = [
        () => { throw new Error('thrown') },
        () => 'jump',
        () => { for (;;); },
        () => process.exit(3),
        () => new Promise(() => setTimeout(() => { throw new Error('from a timer') })),
        () => 'wait',
      ];
      const claim = (_, i) => { try { return !mkdirSync('f' + i) } catch {} };
      export default () => {
        const fault = faults.find(claim);
        return ({ tick }) => [() => 'fire', fault, () => 'left'][tick]();
      };`,
  });
  const { status, stdout, stderr } = voltmaze(
    'compare a.json faulty.mjs broken.mjs --seeds 6 --record worst',
  );
  expect(status).toBe(0);
  for (const cause of ['thrown', '"jump"', 'the move took longer', '.*status 3', 'from a timer']) {
    expect(stderr).toMatch(new RegExp(`^faulty.mjs.*: seed \\d, level 1, tick 1: ${cause}`, 'm'));
  }
  expect(stderr.match(/broken.mjs: this player cannot be loaded/g)).toHaveLength(1);
  expect(stdout).toMatch(
    /\nfaulty.mjs +17% \(3–56\) .* 5 +\d\nbroken.mjs +0% .* -16.7% ± 42.8 .* 6 +1\n/,
  );
  expect(statesIn(voltmaze('replay worst/1-faulty.json --json'))[0].tick).toBe(1);
});

test('a module that is not there stops the command before any game', () => {
  const result = workspace().voltmaze('compare maze bot lost.mjs');
  expect(result).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^lost.mjs/),
  });
});
