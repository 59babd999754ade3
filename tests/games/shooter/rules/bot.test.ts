// Whole games on the ten shipped levels: by the bot, and by a ship that never moves.
import { expect, test } from 'vitest';
import { shooter } from '../../../../src/games/shooter/rules/game.ts';
import { advance, perform } from '../../../../src/kernel/actions.ts';
import { botFor } from '../../../../src/kernel/autoplay.ts';
import { hashWorld } from '../../../../src/kernel/hash.ts';
import { record } from '../../../../src/kernel/recording.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { campaign, start } from '../support.ts';

const runFrom = (number: number, seed: number) =>
  startRun(shooter, { mode: 'campaign', levels: campaign, seed, start: number });
const numbers = campaign.map((_, index) => index + 1);
const SOAK = { tags: ['soak'] };

test.each(numbers)('the bot wins level %i on most seeds', SOAK, (number) => {
  const wins = [1, 2, 3].filter((seed) => {
    const run = runFrom(number, seed);
    const bot = botFor(run);
    while (run.ticks < 120 * 60 && perform(run, bot()));
    return run.world.status === 'won';
  });
  expect(wins.length).toBeGreaterThanOrEqual(2);
});

test.each(numbers.slice(1))('a ship that never moves loses level %i', SOAK, (number) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const run = runFrom(number, seed);
    while (run.ticks < 20_000 && perform(run, 'wait'));
    expect(run.world.status).toBe('lost');
  }
});

test("the bot's whole campaign makes a small recording that replays", () => {
  const run = runFrom(1, 7);
  const bot = botFor(run);
  while (run.ticks < 100_000 && (perform(run, bot()) || advance(run)));
  expect(run.world).toMatchObject({ levelNumber: 10, status: 'won' });
  expect(JSON.stringify(record(run)).length).toBeLessThan(2 ** 17);
  const again = runFrom(1, 7);
  for (const action of run.log) perform(again, action);
  expect(hashWorld(again.world)).toBe(hashWorld(run.world));
});

test('the bot sees nothing of what is still to come', () => {
  const later = [
    { at: 5, type: 'tank' },
    { type: 'drone', x: 3000 },
  ];
  expect(shooter.bot.see(start(later).world)).toEqual(shooter.bot.see(start([]).world));
});
