// Snake's bot, which steers every snake on the board.
import { DIRECTION_NAMES } from '../../../../grid/direction.ts';
import { entityCount } from '../../../../kernel/entities.ts';
import type { Bot } from '../../../../kernel/game.ts';
import { HORIZON } from './fallback.ts';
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

/** The work of a tick with the bot, for a playtest: mostly its share of a search. */
export function tickWork(world: SnakeWorld): number {
  const { walls, level } = world;
  const squares = walls.width * walls.height;
  const looking = 20 + entityCount(world) / 10;
  const hasLanes = level.mode !== 'dual' && !level.map && (walls.width | walls.height) % 2 === 0;
  if (hasLanes) return looking + squares / 500;
  // A route lasts until the next apple, unless there is a rival or the apple is past the horizon.
  const searchesEveryTick = level.mode === 'dual' || squares > HORIZON;
  return looking + Math.min(squares, HORIZON) * (searchesEveryTick ? 0.6 : 0.05);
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
