// The action `rotate`.
import { clockwise, DIRECTION_NAMES } from '../../../../../grid/direction.ts';
import { report } from '../../events.ts';
import { aboutActor, type Action } from '../action.ts';

export const rotate: Action = {
  name: 'rotate',
  summary: 'Its facing turns a quarter clockwise.',
  event: 'piece-rotated',
  needs: 'piece',
  trait: 'facing',
  run(world, actor) {
    if (actor.isGone) return;
    actor.facing = world.components.Facing.direction[actor.eid] = clockwise(actor.facing);
    report(world, {
      type: 'piece-rotated',
      ...aboutActor(world, actor),
      facing: DIRECTION_NAMES[actor.facing],
    });
  },
};
