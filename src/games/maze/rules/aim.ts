// Which way is "toward the player", for a step or a shot.
import { across, DOWN, LEFT, RIGHT, UP, upOrDown } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { keyFor, odds, passes } from '../../../kernel/random.ts';
import { playerOf } from './entities.ts';
import type { MazeWorld } from './world.ts';

/** The player's square, and the coin for those who are as far from it on both axes. */
export interface Aim {
  readonly x: number;
  readonly y: number;
  readonly coinKey: number;
  readonly horizontalOdds: number;
}

/** This turn's aim at the player of `world`. Each `purpose` has a coin of its own. */
export function aimAtPlayer(world: MazeWorld, purpose: string): Aim {
  const { x, y } = positionOf(world, playerOf(world));
  const horizontalOdds = odds(world.level.rules.ties === 'horizontal' ? 1 : 0.5);
  return { x, y, coinKey: keyFor(world, purpose), horizontalOdds };
}

/** The direction from (`x`, `y`) along the axis on which `aim` is farther away; STILL on its square. */
export function toward(aim: Aim, x: number, y: number): number {
  const dx = (aim.x - x) | 0;
  const dy = (aim.y - y) | 0;
  const lead = Math.abs(dx) - Math.abs(dy);
  if (lead > 0) return dx > 0 ? RIGHT : LEFT;
  if (lead < 0) return dy > 0 ? DOWN : UP;
  return passes(aim.horizontalOdds, aim.coinKey, (y << 16) ^ x) ? across(dx) : upOrDown(dy);
}
