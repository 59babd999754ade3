// The maze's autoplayer: it does what makes progress, unless looking ahead finds something much safer.
import type { Bot } from '../../../../kernel/game.ts';
import type { MazeWorld } from '../world.ts';
import { createIntent } from './intent.ts';
import { ESCAPES, riskOf } from './look-ahead.ts';
import { see, type Move, type Sight } from './sight.ts';

/** The extra risk that it takes to make progress; and how that grows, for each turn without any. */
const DARING = 0.004;
const IMPATIENCE = 0.0005;
/** It grows impatient after this many turns in which no robot has died. */
const PATIENCE = 40;

/** `wanted`, unless another move in `sight` is safer by more than `daring`, on `luck`; then the safest. */
function safest(sight: Sight, wanted: Move, daring: number, luck: number): Move {
  const risk = riskOf(sight, wanted, luck);
  let [best, least] = [wanted, risk >= 1 ? 1 : risk - daring];
  for (const move of ESCAPES) {
    if (move === wanted || least <= 0) continue;
    const other = riskOf(sight, move, luck, least);
    if (other < least) [best, least] = [move, other];
  }
  return best;
}

export const bot: Bot<MazeWorld, Sight> = {
  see,
  create() {
    const intent = createIntent();
    let [robotCount, idle, turns] = [0, 0, 0];
    return {
      choose(sight) {
        idle = sight.robotCount === robotCount ? idle + 1 : 0;
        robotCount = sight.robotCount;
        const daring = DARING + IMPATIENCE * Math.max(0, idle - PATIENCE);
        return safest(sight, intent(sight), daring, ++turns);
      },
    };
  },
};
