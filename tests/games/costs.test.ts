// A tiny level file of a small game cannot ask for unbounded work. Work is counted, never timed.
import { expect, test, vi } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { shooter } from '../../src/games/shooter/rules/game.ts';
import { complete } from '../../src/kernel/job.ts';
import { budgetFor, DEFAULT_SEEDS, playLevel } from '../../src/kernel/playtest.ts';
import { startRun } from '../../src/kernel/run.ts';
import { campaign, fly, gift, level, start } from './shooter/support.ts';

const open = (game, file) => startRun(game, { mode: 'custom', levels: [file], seed: 1, start: 1 });

test.each([
  ['a duel with no damage', { game: 'duel', rules: { damage: 0 } }, 200_000],
  ['a crowd of gunners', level([{ type: 'gunner', count: 900, every: 0 }]), 4000],
  ['the standard Snake', { game: 'snake' }, 500_000],
  ['two snakes on a large board', { game: 'snake', mode: 'dual', width: 499, height: 499 }, 100],
  ['auto play past its horizon', { game: 'snake', mode: 'auto', width: 999, height: 999 }, 100],
])("a playtest's budget buys only so many ticks of %s", async (_name, file, most) => {
  const game = await catalogue[file.game]();
  const ticks = budgetFor(DEFAULT_SEEDS) / game.tickWork(open(game, file).world);
  expect(ticks).toBeLessThanOrEqual(most);
});

test.each([8, 10])(
  "a game of Star Run's level %i fits one seed's share of the budget",
  (number) => {
    const budget = { left: budgetFor(DEFAULT_SEEDS) / DEFAULT_SEEDS };
    const run = open(shooter, campaign[number - 1]);
    expect(complete(playLevel(run, shooter.bot, budget)).status).toBe('won');
  },
);

test('bombs that are collected together measure the way to each enemy once', () => {
  const together = { count: 100, every: 0 };
  const run = start([
    { ...gift('bomb'), ...together },
    { type: 'tank', x: 1500, y: 100, ...together },
  ]);
  const sqrt = vi.spyOn(Math, 'sqrt');
  const [first] = fly(run, 1);
  const measured = sqrt.mock.calls.length;
  sqrt.mockRestore();
  expect(first.events.filter(({ type }) => type === 'collected')).toHaveLength(100);
  expect(measured).toBeLessThan(200);
  expect(fly(run, 45).at(-1).enemies).toEqual([]);
});
