// The shipped bosses: no one pick beats them all, and their stories tell how to.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { duel } from '../../../src/games/duel/rules/game.ts';
import { PICKS } from '../../../src/games/duel/rules/picks.ts';
import { advance, perform } from '../../../src/kernel/actions.ts';
import { botFor } from '../../../src/kernel/autoplay.ts';
import { startRun } from '../../../src/kernel/run.ts';

const bosses = readdirSync('levels/duel')
  .sort()
  .map((name) => JSON.parse(readFileSync(`levels/duel/${name}`, 'utf8')));
const RUNS = 200;
const LONGEST_FIGHT = 150;

/** The hands that each story tells a reader to play, in order and repeating. */
const ADVICE = {
  'The Gatekeeper': 'rock',
  'Old Boulder': 'paper',
  'Pharaoh Papyrus': 'scissors',
  'Tick-Tock': 'paper scissors rock',
  'Captain Snips': 'rock',
  'The Pale Clerk': 'scissors',
  'Grub the Ogre': 'paper',
  'Backward Jack': 'rock scissors paper',
  'Duchess Claw': 'rock',
  'The Origami Witch': 'scissors',
  'Bones the Drummer': 'paper paper scissors rock',
  'The Slate Dragon': 'paper',
};

const reader = (run) => () => {
  const hands = ADVICE[run.world.level.name].split(' ');
  return `${hands[run.world.tick % hands.length]}+attack`;
};

/** The share of runs in which the player from `create` beats all of `levels` without a loss. */
function clearRate(create, levels = bosses, runs = RUNS) {
  let cleared = 0;
  for (let seed = 0; seed < runs; seed++) {
    const run = startRun(duel, { mode: 'campaign', levels, seed, start: 1 });
    const choose = create(run);
    do while (run.world.tick < LONGEST_FIGHT && perform(run, choose()));
    while (run.world.score < levels.length && advance(run));
    cleared += Number(run.world.score === levels.length);
  }
  return cleared / runs;
}

describe('the shipped bosses', () => {
  it('are at least ten, each with a name, a face and a story of its own, and a habit', () => {
    expect(bosses.length).toBeGreaterThanOrEqual(10);
    for (const trait of [(b) => b.name, (b) => b.story, (b) => b.boss.face]) {
      expect(new Set(bosses.map(trait).filter(Boolean)).size).toBe(bosses.length);
    }
    expect(bosses.filter(({ boss }) => !boss.hands && !boss.script)).toEqual([]);
  });

  const attacks = PICKS.filter((pick) => pick.endsWith('attack'));
  it.each([...PICKS, ...attacks.map((pick) => `${pick}+special`)])(
    'are not cleared by %s alone in more than one run in ten',
    (move) => expect(clearRate(() => () => move, bosses, 50)).toBeLessThanOrEqual(0.1),
  );

  it('are usually cleared by a player who follows the stories', () => {
    expect(clearRate(reader)).toBeGreaterThan(0.75);
  });

  it('see through that player in hard mode', () => {
    const hard = bosses.map((level) => ({ ...level, mode: 'hard' }));
    expect(clearRate(reader, hard)).toBeLessThan(0.05);
  });
});

describe('a plain boss', () => {
  it('loses about nine fights in ten to rock', () => {
    const rate = clearRate(() => () => 'rock+attack', [{ game: 'duel' }], 1000);
    expect(rate).toBeGreaterThan(0.85);
    expect(rate).toBeLessThan(0.95);
  });
});

describe('the bot', () => {
  it('learns a habit that no single pick can answer', () => {
    const cycling = bosses.filter(({ name }) => name === 'Tick-Tock');
    expect(clearRate(botFor, cycling, 50)).toBeGreaterThan(0.8);
  });

  it('outguesses a hard boss', () => {
    expect(clearRate(botFor, [{ game: 'duel', mode: 'hard' }])).toBeGreaterThan(0.8);
  });
});
