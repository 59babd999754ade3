// Snake's autoplayer, which steers every snake on the board.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import type { Bot } from '../../../kernel/game.ts';
import { followRoute, planRoute } from './pilot/route.ts';
import { sightOf, type Sight } from './pilot/sight.ts';
import type { SnakeWorld } from './world.ts';

/** Whether `route` starts at the head of the only snake in `sight`, and still ends on an apple. */
function stillHolds(route: number[], { bodies, apples }: Sight): boolean {
  const fromHead = route.length > 1 && route.at(-1) === bodies[0][0];
  return bodies.length === 1 && fromHead && apples.includes(route[0]);
}

export const bot: Bot<SnakeWorld, Sight> = {
  see: sightOf,
  create() {
    let route: number[] = [];
    return {
      choose(sight) {
        const turns = sight.bodies.map((_, index) => {
          if (!stillHolds(route, sight)) route = planRoute(sight, index);
          return followRoute(route, sight.walls);
        });
        return turns.map((turn) => (turn ? DIRECTION_NAMES[turn] : 'wait')).join('/');
      },
    };
  },
};
