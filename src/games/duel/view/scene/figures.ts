// The two fighters, with their faces and the signs of their effects.
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { FighterState } from '../../rules/state.ts';
import type { Side } from '../../rules/world.ts';
import type { Mood } from './art.ts';
import { OUTWARD, STAND } from './motion.ts';
import type { Pose } from './pose.ts';

export interface Figure {
  side: Side;
  sprite: string;
  pose: Pose;
  /** None where a photo takes the face's place. */
  mood?: Mood;
  state: FighterState;
}

/** A point up the figure from its centre, which tilts with it. */
export function above({ x, y, rotation }: Pose, rise: number): { x: number; y: number } {
  return { x: x + Math.sin(rotation) * rise, y: y - Math.cos(rotation) * rise };
}

/** The special's stars circle the fighter. The clock is in seconds. */
function drawStars(batch: Batch, pose: Pose, clock: number): void {
  for (let star = 0; star < 4; star++) {
    const angle = clock * 2 + (star * Math.PI) / 2;
    const x = pose.x + Math.cos(angle) * 23;
    const y = pose.y + Math.sin(angle) * 25;
    batch.add({ sprite: 'star', x, y, width: 8, glow: 1 });
  }
}

/** A sign for each of guard, dodge and special. */
function drawEffects(batch: Batch, { side, pose, state }: Figure, clock: number): void {
  const y = pose.y + 15;
  const out = OUTWARD[side];
  if (state.guard > 0) batch.add({ sprite: 'defend', x: pose.x - out * 12, y, glow: 1 });
  if (state.dodge > 0) batch.add({ sprite: 'dodge', x: pose.x + out * 16, y, flip: out > 0 });
  if (state.special > 0) drawStars(batch, pose, clock);
}

/** Shadow, body and face, and the effects of one who still stands. */
export function drawFigure(batch: Batch, figure: Figure, clock: number): void {
  const { sprite, pose, mood, state } = figure;
  batch.add({ sprite: 'shadow', x: pose.x, y: STAND.y + 23, alpha: 0.5 });
  batch.add({ sprite, ...pose, glow: state.special > 0 ? 2 : 0 });
  if (mood) batch.add({ sprite: mood, ...pose, ...above(pose, 1) });
  if (state.hp > 0) drawEffects(batch, figure, clock);
}
