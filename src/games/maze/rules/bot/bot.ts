// The maze's autoplayer: it does what makes progress, unless looking ahead finds something much safer.
import type { Bot } from '../../../../kernel/game.ts';
import { mix, roll } from '../../../../kernel/random.ts';
import type { MazeWorld } from '../world.ts';
import type { Dice } from './imagine.ts';
import { createIntent } from './intent.ts';
import { riskOf } from './look-ahead.ts';
import { see, type Move, type Sight } from './sight.ts';

/** The extra risk that it takes to make progress; and how that grows, for each turn without any. */
const DARING = 0.001;
const IMPATIENCE = 0.0005;
/** It grows impatient after this many turns in which no robot has died. */
const PATIENCE = 40;

/** The moves to fall back on, in order: those that keep its place come first. */
const FALLBACKS: readonly Move[] = ['wait', 'fire', 'up', 'down', 'left', 'right'];

/** Dice of the bot's own, which owe nothing to the game's seed. */
export function createDice(): Dice {
  let throws = 0;
  return () => roll(mix(++throws));
}

/** `wanted`, unless another move in `sight` is safer by more than `daring`; then the safest. */
function safest(sight: Sight, wanted: Move, daring: number, dice: Dice): Move {
  const risk = riskOf(sight, wanted, dice);
  let [best, least] = [wanted, risk === 1 ? 1 : risk - daring];
  for (const move of FALLBACKS) {
    if (move === wanted || least <= 0) continue;
    const other = riskOf(sight, move, dice, least);
    if (other < least) [best, least] = [move, other];
  }
  return best;
}

export const bot: Bot<MazeWorld, Sight> = {
  see,
  create() {
    const [intent, dice] = [createIntent(), createDice()];
    let [robotCount, idle] = [0, 0];
    return {
      choose(sight) {
        idle = sight.robotCount === robotCount ? idle + 1 : 0;
        robotCount = sight.robotCount;
        const daring = DARING + IMPATIENCE * Math.max(0, idle - PATIENCE);
        return safest(sight, intent(sight), daring, dice);
      },
    };
  },
};
