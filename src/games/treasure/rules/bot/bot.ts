// The bot, which also plays the computer's side: the cheapest path, in steps and risk, to where the treasure may be.
import { DIRECTION_NAMES } from '../../../../grid/direction.ts';
import { pointOf, squaresBeside, stepBetween } from '../../../../grid/square.ts';
import type { Bot } from '../../../../kernel/game.ts';
import type { TreasureWorld } from '../world.ts';
import { mineRisks } from './risk.ts';
import { mayHoldTreasure, see, type Sight } from './sight.ts';

/** A path from the player's square: where it has got to, and the square that it began with. */
interface Path {
  square: number;
  first?: number;
}

/** The steps that the bot would go round rather than tread on a certain mine. */
const MINE_DETOUR = 60;
/** What a known mine costs: so much that it is crossed only when there is no other way. */
const KNOWN_MINE = 10_000;

/** Twice the steps to the middle of the treasure's area, where a clue tells most. */
function offCentre({ boardInfo, area }: Sight, square: number): number {
  const { x, y } = pointOf(boardInfo, square);
  return Math.abs(2 * x - area.left - area.right) + Math.abs(2 * y - area.top - area.bottom);
}

/** A step's cost, in half steps: more for risk, and for straying from the middle. */
function costsIn(sight: Sight): (from: number, to: number) => number {
  const riskOf = mineRisks(sight);
  return (from, to) => {
    const letter = sight.seen.get(to)?.letter;
    const danger = letter === 'M' ? KNOWN_MINE : Math.round(2 * MINE_DETOUR * riskOf(to));
    const drift = offCentre(sight, to) - offCentre(sight, from);
    return 3 + drift + danger + (letter === 'P' ? 3 : 0);
  };
}

/** Dijkstra's search, with a bucket for each cost, to any square that may hold the treasure. */
function firstSquare(sight: Sight): number | undefined {
  const costOf = costsIn(sight);
  const done = new Set<number>();
  const byCost: Path[][] = [[{ square: sight.here }]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const { square, first } of byCost[cost] ?? []) {
      if (done.has(square)) continue;
      if (first !== undefined && mayHoldTreasure(sight, square)) return first;
      done.add(square);
      for (const next of squaresBeside(sight.boardInfo, square))
        (byCost[cost + costOf(square, next)] ??= []).push({ square: next, first: first ?? next });
    }
  }
  return undefined;
}

/** A direction. With nowhere left to search, any that stays on the board. */
export function chooseStep(sight: Sight): number {
  const { boardInfo, here } = sight;
  const next = firstSquare(sight) ?? squaresBeside(boardInfo, here)[0];
  return stepBetween(pointOf(boardInfo, here), pointOf(boardInfo, next));
}

export const bot: Bot<TreasureWorld, Sight> = {
  see,
  create: () => ({ choose: (sight) => DIRECTION_NAMES[chooseStep(sight)] }),
};
