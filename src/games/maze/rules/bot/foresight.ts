// Foresight: the chance that each move gets the player hit, from the real systems run over every outcome.
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import { copyWorld } from '../../../../kernel/copy.ts';
import { startTick } from '../../../../kernel/tick.ts';
import { BIT } from '../components.ts';
import { happened } from '../events.ts';
import { has, queryFor } from '../queries.ts';
import { MOVES, type Move } from '../turn.ts';
import type { MazeWorld } from '../world.ts';
import { Scratch, type Start } from './scratch.ts';
import { WINDOW_SIDE } from './shot-paths.ts';
import { see } from './sight.ts';

export { shotCrossings, type Crossing } from './shot-paths.ts';
export { MOVES, type Move };

/** A move with more outcomes than this, as in a crowd of bombers, is tried on random ones. */
const MOST_OUTCOMES = 8000;
const SAMPLES = 2000;

const explosivesOf = queryFor('Explodes');

/** The squares that the player is on during a turn with `move`, which a trait may carry far. */
function playerTrail(scratch: Scratch, move: Move): Point[] {
  const trail: Point[] = [];
  startTick(scratch.rules, scratch.world, move);
  for (const system of scratch.rules.systems) {
    system.run(scratch.world);
    trail.push(scratch.player);
    if (happened(scratch.world, 'player-hit')) break;
  }
  return trail;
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
  let others = explosivesOf(world).map((eid) => {
    const place = positionOf(world, eid);
    const mayBePushed = has(world, eid, BIT.Pushable) && distance(place, player) === 1;
    return { ...place, steps: Number(mayBePushed || has(world, eid, BIT.Robot)) };
  });
  const reached = trail.map((place) => ({ ...place, steps: 0 }));
  for (const target of reached) {
    reached.push(...others.filter((explosive) => inBlastReach(explosive, target)));
    others = others.filter((explosive) => !inBlastReach(explosive, target));
  }
  return reached.slice(trail.length);
}

/**
 * A test for the squares whose rolls can decide a hit: those beside the player, and those from which
 * a thing can shoot an explosive that is in reach, or take the square that it tries for.
 */
function squaresThatMatter(scratch: Scratch, move: Move): (place: Point) => boolean {
  const start = copyWorld(scratch.world);
  const trail = playerTrail(scratch, move);
  scratch.restore(start);
  const explosives = explosivesInReach(scratch, trail);
  return (place) =>
    trail.some((square) => distance(place, square) <= 1) ||
    explosives.some((explosive) => distance(place, explosive) <= 2);
}

/** The share of many seeds on which `move` from `start` gets the player hit. */
function sampledHitChance(scratch: Scratch, start: Start, move: Move): number {
  let hits = 0;
  for (let seed = 0; seed < SAMPLES; seed++) hits += scratch.hitChance(start, move, { seed });
  return hits / SAMPLES;
}

/** The chance that `move` gets the player of the scratch world hit, over every outcome that matters. */
function exactHitChance(scratch: Scratch, move: Move): number {
  const matters = squaresThatMatter(scratch, move);
  const start = scratch.start(
    (eid) => !has(scratch.world, eid, BIT.Robot) || matters(positionOf(scratch.world, eid)),
  );
  const chance = scratch.hitChance(start, move, { seed: 0, matters, mostOutcomes: MOST_OUTCOMES });
  return Number.isNaN(chance) ? sampledHitChance(scratch, start, move) : chance;
}

/** For each move, the chance from 0 to 1 of being hit in the next turn, with every system on. */
export function hitChances(world: MazeWorld): Record<Move, number> {
  const sight = see(world, WINDOW_SIDE);
  let scratch: Scratch | undefined;
  const chances = MOVES.map((move) => {
    scratch = Scratch.holding(sight, scratch);
    return [move, exactHitChance(scratch, move)];
  });
  return Object.fromEntries(chances) as Record<Move, number>;
}
