// The autoplayer. It cannot read the stories, so it learns each boss's habit by watching.
import type { Bot } from '../../../kernel/game.ts';
import { mixText, rollBelow } from '../../../kernel/random.ts';
import { bossName } from './level.ts';
import { ATTACK, counter, DEFEND, NONE, PAPER, readPick, REAL_HANDS, spell } from './picks.ts';
import { predict } from './predict.ts';
import { duelState, type FighterState } from './state.ts';
import { FULL_COUNTER, type DuelWorld } from './world.ts';

interface Seen {
  name: string;
  hard: boolean;
  round: number;
  hero: FighterState;
  boss: FighterState;
}

/** The hands that each side has played against one boss, oldest first. */
type Notes = Record<'hero' | 'boss', number[]>;

const HANDS_KEPT = 60;

/** Adds the picks of the round just `seen` to `notes`. */
function note(notes: Notes, seen: Seen): void {
  if (seen.round === 0) notes.hero = [];
  for (const side of ['hero', 'boss'] as const) {
    const { pick } = seen[side];
    if (pick) notes[side] = [...notes[side], readPick(pick).hand].slice(-HANDS_KEPT);
  }
}

/** The hand to expect of the boss that is `seen`, by `notes`. A hard one answers what it expects. */
function expectation(notes: Notes, seen: Seen): number {
  const ownHabit = seen.hard ? predict(notes.hero) : NONE;
  if (ownHabit !== NONE) return counter(ownHabit);
  return predict(notes.boss) || REAL_HANDS[rollBelow(3, mixText(seen.name))];
}

/** The move with `hand` for the fight that is `seen`: it heals when it is low and can, else attacks. */
function moveWith(hand: number, { hero, boss }: Seen): string {
  const ready = hero.gems === FULL_COUNTER;
  const canHeal = ready || hero.special > 0 || hand === PAPER;
  const low = hero.hp <= hero.fullHp * 0.4 && hero.hp < boss.hp;
  return spell({ hand, stance: low && canHeal ? DEFEND : ATTACK }, ready);
}

export const bot: Bot<DuelWorld, Seen> = {
  see: (world) => ({
    name: bossName(world.level),
    hard: world.level.mode === 'hard',
    round: world.tick,
    ...duelState(world),
  }),
  create() {
    const notebook = new Map<string, Notes>();
    return {
      choose(seen) {
        const notes = notebook.get(seen.name) ?? { hero: [], boss: [] };
        notebook.set(seen.name, notes);
        note(notes, seen);
        return moveWith(counter(expectation(notes, seen)), seen);
      },
    };
  },
};
