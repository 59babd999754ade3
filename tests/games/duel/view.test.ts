// What the duel's screens work out: progress, ranks in words, and what each button promises.
import { describe, expect, it } from 'vitest';
import { duel } from '../../../src/games/duel/rules/game.ts';
import { PICKS } from '../../../src/games/duel/rules/picks.ts';
import { moveCursor } from '../../../src/games/duel/view/controls.ts';
import { rankLine } from '../../../src/games/duel/view/endings.ts';
import { afterWin, NO_PROGRESS } from '../../../src/games/duel/view/progress.ts';
import { previewOf } from '../../../src/games/duel/view/pick-preview.ts';
import { perform } from '../../../src/kernel/actions.ts';
import { startRun } from '../../../src/kernel/run.ts';

const runAt = (start: number, mode = 'campaign', seed = 1, level = {}) =>
  startRun(duel, { mode, levels: [{ game: 'duel', ...level }], seed, start });

describe('progress', () => {
  it('moves each mode on, and adds up the wins of both', () => {
    const runs = [runAt(1), runAt(2), runAt(1, 'hard')];
    expect(runs.reduce(afterWin, NO_PROGRESS)).toMatchObject({
      levels: { campaign: 3, hard: 2 },
      cleared: '3',
    });
  });

  it('gains nothing when an earlier boss is beaten again, in any run', () => {
    const stored = { levels: { campaign: 8 }, cleared: '30' };
    const again = [runAt(1, 'campaign', 5), runAt(1, 'campaign', 6), runAt(7)];
    expect(again.reduce(afterWin, stored)).toEqual(stored);
    expect(afterWin(stored, runAt(8))).toEqual({ levels: { campaign: 9 }, cleared: '31' });
    expect(rankLine(10n, false)).toBe('Rank: Silver. 15 more for Gold.');
  });

  it('counts a win once however often it is undone, and none on other levels', () => {
    const runs = [runAt(1), runAt(1), runAt(5, 'custom')];
    expect(runs.reduce(afterWin, NO_PROGRESS)).toEqual(afterWin(NO_PROGRESS, runAt(1)));
  });

  it('counts exactly up to the last rank', () => {
    const { cleared } = afterWin({ levels: {}, cleared: String(10n ** 35n - 2n) }, runAt(1));
    expect(rankLine(BigInt(cleared))).toBe('New rank: Creators!');
  });
});

it.each([
  [0n, 'Rank: Bronze. 10 more for Silver.'],
  [10n, 'New rank: Silver!'],
  [24n, 'Rank: Silver. 1 more for Gold.'],
  [10n ** 35n, 'Rank: Creators.'],
])('%s cleared levels read "%s"', (cleared, line) => expect(rankLine(cleared)).toBe(line));

describe.each([false, true])('with the special %s', (special) => {
  const BEATEN = { rock: 'scissors', paper: 'rock', scissors: 'paper' };

  it.each(PICKS)('%s does what its button promises, against a guard too', (pick) => {
    for (let seed = 0; seed < 20; seed++) {
      const bossWins = seed % 2 ? 'rock+defend' : 'rock+attack';
      const wins = Array(3).fill('paper+attack');
      const script = [...wins, bossWins, `${BEATEN[pick.split('+')[0]]}+attack`];
      const rules = { hp: 33, damage: 3 };
      const run = runAt(1, 'custom', seed, { rules, boss: { script, hp: 99 } });
      for (const move of Array(4).fill('scissors+attack')) perform(run, move);
      const preview = previewOf(run.world, pick, special);
      perform(run, special ? `${pick}+special` : pick);
      const done = Object.fromEntries(run.world.events.map((event) => [event.type, event]));
      const [least, most = least] = preview.match(/\d+/g)?.map(Number) ?? [0];
      const amount = Number(done.hit?.amount ?? done.heal?.offered ?? 0);
      expect([amount >= least, amount <= most], `${preview}: ${amount}`).toEqual([true, true]);
      expect([/guard/i.test(preview), /dodge/i.test(preview)]).toEqual([
        !!done.guard,
        !!done.dodge,
      ]);
    }
  });
});

it('the cursor comes round in a grid of hands by stances', () => {
  const headings = ['up', 'down', 'left', 'right'] as const;
  expect(headings.map((heading) => PICKS[moveCursor(0, heading)])).toEqual([
    'rock+defend',
    'rock+defend',
    'scissors+attack',
    'paper+attack',
  ]);
});
