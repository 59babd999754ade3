// The risk of a move over the next few turns, if the player then plays as safely as they can.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { distance, neighbour, onBoard } from '../../../../grid/square.ts';
import { mix } from '../../../../kernel/random.ts';
import { straightAcross } from '../edges.ts';
import { hitChance } from './hit-chance.ts';
import { createDice, imagine } from './imagine.ts';
import type { Move, Sight } from './sight.ts';
import { unease } from './unease.ts';

/** How many outcomes are imagined for a move, by how many turns ahead it is. */
const SAMPLES = [8, 2];
/** A hit that is a turn further off counts for this share: there may be a way out that was not seen. */
const DISCOUNT = 0.9;
/** The risk of wrapping into what has not been looked at. */
const WRAP_RISK = 0.03;
/** The moves to try for safety. Firing is never less safe than waiting, and is most often safe. */
export const ESCAPES: readonly Move[] = ['fire', 'up', 'down', 'left', 'right'];

/** `sight` without what cannot reach its player within `turns`. */
function narrowed(sight: Sight, turns: number): Sight {
  const { player, robots, shots } = sight;
  return {
    ...sight,
    robots: robots.filter((robot) => distance(robot, player) <= 2 * turns),
    shots: shots.filter((shot) => distance(shot, player) <= 2 * turns),
  };
}

/** The risk, beyond this turn's, of a `move` in `sight` that leaves the board; nothing for any other. */
function riskOfLeaving({ player, board, robotCount }: Sight, move: Move): number | undefined {
  const target = neighbour(player, directionNamed(move));
  if (onBoard(board.walls, target)) return undefined;
  if (robotCount === 0) return 0;
  const arrival = straightAcross(board.walls, target);
  const around = [0, 1, 2, 3, 4].map((direction) => neighbour(arrival, direction));
  return WRAP_RISK * (1 + 4 * around.filter((point) => hasPoint(board.crowd, point)).length);
}

/** The risk of the safest move in `sight`, which is `depth` turns ahead, on `luck`. */
function leastRisk(sight: Sight, luck: number, depth: number): number {
  let least = 1;
  for (const move of ESCAPES) {
    least = Math.min(least, riskOf(sight, move, luck, least, depth));
    if (least === 0) break;
  }
  return depth === SAMPLES.length ? least + unease(sight) : least;
}

/**
 * The risk, from 0 to 1, that `move` in `sight` leads to a hit, over outcomes fixed by `luck`.
 * Every move is tried on the same luck, so that few outcomes are enough to compare them.
 * It stops early once the answer is at least `enough`. `depth` is the number of turns imagined so far.
 */
export function riskOf(sight: Sight, move: Move, luck: number, enough = 1, depth = 0): number {
  const now = hitChance(sight, move);
  if (now >= Math.min(1, enough)) return now;
  const leaving = riskOfLeaving(sight, move);
  if (leaving !== undefined || depth === SAMPLES.length) return now + (1 - now) * (leaving ?? 0);
  const near = narrowed(sight, SAMPLES.length + 2 - depth);
  if (near.robots.length + near.shots.length === 0 && !near.hunter) return now;
  const weight = ((1 - now) * DISCOUNT) / SAMPLES[depth];
  let risk = now;
  for (let sample = 0; sample < SAMPLES[depth] && risk < enough; sample++) {
    const draw = mix(luck) + sample;
    risk += weight * leastRisk(imagine(near, move, createDice(draw)), draw, depth + 1);
  }
  return risk;
}
