// The boss chooses. It does so before the hero's pick is read, so it cannot see that.
import { hasComponent } from '../../../../kernel/ecs.ts';
import { attach } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, roll } from '../../../../kernel/random.ts';
import {
  ATTACK,
  counter,
  DEFEND,
  NONE,
  PAPER,
  readPick,
  ROCK,
  SCISSORS,
  type Pick,
} from '../picks.ts';
import { predict } from '../predict.ts';
import { fighter, MAX_GEMS, type DuelWorld } from '../world.ts';
import { recall } from './remember.ts';

const ATTACK_CHANCE = { aggro: 3 / 4, regular: 1 / 2, defensive: 1 / 4 };
const PREDICTION_CHANCE = 2 / 3;

/** Drawn at random, by the level's weights. */
function habitualHand(world: DuelWorld): number {
  const { rock, paper, scissors } = world.level.boss.hands;
  const drawn = roll(keyFor(world, 'hand')) * (rock + paper + scissors);
  if (drawn < rock) return ROCK;
  return drawn < rock + paper ? PAPER : SCISSORS;
}

/** A hard boss's guess at the hero's hand; NONE if it makes none this round. */
function expectedHand(world: DuelWorld, eid: number): number {
  if (!hasComponent(world, eid, world.components.Memory)) return NONE;
  return roll(keyFor(world, 'predict')) < PREDICTION_CHANCE ? predict(recall(world, eid)) : NONE;
}

/** A script comes before any guess or habit. */
function choose(world: DuelWorld, eid: number): Pick {
  const { script, style } = world.level.boss;
  if (script) return readPick(script[(world.tick - 1) % script.length]);
  const expected = expectedHand(world, eid);
  return {
    hand: expected === NONE ? habitualHand(world) : counter(expected),
    stance: roll(keyFor(world, 'stance')) < ATTACK_CHANCE[style] ? ATTACK : DEFEND,
  };
}

export const bossPick: System<DuelWorld> = {
  name: 'boss-pick',
  summary: 'The boss picks by its script, its habit or, in hard mode, its guess at your hand.',
  run(world) {
    const eid = fighter(world, 'boss');
    const special = Number(world.components.Gems.count[eid] === MAX_GEMS);
    attach(world, eid, { Pick: { ...choose(world, eid), special } });
  },
};
