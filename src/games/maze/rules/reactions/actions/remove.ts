// The action `remove`.
import { vanish, type Action } from '../action.ts';

export const remove: Action = {
  name: 'remove',
  summary: 'The piece vanishes, with no score and no blast.',
  event: 'piece-vanished',
  needs: 'piece',
  run(world, actor) {
    if (!actor.isGone) vanish(world, actor);
  },
};
