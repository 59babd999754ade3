// Snake's bot, which steers every snake on the board.
import { DIRECTION_NAMES } from '../../../../grid/direction.ts';
import type { Bot } from '../../../../kernel/game.ts';
import { followRoute, isVastAndOpen, planRoute, planToWaypoint } from './route.ts';
import { see, type Sight } from './sight.ts';
import type { SnakeWorld } from '../world.ts';

/** A route is kept while it leads from the head to an apple, and the snake is alone. */
function stillHolds(route: number[], { bodies, apples }: Sight): boolean {
  const fromHead = route.length > 1 && route.at(-1) === bodies[0][0];
  return bodies.length === 1 && fromHead && apples.includes(route[0]);
}

/** Picks the search that suits the size of the board. */
function plan(sight: Sight, index: number): number[] {
  return isVastAndOpen(sight) ? planToWaypoint(sight, index) : planRoute(sight, index);
}

/** The work of a tick with the bot, for a playtest. One search along the lanes lasts until the next apple. */
export function tickWork({ walls, level }: SnakeWorld): number {
  const squares = walls.width * walls.height;
  const hasLanes = level.mode !== 'dual' && !level.map && (walls.width | walls.height) % 2 === 0;
  return hasLanes ? 1 + squares / 2000 : Math.min(squares, 250_000) / 20;
}

export const bot: Bot<SnakeWorld, Sight> = {
  see,
  create() {
    let route: number[] = [];
    return {
      choose(sight) {
        const turns = sight.bodies.map((_, index) => {
          if (!stillHolds(route, sight)) route = plan(sight, index);
          return followRoute(route, sight.walls);
        });
        return turns.map((turn) => (turn ? DIRECTION_NAMES[turn] : 'wait')).join('/');
      },
    };
  },
};
