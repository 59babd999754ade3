// Foresight: the chance that each move gets the player hit, from the real systems run over every outcome.
// Where the outcomes are too many, or it cannot see all that matters, it tries random ones and says so.
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import { copyWorld } from '../../../../kernel/copy.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { entityCount } from '../../../../kernel/entities.ts';
import { turnMoves } from '../moves.ts';
import { legsOf } from '../trail.ts';
import { MOVES, type Move } from '../turn.ts';
import type { MazeWorld } from '../world.ts';
import { Scratch, type Start } from './scratch.ts';
import { WINDOW_SIDE } from './shot-paths.ts';
import { see, seesEverything } from './sight.ts';

export { shotCrossings, type Crossing } from './shot-paths.ts';
export { MOVES, type Move };

/** The chance of a hit, from 0 to 1. */
export interface Risk {
  chance: number;
  isEstimate: boolean;
}

/** What one move may cost: the things in each turn that is played, and the reactions in it, summed. */
const BUDGET = 150_000;
const MOST_OUTCOMES = 8000;
const MOST_SAMPLES = 2000;
/** With no more pieces and robots than this, a level with reactions is seen whole, however large its board. */
const FEW_THINGS = 5000;

/** The squares that the player is on in a turn with `move`, which a trait may carry far. */
function playerSquares(scratch: Scratch, move: string): Point[] {
  const { player } = scratch;
  scratch.play(move);
  const legs = legsOf(scratch.world).filter(
    ({ sort, how }) => sort === 'player' && how !== 'place',
  );
  return legs.length > 0 ? legs.map(({ x, y }) => ({ x, y })) : [player];
}

/** A square, and how many steps the thing on it may take in this turn. */
type Mover = Point & { steps: number };

/** Whether a blast of the one can reach the other, once both have stepped. */
function inBlastReach(a: Mover, b: Mover): boolean {
  const across = Math.max(0, Math.abs(a.x - b.x) - 1);
  const down = Math.max(0, Math.abs(a.y - b.y) - 1);
  return across + down <= a.steps + b.steps;
}

/** The explosives whose blast could reach `trail` in this turn, alone or along a chain. */
function explosivesInReach({ world, player }: Scratch, trail: readonly Point[]): Mover[] {
  const { Explodes, Pushable, Robot } = world.components;
  let others = query(world, [Explodes]).map((eid) => {
    const place = positionOf(world, eid);
    const mayBePushed = hasComponent(world, eid, Pushable) && distance(place, player) === 1;
    return { ...place, steps: Number(mayBePushed || hasComponent(world, eid, Robot)) };
  });
  const reached = trail.map((place) => ({ ...place, steps: 0 }));
  for (const target of reached) {
    reached.push(...others.filter((explosive) => inBlastReach(explosive, target)));
    others = others.filter((explosive) => !inBlastReach(explosive, target));
  }
  return reached.slice(trail.length);
}

/**
 * A test for the squares whose rolls can decide a hit. A reaction or an upgrade can act anywhere, so
 * with one that is every square. Otherwise they are those beside the player, and those from which
 * a thing can shoot an explosive that is in reach, or take the square that it tries for.
 */
function squaresThatMatter(scratch: Scratch, move: string): (place: Point) => boolean {
  if (scratch.hasReactions || scratch.world.level.upgrades) return () => true;
  const start = copyWorld(scratch.world);
  const trail = playerSquares(scratch, move);
  scratch.restore(start);
  const explosives = explosivesInReach(scratch, trail);
  return (place) =>
    trail.some((square) => distance(place, square) <= 1) ||
    explosives.some((explosive) => distance(place, explosive) <= 2);
}

/** The share of many seeds on which `move` from `start` gets the player hit. */
function sampledChance(scratch: Scratch, start: Start, move: string): number {
  const lastWork = scratch.work + BUDGET;
  let hits = 0;
  let seed = 0;
  for (; seed < MOST_SAMPLES && scratch.work < lastWork; seed++)
    hits += scratch.hitChance(start, move, { seed });
  return hits / seed;
}

/** The risk of a move for the player of the scratch world, as far as that world goes. */
function riskOf(scratch: Scratch, move: string): Risk {
  const { world, player } = scratch;
  const matters = squaresThatMatter(scratch, move);
  /** A robot whose roll does not matter may still stand in the way of a push. */
  const isNeeded = (place: Point): boolean => matters(place) || distance(place, player) <= 2;
  const start = scratch.start(
    (eid) => !hasComponent(world, eid, world.components.Robot) || isNeeded(positionOf(world, eid)),
  );
  const limits = { mostOutcomes: MOST_OUTCOMES, mostWork: BUDGET };
  const chance = scratch.hitChance(start, move, { seed: 0, matters, ...limits });
  const isEstimate = Number.isNaN(chance);
  return { chance: isEstimate ? sampledChance(scratch, start, move) : chance, isEstimate };
}

/** For each move, the risk of being hit in the next turn, with every system on. */
export function foresee(world: MazeWorld): Record<string, Risk> {
  const { Wall, Reacts } = world.components;
  const hasReactions = world.traits.on && query(world, [Reacts]).length > 0;
  const seesAll = hasReactions && entityCount(world) - query(world, [Wall]).length <= FEW_THINGS;
  const sight = see(world, seesAll ? Infinity : WINDOW_SIDE);
  const isPartial = hasReactions && !seesEverything(sight);
  let scratch: Scratch | undefined;
  const risks = turnMoves(world.level).map((move) => {
    scratch = Scratch.holding(sight, scratch);
    const { chance, isEstimate } = riskOf(scratch, move);
    return [move, { chance, isEstimate: isEstimate || isPartial }];
  });
  return Object.fromEntries(risks) as Record<string, Risk>;
}
