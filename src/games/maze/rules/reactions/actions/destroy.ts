// The action `destroy`.
import { hasComponent } from '../../../../../kernel/ecs.ts';
import { destroy as destroyPiece } from '../../destroy.ts';
import type { Action } from '../action.ts';

export const destroy: Action = {
  name: 'destroy',
  summary: 'The piece ends as if shot: a robot scores, and an explosive blasts.',
  needs: 'piece',
  trait: 'hp',
  run(world, actor) {
    if (actor.isGone || !hasComponent(world, actor.eid, world.components.Health)) return;
    destroyPiece(world, actor.eid, 'shot');
    actor.isGone = actor.hasChanged = true;
  },
};
