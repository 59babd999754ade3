// What has left the world in the last turn, shown on its way until its end comes.
import { STILL } from '../../../../grid/direction.ts';
import type { Point } from '../../../../grid/square.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import { GLIDE_SECONDS } from '../timeline.ts';
import type { TurnContext } from './draw-context.ts';
import { claimStep } from './glide.ts';

/** A thing's middle at a time of the turn, in seconds. */
type Path = (time: number) => Point;

/** One step in the turn's first round, which ends at the place. */
export function lastStep(place: Point, direction: number): Path {
  return (time) => along(place, direction, Math.min(0, time / GLIDE_SECONDS - 1));
}

/** The direction of the last step of a robot or a piece that has gone. Ask only once for each. */
export function lastDirection({ world, turn }: TurnContext, gone: Point & { id: number }): number {
  const leg = turn.timeline.legsOf(gone.id).at(-1);
  const mayLackTrail = Boolean(world.crowd) || world.legend.kinds.length === 1;
  const claimed = mayLackTrail ? claimStep(turn, gone) : STILL;
  return leg?.direction ?? claimed;
}

/** Along the trail of a robot or a piece that has gone, or else by its one step. */
export function pathOf({ turn }: TurnContext, gone: Point & { id: number }, step = STILL): Path {
  const { timeline } = turn;
  if (timeline.legsOf(gone.id).length === 0) return lastStep(middle(gone), step);
  return (time) => {
    const { round, share } = timeline.at(time) ?? { round: Infinity, share: 1 };
    const { from, to } = timeline.stretch(gone.id, round)!;
    return middle({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  };
}
