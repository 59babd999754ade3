// What a round shows: its caption, its faces, its timing and its art.
import { describe, expect, it } from 'vitest';
import { duel } from '../../../src/games/duel/rules/game.ts';
import { FACES } from '../../../src/games/duel/rules/schema.ts';
import { SHEET } from '../../../src/games/duel/view/scene/art.ts';
import { captionFor, damageFormula } from '../../../src/games/duel/view/announcements.ts';
import { RoundPlayer } from '../../../src/games/duel/view/round-player.ts';
import { ROUND_MS, moodOf, roundOf } from '../../../src/games/duel/view/round.ts';
import { perform } from '../../../src/kernel/actions.ts';
import { startRun } from '../../../src/kernel/run.ts';

/** The round at tick 0 and after each of `moves`, against a boss with `script`. */
function rounds(script: string, moves: string, rules = {}) {
  const levels = [{ game: 'duel', boss: { script: script.split(' ') }, rules }];
  const run = startRun(duel, { mode: 'custom', levels, seed: 1, start: 1 });
  const first = roundOf(run.world);
  return [first, ...moves.split(' ').map((move) => (perform(run, move), roundOf(run.world)))];
}

describe('the caption', () => {
  it.each([
    ['scissors+attack', 'rock+attack', 'Rock crushes scissors! You deal 4 damage: base 2 x 2.'],
    ['rock+defend', 'rock+attack', 'Rock meets rock: a draw. Nothing happens.'],
    [
      'scissors+attack paper+attack',
      'rock+defend rock+attack',
      'Paper wraps rock! Grub deals 1 damage: base 2 x 1, halved by the guard. Grub takes half damage for 1 round.',
    ],
    [
      'rock+attack',
      'scissors+attack paper+defend',
      'Paper wraps rock! You heal 2 hp: 20% of full hp.',
    ],
    ['rock+attack', 'paper+defend', 'Paper wraps rock! You heal 0 hp: 20% of full hp, up to full.'],
    [
      'scissors+attack',
      'rock+defend rock+defend rock+defend rock+attack+special',
      'Rock crushes scissors! You use the special! You deal 6 damage: (base 2 + 1 special) x 2.',
    ],
  ])('against %s, after %s', (script, moves, words) => {
    const { headline, detail } = captionFor(rounds(script, moves).at(-1)!.events, 'Grub');
    expect(`${headline} ${detail}`).toBe(words);
  });

  it('says when an attack is dodged', () => {
    expect(captionFor([{ type: 'miss', side: 'boss' }], 'Grub').detail).toBe(
      'Grub swings, but the blow is dodged: 0 damage.',
    );
  });

  it('shows a factor with enough places for the sum to come out right', () => {
    const hit = { type: 'hit', side: 'hero', base: 2, special: false, guarded: false } as const;
    expect(damageFormula({ ...hit, factor: 1.6123, amount: 3 })).toBe('base 2 x 1.61, rounded');
    expect(damageFormula({ ...hit, factor: 1.74812, amount: 3 })).toBe('base 2 x 1.7481, rounded');
  });
});

it('faces go from attacking to hurt and back to calm, and stay beaten or winning', () => {
  const [, blow, knockout] = rounds('scissors+attack', 'rock+attack rock+attack', { hp: 8 });
  const moods = (round, side) =>
    [0, ROUND_MS.impact, Infinity].map((time) => moodOf(round, side, time));
  expect(moods(blow, 'boss')).toEqual(['attacking', 'hurt', 'calm']);
  expect(moods(knockout, 'boss')).toEqual(['attacking', 'beaten', 'beaten']);
  expect(moods(knockout, 'hero')).toEqual(['attacking', 'winning', 'winning']);
});

it('hp falls when the blow lands, and a round cut short by the next still lands, once', () => {
  const [start, first, second] = rounds('scissors+attack', 'rock+attack rock+attack');
  const landed: unknown[] = [];
  const roundPlayer = new RoundPlayer(start, (round) => landed.push(round));
  const shownHp = () => roundPlayer.shown.value.fighters.boss.hp;
  roundPlayer.begin(first);
  roundPlayer.advance(100.1);
  expect(shownHp()).toBe(10);
  roundPlayer.begin(second);
  expect(shownHp()).toBe(6);
  for (let i = 0; i < 5; i++) roundPlayer.advance(ROUND_MS.impact / 2);
  expect([shownHp(), landed]).toEqual([2, [first, second]]);
});

it('every face that a level may name has art of its own', () => {
  expect(new Set(FACES.map((face) => SHEET.sprites[face].join())).size).toBe(FACES.length);
});

it("the boss's latest hands leave out the round in the air, and those that were undone", () => {
  const [start, first, second] = rounds('scissors+attack paper+defend', 'rock+defend rock+defend');
  const roundPlayer = new RoundPlayer(start, () => {});
  const seen = () => roundPlayer.seen.value.filter(Boolean);
  roundPlayer.begin(first);
  roundPlayer.begin(second);
  expect(seen()).toEqual(['scissors+attack']);
  roundPlayer.advance(ROUND_MS.impact);
  expect(seen()).toEqual(['scissors+attack', 'paper+defend']);
  roundPlayer.cutTo(first);
  expect(seen()).toEqual(['scissors+attack']);
});
