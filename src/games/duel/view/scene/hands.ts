// The two hands: they pump, open and meet, each under the sign of its stance.
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { opponent, type Side } from '../../rules/world.ts';
import { BEATS, eventIn, type Round } from '../round.ts';
import { OUTWARD, swell, through } from './motion.ts';

const HEIGHT = -18;
const BEATEN_TINT = 0x77708f;

/** Adds to `batch` the fist of `side`, which pumps twice as `time` runs up to the reveal. */
function addFist(batch: Batch, side: Side, time: number): void {
  const lift = swell(time % (BEATS.reveal / 2), 0, BEATS.reveal / 2);
  const place = { x: OUTWARD[side] * 21, y: HEIGHT - 11 * lift };
  const rotation = OUTWARD[side] * 0.5 * lift;
  batch.add({ sprite: 'rock', ...place, flip: side === 'boss', rotation });
}

/** How plainly `side` has won `round` by `time`, from 0 to 1. */
function triumph(round: Round, side: Side, time: number): number {
  return eventIn(round, 'round', side) ? through(time, BEATS.reveal + 160, 160) : 0;
}

/** Adds to `batch` the hand and the stance of `side`, at `time` into `round`. */
export function addHand(batch: Batch, round: Round, side: Side, time: number): void {
  const [hand, stance] = round.fighters[side].pick?.split('+') ?? [];
  if (!hand || time < BEATS.reveal) return addFist(batch, side, hand ? time : 0);
  const [won, lost] = [triumph(round, side, time), triumph(round, opponent(side), time)];
  const x = OUTWARD[side] * (18 - 6 * swell(time, BEATS.reveal - 60, 240) - 3 * won + 3 * lost);
  const y = HEIGHT + 5 * lost;
  const tint = lost > 0 ? BEATEN_TINT : 0xffffff;
  const look = { x, tint, flip: side === 'boss', glow: 0.9 * won };
  const width = 16 * through(time, BEATS.reveal - 20, 120);
  batch.add({ ...look, sprite: hand, y, rotation: OUTWARD[side] * -0.35 * lost });
  batch.add({ ...look, sprite: stance, y: y - 22, width });
}
