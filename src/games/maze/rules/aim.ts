// Which way is "toward the player", for a step or a shot.
import { across, DOWN, LEFT, RIGHT, STILL, UP, upOrDown } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { odds, passes } from '../../../kernel/random.ts';
import { keyOf, type Dice, type Purpose } from './chance.ts';
import { playerOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** The player's square, and the coin for those who are as far from it on both axes. */
export interface Aim {
  readonly x: number;
  readonly y: number;
  readonly coinKey: number;
  readonly horizontalChance: number;
  readonly dice?: Dice;
}

/** This turn's aim at the player. Each `purpose` has a coin of its own. */
export function aimAtPlayer(world: MazeWorld, purpose: Purpose): Aim {
  const { x, y } = positionOf(world, playerOf(world));
  const horizontalChance = world.level.rules.ties === 'horizontal' ? 1 : 0.5;
  return { x, y, coinKey: keyOf(world, purpose), horizontalChance, dice: world.dice };
}

/** True is across, and false up or down. Each square has its own toss. */
function tossCoin({ horizontalChance, coinKey, dice }: Aim, x: number, y: number): boolean {
  const rolled = passes(odds(horizontalChance), coinKey, (y << 16) ^ x) === 1;
  return dice ? dice.decide(horizontalChance, { x, y }, rolled) : rolled;
}

/** Along the axis with farther to go, and by the coin on a diagonal. STILL on the target's own square. */
export function toward(aim: Aim, x: number, y: number): number {
  const dx = (aim.x - x) | 0;
  const dy = (aim.y - y) | 0;
  const lead = Math.abs(dx) - Math.abs(dy);
  if (lead > 0) return dx > 0 ? RIGHT : LEFT;
  if (lead < 0) return dy > 0 ? DOWN : UP;
  if (dx === 0) return STILL;
  return tossCoin(aim, x, y) ? across(dx) : upOrDown(dy);
}
