// The computer's choice of step: the cheapest way, in steps and risk, to where the treasure may be.
import { pointOf, squaresBeside, stepBetween } from '../../../../grid/square.ts';
import { mayHoldTreasure, type Sight } from '../sight.ts';
import { mineRisks } from './risk.ts';

/** A way from the player's square: where it has got to, and the square that it began with. */
interface Way {
  square: number;
  first?: number;
}

/** The steps that the computer would go round rather than tread on a certain mine. */
const FEAR = 60;
/** What a known mine costs: so much that it is crossed only when there is no other way. */
const KNOWN_MINE = 10_000;

/** Twice the steps from `square` to the middle of the area in `sight`, where a clue tells most. */
function offCentre({ outline, area }: Sight, square: number): number {
  const { x, y } = pointOf(outline, square);
  return Math.abs(2 * x - area.left - area.right) + Math.abs(2 * y - area.top - area.bottom);
}

/** A function that gives the cost, in half steps, of going from one square of `sight` to the next. */
function costsIn(sight: Sight): (from: number, to: number) => number {
  const riskOf = mineRisks(sight);
  return (from, to) => {
    const letter = sight.seen.get(to)?.letter;
    const danger = letter === 'M' ? KNOWN_MINE : Math.round(2 * FEAR * riskOf(to));
    const drift = offCentre(sight, to) - offCentre(sight, from);
    return 3 + drift + danger + (letter === 'P' ? 3 : 0);
  };
}

/** The first square of the cheapest way in `sight` to a square that may hold the treasure. */
function firstSquare(sight: Sight): number | undefined {
  const [costOf, done] = [costsIn(sight), new Set<number>()];
  const byCost: Way[][] = [[{ square: sight.here }]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const { square, first } of byCost[cost] ?? []) {
      if (done.has(square)) continue;
      if (first !== undefined && mayHoldTreasure(sight, square)) return first;
      done.add(square);
      for (const next of squaresBeside(sight.outline, square)) {
        (byCost[cost + costOf(square, next)] ??= []).push({ square: next, first: first ?? next });
      }
    }
  }
  return undefined;
}

/** The direction that the computer takes in `sight`. With nowhere left to search, any on the board. */
export function chooseStep(sight: Sight): number {
  const { outline, here } = sight;
  const next = firstSquare(sight) ?? squaresBeside(outline, here)[0];
  return stepBetween(pointOf(outline, here), pointOf(outline, next));
}
