// The bot. Every few ticks it takes the safest dash that ends near what it wants.
import { clamp, type Point } from '../../../../grid/square.ts';
import { entityCount } from '../../../../kernel/entities.ts';
import type { Bot } from '../../../../kernel/game.ts';
import { DIRECTIONS } from '../moves.ts';
import { FIELD, SHIP } from '../tuning.ts';
import type { ShooterWorld } from '../world.ts';
import { dangerOf, placeAfter, type Dash } from './danger.ts';
import { see, type MovingBox, type Sight } from './sight.ts';

/** It keeps each move this long, which keeps its recordings short. */
const REACTION_TICKS = 4;
const DASH_TICKS = [4, 8, 12, 20, 32, 48, 72];
const HOME: Point = { x: 300, y: FIELD.height / 2 };
/** What it costs to fly for one tick, and to change the move. */
const COSTS = { tick: 1, change: 8 };

/** The earlier of two that cost the same. */
function cheapest(movers: MovingBox[], cost: (mover: MovingBox) => number): MovingBox | undefined {
  return movers.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** Where the bot would like to be: on a power-up, else in line with something to shoot. */
function goalOf({ ship, targets, pickups }: Sight): Point {
  const pickup = pickups.find(({ x }) => x < 900);
  if (pickup) return { x: pickup.x - 30, y: pickup.y };
  const ahead = targets.filter(({ x }) => x > ship.x + 120);
  const target = cheapest(ahead, ({ x, y }) => Math.abs(y - ship.y) + x / 3);
  return { x: HOME.x, y: clamp(target?.y ?? HOME.y, 90, FIELD.height - 90) };
}

/** Along one axis; Infinity if the ship does not move on it. */
function ticksToEdge(from: number, step: number, length: number): number {
  if (step === 0) return Infinity;
  return ((step < 0 ? SHIP.radius : length - SHIP.radius) - from) / step;
}

/** Every dash worth weighing. None runs along an edge. */
function dashesFrom(from: Point): Dash[] {
  return [...DIRECTIONS].flatMap(([move, { x, y }]) => {
    const step = { x: x * SHIP.speed, y: y * SHIP.speed };
    if (move === 'wait') return [{ move, from, step, ticks: 0 }];
    const across = ticksToEdge(from.x, step.x, FIELD.width);
    const room = Math.min(across, ticksToEdge(from.y, step.y, FIELD.height));
    const lengths = new Set(DASH_TICKS.map((ticks) => Math.min(ticks, room)));
    return room < 1 ? [] : [...lengths].map((ticks) => ({ move, from, step, ticks }));
  });
}

/** Weighs each dash's danger, effort and distance from the goal. Changing the move costs a little. */
function decide(sight: Sight, last: string): string {
  const goal = goalOf(sight);
  let best = { move: 'wait', cost: Infinity };
  for (const dash of dashesFrom(sight.ship)) {
    const end = placeAfter(dash, dash.ticks);
    const astray = Math.abs(end.x - goal.x) * 0.4 + Math.abs(end.y - goal.y) * 0.6;
    const effort = dash.ticks * COSTS.tick + (dash.move === last ? 0 : COSTS.change);
    if (astray + effort >= best.cost) continue;
    const cost = astray + effort + dangerOf(dash, sight.threats);
    if (cost < best.cost) best = { move: dash.move, cost };
  }
  return best.move;
}

/** For a playtest. A quiet field is charged below its cost, so that every game of a shipped level is played. */
export function tickWork(world: ShooterWorld): number {
  const things = entityCount(world);
  return 10 + things * Math.min(things / 100, 3.5);
}

export const bot: Bot<ShooterWorld, Sight> = {
  see,
  create() {
    let move = 'wait';
    let ticks = 0;
    return {
      choose(sight) {
        if (ticks++ % REACTION_TICKS === 0) move = decide(sight, move);
        return move;
      },
    };
  },
};
