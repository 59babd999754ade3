// The bot. It cannot read the stories, so it learns each boss's habit by watching.
import type { Bot } from '../../../../kernel/game.ts';
import { mixText, rollBelow } from '../../../../kernel/random.ts';
import { bossName } from '../schema.ts';
import {
  ATTACK,
  counter,
  DEFEND,
  NONE,
  PAPER,
  readPick,
  REAL_HANDS,
  formatPick,
} from '../picks.ts';
import { predict } from '../predict.ts';
import { duelState, type FighterState } from '../state.ts';
import { MAX_GEMS, type DuelWorld } from '../world.ts';

interface Sight {
  name: string;
  hard: boolean;
  round: number;
  hero: FighterState;
  boss: FighterState;
}

/** The hands that each side has played against one boss, oldest first. */
type History = Record<'hero' | 'boss', number[]>;

const HANDS_KEPT = 60;

/** Adds the last round's hands. The hero's start afresh with each fight, as a hard boss's memory does. */
function record(history: History, sight: Sight): void {
  if (sight.round === 0) history.hero = [];
  for (const side of ['hero', 'boss'] as const) {
    const { pick } = sight[side];
    if (pick) history[side] = [...history[side], readPick(pick).hand].slice(-HANDS_KEPT);
  }
}

/** The boss's likeliest hand. A hard boss is taken to counter the hero's own habit. */
function expectation(history: History, sight: Sight): number {
  const ownHabit = sight.hard ? predict(history.hero) : NONE;
  if (ownHabit !== NONE) return counter(ownHabit);
  return predict(history.boss) || REAL_HANDS[rollBelow(3, mixText(sight.name))];
}

/** Heals when the hero is low and can, else attacks. Spends the special as soon as it is ready. */
function moveWith(hand: number, { hero, boss }: Sight): string {
  const ready = hero.gems === MAX_GEMS;
  const canHeal = ready || hero.special > 0 || hand === PAPER;
  const low = hero.hp <= hero.fullHp * 0.4 && hero.hp < boss.hp;
  return formatPick({ hand, stance: low && canHeal ? DEFEND : ATTACK }, ready);
}

export const bot: Bot<DuelWorld, Sight> = {
  see: (world) => ({
    name: bossName(world.level),
    hard: world.level.mode === 'hard',
    round: world.tick,
    ...duelState(world),
  }),
  create() {
    const histories = new Map<string, History>();
    return {
      choose(sight) {
        const history = histories.get(sight.name) ?? { hero: [], boss: [] };
        histories.set(sight.name, history);
        record(history, sight);
        return moveWith(counter(expectation(history, sight)), sight);
      },
    };
  },
};
