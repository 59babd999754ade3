// The action `win`.
import { report } from '../../events.ts';
import { aboutActor, type Action } from '../action.ts';

export const win: Action = {
  name: 'win',
  summary: 'The level is won at the end of this turn, unless the game is lost in it.',
  event: 'goal-reached',
  run(world, actor) {
    world.turn.isWon = true;
    report(world, { type: 'goal-reached', ...aboutActor(world, actor) });
  },
};
