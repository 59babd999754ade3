// The action `slide`.
import { STILL } from '../../../../../grid/direction.ts';
import type { Action } from '../action.ts';
import { orderStep } from '../orders.ts';

export const slide: Action = {
  name: 'slide',
  summary: 'The mover goes on one square, the way that it stepped.',
  event: 'slid',
  needs: 'step',
  run(world, actor, _, mover) {
    if (mover!.direction !== STILL) orderStep(world, mover!, 'slide', mover!.direction, actor.id);
  },
};
