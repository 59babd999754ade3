// The two hands: they pump, open and meet, each under the sign of its stance.
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { opponent, type Side } from '../../rules/world.ts';
import { ROUND_MS, eventIn, type Round } from '../round.ts';
import { OUTWARD, arc, ramp } from './motion.ts';

const HEIGHT = -18;
const BEATEN_TINT = 0x77708f;

/** It pumps twice before the reveal. */
function drawFist(batch: Batch, side: Side, time: number): void {
  const lift = arc(time % (ROUND_MS.reveal / 2), 0, ROUND_MS.reveal / 2);
  const place = { x: OUTWARD[side] * 21, y: HEIGHT - 11 * lift };
  const rotation = OUTWARD[side] * 0.5 * lift;
  batch.add({ sprite: 'rock', ...place, flip: side === 'boss', rotation });
}

/** Rises from 0 to 1 after the reveal, for the round's winner only. */
function triumph(round: Round, side: Side, time: number): number {
  return eventIn(round, 'round', side) ? ramp(time, ROUND_MS.reveal + 160, 160) : 0;
}

/** A fist until the reveal, then the pick under its stance. The loser's greys and droops. */
export function drawHand(batch: Batch, round: Round, side: Side, time: number): void {
  const [hand, stance] = round.fighters[side].pick?.split('+') ?? [];
  if (!hand || time < ROUND_MS.reveal) return drawFist(batch, side, hand ? time : 0);
  const won = triumph(round, side, time);
  const lost = triumph(round, opponent(side), time);
  const x = OUTWARD[side] * (18 - 6 * arc(time, ROUND_MS.reveal - 60, 240) - 3 * won + 3 * lost);
  const y = HEIGHT + 5 * lost;
  const tint = lost > 0 ? BEATEN_TINT : 0xffffff;
  const look = { x, tint, flip: side === 'boss', glow: 0.9 * won };
  const width = 16 * ramp(time, ROUND_MS.reveal - 20, 120);
  batch.add({ ...look, sprite: hand, y, rotation: OUTWARD[side] * -0.35 * lost });
  batch.add({ ...look, sprite: stance, y: y - 22, width });
}
