// How a fighter stands at each moment of a round.
import { opponent, type Side } from '../../rules/world.ts';
import { ROUND_MS, eventIn, type Round } from '../round.ts';
import { OUTWARD, STAND, arc, ramp } from './motion.ts';

export interface Pose {
  x: number;
  y: number;
  rotation: number;
  flash: number;
}

const LUNGE = { length: 360, reach: 62 };

/** How far a fighter is knocked back by a hit, or jumps back from a miss. */
function recoil(round: Round, side: Side, time: number): number {
  if (eventIn(round, 'miss', opponent(side))) return 14 * arc(time, ROUND_MS.impact - 160, 480);
  return eventIn(round, 'hit', opponent(side)) ? 8 * arc(time, ROUND_MS.impact, 300) : 0;
}

/** The height of a jump for joy, after a winning defence or the fight. */
function hop(round: Round, side: Side, time: number): number {
  if (round.fallen)
    return round.fallen === side ? 0 : 8 * (arc(time, 1100, 300) + arc(time, 1400, 300));
  return eventIn(round, 'round', side)?.stance === 'defend'
    ? 6 * arc(time, ROUND_MS.impact, 280)
    : 0;
}

/** A winning attacker lunges so as to arrive at the impact. */
export function poseOf(round: Round, side: Side, time: number): Pose {
  const attacks = eventIn(round, 'round', side)?.stance === 'attack';
  const lunge = attacks ? arc(time, ROUND_MS.impact - LUNGE.length / 2, LUNGE.length) ** 2 : 0;
  const back = recoil(round, side, time);
  const fall = round.fallen === side ? ramp(time, ROUND_MS.impact + 150, 350) ** 2 : 0;
  const struck = eventIn(round, 'hit', opponent(side)) && time >= ROUND_MS.impact;
  return {
    x: OUTWARD[side] * (STAND.x + back - LUNGE.reach * lunge),
    y: STAND.y - 6 * lunge - hop(round, side, time) + 9 * fall,
    rotation: OUTWARD[side] * (0.02 * back - 0.25 * lunge + (Math.PI / 2) * fall),
    flash: struck ? 1 - ramp(time, ROUND_MS.impact, 220) : 0,
  };
}

/** The boss hops in from the side. `share` is how much of the way is still to go. */
export function walkingIn(pose: Pose, share: number): Pose {
  return { ...pose, x: pose.x + 90 * share, y: pose.y - 7 * arc((share * 3) % 1, 0, 1) };
}
