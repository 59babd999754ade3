// The action `signal NAME`, and `signal NAME around`.
import { squaresBeside } from '../../../../../grid/square.ts';
import { report } from '../../events.ts';
import { aboutActor, type Action } from '../action.ts';

export const signal: Action = {
  name: 'signal',
  summary: 'A signal goes to the whole board, or to the four squares around.',
  event: 'signal-sent',
  takes: 'signal',
  hasAround: true,
  run(world, actor, { name, isAround }) {
    const { triggers } = world.turn;
    const when = world.legend.signals.get(name)!;
    if (!isAround) triggers.push({ signal: when });
    else
      for (const square of squaresBeside(world, actor.square))
        triggers.push({ signal: when, square });
    report(world, {
      type: 'signal-sent',
      ...aboutActor(world, actor),
      signal: name,
      around: isAround,
    });
  },
};
