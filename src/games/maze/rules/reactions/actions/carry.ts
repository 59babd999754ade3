// The action `carry`.
import type { Action } from '../action.ts';
import { orderStep } from '../orders.ts';

export const carry: Action = {
  name: 'carry',
  summary: 'The mover goes one square, the way that the piece faces.',
  event: 'carried',
  needs: 'mover',
  trait: 'facing',
  run: (world, actor, _, mover) => orderStep(world, mover!, 'carry', actor.facing, actor.id),
};
