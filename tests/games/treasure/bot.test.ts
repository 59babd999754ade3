import { expect, test } from 'vitest';
import { mineRisks } from '../../../src/games/treasure/rules/bot/risk.ts';
import { treasure } from '../../../src/games/treasure/rules/game.ts';
import { perform } from '../../../src/kernel/actions.ts';
import { botFor } from '../../../src/kernel/autoplay.ts';
import { mix, rollBelow } from '../../../src/kernel/random.ts';
import { playing } from '../play.ts';

const { start, make } = playing(treasure);
const CLUES = { rules: { clues: true } };

test('with clues it beats a random stepper in at least 85% of games that have a winner', () => {
  const wins = { 'Computer wins': 0, 'Player 1 wins': 0 };
  for (let seed = 1; seed <= 1000; seed++) {
    const run = start({ mode: 'computer', ...CLUES }, seed);
    const step = () => ['up', 'down', 'left', 'right'][rollBelow(4, mix(seed), run.world.tick)];
    while (perform(run, step()));
    if (run.world.vars.reason in wins) wins[run.world.vars.reason]++;
  }
  const decided = wins['Computer wins'] + wins['Player 1 wins'];
  expect(decided).toBeGreaterThan(300);
  expect(wins['Computer wins'] / decided).toBeGreaterThanOrEqual(0.85);
});

test('it deduces a mine, and the safe squares beside it, from clues that overlap', () => {
  const run = start({ map: ['1...2', '.M..T'], ...CLUES });
  make(run, 'right left right');
  const riskOf = mineRisks(treasure.bot.see(run.world));
  expect(riskOf(6)).toBeGreaterThan(0.95);
  expect(Math.max(...[5, 7, 8, 9].map(riskOf))).toBeLessThan(0.05);
});

test('it goes round a mine that is shown', () => {
  const run = start({ map: ['T.1M2', '.....'], mode: 'computer' });
  const seen = treasure.bot.see(run.world);
  seen.seen.set(3, { x: 3, y: 0, letter: 'M' });
  expect(treasure.bot.create().choose({ ...seen, here: 4 })).toBe('down');
});

test.each([true, false])(
  'with clues %s it never dithers: a board with no mines is always won',
  (clues) => {
    for (let seed = 0; seed < 40; seed++) {
      const run = start({ mines: 0, rules: { clues } }, seed);
      const choose = botFor(run);
      while (run.world.tick < 250 && perform(run, choose()));
      expect(run.world.status).toBe('won');
    }
  },
);
