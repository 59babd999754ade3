// The duel's rules, round by round, against scripted bosses.
import { describe, expect, it } from 'vitest';
import { duel } from '../../../src/games/duel/rules/game.ts';
import { PICKS } from '../../../src/games/duel/rules/picks.ts';
import { nextRank, rankFor } from '../../../src/games/duel/rules/ranks.ts';
import { duelState } from '../../../src/games/duel/rules/state.ts';
import { advance, perform } from '../../../src/kernel/actions.ts';
import { levelProblems } from '../../../src/kernel/level.ts';
import { isOver, startRun } from '../../../src/kernel/run.ts';
import { stateOf } from '../../../src/kernel/state.ts';

const open = (level, seed = 1) =>
  startRun(duel, { mode: 'custom', levels: [{ game: 'duel', ...level }], seed, start: 1 });
const BEATS = { rock: 'scissors', scissors: 'paper', paper: 'rock' };
const losingTo = (pick) => `${BEATS[pick.split('+')[0]]}+attack`;
const other = (side) => (side === 'hero' ? 'boss' : 'hero');
const share = (items, test) => items.filter(test).length / items.length;
const seeds = Array.from({ length: 600 }, (_, seed) => seed);

/** The states after each of `rounds`: `+pick` is won by `side`, `-pick` by the other, `=` drawn. */
function fight(side, rounds, { seed = 1, hp = 100, damage = 10 } = {}) {
  const pairs = rounds.split(' ').map((round) => {
    const pick = round.slice(1) || 'rock+attack';
    if (round[0] === '=') return { hero: pick, boss: pick };
    const winner = round[0] === '+' ? side : other(side);
    return { [winner]: pick, [other(winner)]: losingTo(pick) };
  });
  const script = pairs.map(({ boss }) => boss.replace('+special', ''));
  const run = open({ boss: { script }, rules: { hp, damage } }, seed);
  return pairs.map(({ hero }) => {
    perform(run, hero);
    const state = duelState(run.world);
    return { own: state[side], foe: state[other(side)], status: run.world.status };
  });
}
const hps = (states) => states.map(({ own }) => own.hp);
const gems = (states) => states.map(({ own }) => own.gems);

describe('every pairing of picks', () => {
  const WINS = {
    'rock+attack': { least: 20, most: 20, guard: 0, dodge: 0, healed: 0 },
    'paper+attack': { least: 10, most: 10, guard: 1, dodge: 0, healed: 0 },
    'scissors+attack': { least: 10, most: 25, guard: 0, dodge: 0, healed: 0 },
    'rock+defend': { least: 0, most: 0, guard: 2, dodge: 0, healed: 0 },
    'paper+defend': { least: 0, most: 0, guard: 0, dodge: 0, healed: 20 },
    'scissors+defend': { least: 0, most: 0, guard: 0, dodge: 1, healed: 0 },
  };
  const NOTHING = { least: 0, most: 0, guard: 0, dodge: 0, healed: 0 };

  it.each(PICKS.flatMap((hero) => PICKS.map((boss) => [hero, boss])))('%s, %s', (hero, boss) => {
    const run = open({ boss: { script: [boss] }, rules: { hp: 100, damage: 10 } });
    for (const serial of [1, 2]) {
      perform(run, { type: 'edit', serial, component: 'Health', field: 'hp', value: 50 });
    }
    perform(run, hero);
    const picks = { hero, boss };
    const won = (side) => picks[other(side)].startsWith(BEATS[picks[side].split('+')[0]]);
    for (const [side, state] of Object.entries(duelState(run.world))) {
      const { guard, dodge, healed } = won(side) ? WINS[picks[side]] : NOTHING;
      const { least, most } = won(other(side)) ? WINS[picks[other(side)]] : NOTHING;
      expect(state).toMatchObject({ pick: picks[side], guard, dodge, gems: Number(won(side)) });
      expect(state.hp).toBeGreaterThanOrEqual(50 + healed - most);
      expect(state.hp).toBeLessThanOrEqual(50 + healed - least);
    }
  });
});

describe.each(['hero', 'boss'])('for the %s', (side) => {
  it("rock's guard lasts two rounds and paper's one, draws included", () => {
    const blows = '-paper+attack -paper+attack -paper+attack';
    expect(hps(fight(side, `+rock+defend ${blows}`))).toEqual([100, 95, 90, 80]);
    expect(hps(fight(side, `+paper+attack ${blows}`))).toEqual([100, 95, 85, 75]);
    expect(hps(fight(side, `+rock+defend = ${blows}`))).toEqual([100, 100, 95, 85, 75]);
  });

  it('guards do not stack', () => {
    const states = fight(side, '+rock+defend +paper+attack -rock+attack -rock+attack');
    expect(hps(states)).toEqual([100, 100, 90, 70]);
  });

  it('a dodge avoids half the attacks of the next round only, which keep their gem and guard', () => {
    const next = seeds.map((seed) => fight(side, '+scissors+defend -paper+attack', { seed })[1]);
    expect(share(next, ({ own }) => own.hp === 100)).toBeCloseTo(0.5, 1);
    expect(share(next, ({ foe }) => foe.gems === 1 && foe.guard === 1)).toBe(1);
    for (const seed of seeds.slice(0, 20)) {
      expect(fight(side, '+scissors+defend = -paper+attack', { seed })[2].own.hp).toBe(90);
    }
  });

  it('scissors cut for 1 to 2.5 times the base, evenly', () => {
    const cuts = seeds.map((seed) => fight(side, '+scissors+attack', { seed, damage: 2 })[0]);
    const shares = [2, 3, 4, 5].map((cut) => share(cuts, ({ foe }) => foe.hp === 100 - cut));
    [1 / 6, 1 / 3, 1 / 3, 1 / 6].forEach((due, i) => expect(shares[i]).toBeCloseTo(due, 1));
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
  });

  it('amounts round halves up, and hp stays between 0 and full', () => {
    expect(hps(fight(side, '+rock+defend -paper+attack', { damage: 3 }))).toEqual([100, 98]);
    const mending = '-rock+attack +paper+defend +paper+defend';
    expect(hps(fight(side, mending, { hp: 13, damage: 2 }))).toEqual([9, 12, 13]);
    const [{ own, status }] = fight(side, '-rock+attack', { hp: 3 });
    expect([own.hp, status]).toEqual([0, side === 'hero' ? 'lost' : 'won']);
  });

  it('a draw keeps gems, and a loss empties them', () => {
    const rounds = '+rock+defend = +rock+defend -rock+defend';
    expect(gems(fight(side, rounds))).toEqual([1, 1, 2, 0]);
  });

  const FILL = '+rock+defend +rock+defend +rock+defend';

  it('the special adds 1 to the base for two rounds, which earn no gem', () => {
    const states = fight(side, `${FILL} +rock+attack+special +rock+attack +rock+attack`).slice(2);
    expect(states.map(({ foe }) => foe.hp)).toEqual([100, 78, 56, 36]);
    expect(gems(states)).toEqual([3, 0, 0, 1]);
  });

  it.each([
    ['rock', { guard: 2 }],
    ['paper', { guard: 1 }],
    ['scissors', { dodge: 1 }],
  ])('a special defence with %s heals 50%%, and keeps its effect', (hand, effect) => {
    const rounds = `-rock+attack ${FILL} +${hand}+defend+special`;
    const { own } = fight(side, rounds, { damage: 40 }).at(-1)!;
    expect(own).toMatchObject({ hp: 70, ...effect });
  });
});

describe('the counter', () => {
  it('is kept through losses once it is full', () => {
    const rounds = '+rock+defend +rock+defend +rock+defend -rock+attack +rock+defend';
    expect(gems(fight('hero', rounds))).toEqual([1, 2, 3, 3, 3]);
  });

  it('gives nothing until it is full', () => {
    const [asked, plain] = ['rock+attack+special', 'rock+attack'].map((move) => {
      const run = open({ boss: { script: ['scissors+attack'] } });
      perform(run, move);
      perform(run, move);
      return stateOf(run);
    });
    expect(asked).toEqual(plain);
  });
});

describe('a boss', () => {
  /** The boss's picks in `level` against `moves`, repeated. */
  function picksOf(level, moves = ['rock+defend'], rounds = 1500) {
    const run = open({ ...level, rules: { hp: 1_000_000, damage: 0 } });
    return Array.from({ length: rounds }, (_, round) => {
      perform(run, moves[round % moves.length]);
      return duelState(run.world).boss.pick!;
    });
  }

  it.each([
    ['aggro', 0.75],
    ['regular', 0.5],
    ['defensive', 0.25],
  ])('that is %s attacks with chance %d', (style, chance) => {
    const picks = picksOf({ boss: { style } });
    expect(share(picks, (pick) => pick.endsWith('attack'))).toBeCloseTo(chance, 1);
  });

  it('draws its hand by its weights', () => {
    const picks = picksOf({ boss: { hands: { paper: 3, scissors: 0 } } });
    expect(share(picks, (pick) => pick.startsWith('paper'))).toBeCloseTo(0.75, 1);
    expect(share(picks, (pick) => pick.startsWith('scissors'))).toBe(0);
  });

  it.each([['rock'], ['rock paper scissors'], ['paper paper rock']])(
    'in hard mode answers the pattern %s two times in three, and guesses otherwise',
    (pattern) => {
      const hands = pattern.split(' ');
      const picks = picksOf(
        { mode: 'hard' },
        hands.map((hand) => `${hand}+defend`),
      );
      const wins = (pick, round) => BEATS[pick.split('+')[0]] === hands[round % hands.length];
      expect(share(picks, wins)).toBeCloseTo(2 / 3 + 1 / 9, 1);
    },
  );

  it('in hard mode never sees the current pick', () => {
    for (let rounds = 1; rounds < 20; rounds++) {
      const earlier = Array(rounds - 1).fill('rock+attack');
      const answers = PICKS.map((pick) => picksOf({ mode: 'hard' }, [...earlier, pick], rounds));
      expect(new Set(answers.map((picks) => picks.at(-1))).size).toBe(1);
    }
  });
});

describe('a run', () => {
  const pushover = { game: 'duel', boss: { hp: 1, script: ['scissors+attack'] } };

  it('goes round the bosses from any level, scores those it cleared, and ends at a loss', () => {
    const levels = ['A', 'B'].map((name) => ({ ...pushover, name }));
    const run = startRun(duel, { mode: 'campaign', levels, seed: 1, start: 2 });
    for (let i = 0; i < 3; i++) expect(perform(run, 'rock+attack') && advance(run)).toBe(true);
    expect(stateOf(run)).toMatchObject({
      level: 5,
      score: 3,
      hero: { hp: 10, gems: 0, pick: null },
    });
    expect(run.world.level.name).toBe('A');
    while (perform(run, 'paper+attack'));
    expect([run.world.status, run.world.score, isOver(run)]).toEqual(['lost', 3, true]);
  });

  it('of a lone level ends with its fight', () => {
    const run = open(pushover);
    perform(run, 'rock+attack');
    expect([run.world.status, isOver(run)]).toEqual(['won', true]);
  });

  it('has no move without a hand and a stance', () => {
    const moves = ['wait', 'rock', 'rock+special', 'rock+attack+defend'];
    expect(moves.filter((move) => duel.readMove(move))).toEqual([]);
  });

  it('refuses a boss with no hand, and more hp than full', () => {
    const hands = { rock: 0, paper: 0, scissors: 0 };
    expect(levelProblems(duel, { game: 'duel', boss: { hands } })[0].path).toEqual([
      'boss',
      'hands',
    ]);
    const edit = { type: 'edit', serial: 1, component: 'Health', field: 'hp', value: 11 } as const;
    expect(perform(open({}), edit)).toBe(false);
  });
});

describe('ranks', () => {
  it.each([
    [10n, 'Bronze', 'Silver'],
    [25n, 'Silver', 'Gold'],
    [50n, 'Gold', 'Platinum'],
    [100n, 'Platinum', 'Diamond'],
    [250n, 'Diamond', 'Ascended'],
    [500n, 'Ascended', 'Godly'],
    [BigInt('9'.repeat(35)), 'Godly', 'Creators'],
  ])('at %s levels %s becomes %s', (cleared, before, after) => {
    expect([rankFor(cleared - 1n).name, rankFor(cleared).name]).toEqual([before, after]);
    expect(nextRank(cleared - 1n)?.name).toBe(after);
  });

  it('start at Bronze', () => expect(rankFor(0n).name).toBe('Bronze'));
});
