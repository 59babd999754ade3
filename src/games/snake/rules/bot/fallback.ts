// The bot's best effort where there are no lanes: among walls, on odd boards, or beside another snake.
import { has } from '../../../../grid/bit-grid.ts';
import { squaresBeside } from '../../../../grid/square.ts';
import { mix } from '../../../../kernel/random.ts';
import type { Sight } from './sight.ts';

/** How a square was reached: from which, and in how many steps. */
type Reached = Map<number, { from: number; steps: number }>;

/** The most squares that one look round takes in. */
export const HORIZON = 250_000;

/** For each square of a snake, and each that a rival may take next, the steps until it is free. */
function shutSquares({ walls, bodies, tailChase }: Sight, index: number): Map<number, number> {
  const shut = new Map<number, number>();
  for (const [head] of bodies.filter((_, i) => i !== index)) {
    for (const square of squaresBeside(walls, head)) shut.set(square, 1);
  }
  bodies.forEach((body, owner) => {
    const chased = Number(tailChase && owner === index && body.length > 2);
    body.forEach((square, i) => shut.set(square, body.length - i - chased));
  });
  return shut;
}

/** Breadth first from the head, until it reaches a goal or the horizon. */
function floodFill(sight: Sight, index: number, goals: readonly number[]): Reached {
  const shut = shutSquares(sight, index);
  const reached: Reached = new Map([[sight.bodies[index][0], { from: -1, steps: 0 }]]);
  for (const [from, { steps }] of reached) {
    for (const square of squaresBeside(sight.walls, from)) {
      if (reached.has(square) || has(sight.walls, square)) continue;
      if ((shut.get(square) ?? 0) > steps) continue;
      reached.set(square, { from, steps: steps + 1 });
      if (goals.includes(square) || reached.size > HORIZON) return reached;
    }
  }
  return reached;
}

/** The shortest, safe or not; nothing if no apple is in reach. */
function routeToApple(sight: Sight, index: number): number[] | undefined {
  const reached = floodFill(sight, index, sight.apples);
  const route = sight.apples.filter((apple) => reached.has(apple));
  if (route.length === 0) return undefined;
  while (reached.get(route.at(-1)!)!.steps > 1) route.push(reached.get(route.at(-1)!)!.from);
  return route.reverse();
}

/** Infinity if the snake could then follow its tail, else the number of squares left to it. */
function safetyAfter(sight: Sight, index: number, route: number[]): number {
  const length = sight.bodies[index].length + Number(sight.apples.includes(route.at(-1)!));
  const body = [...route.toReversed(), ...sight.bodies[index]].slice(0, length);
  const after = { ...sight, bodies: sight.bodies.with(index, body) };
  const reached = floodFill(after, index, body.slice(-1));
  return reached.has(body.at(-1)!) || reached.size > HORIZON ? Infinity : reached.size;
}

/** The squares that the head can step to, in an order that changes each tick so that it does not circle. */
function openSteps(sight: Sight, index: number, shut: Map<number, number>): number[] {
  const salt = sight.ticksSinceMeal * 31;
  return squaresBeside(sight.walls, sight.bodies[index][0])
    .filter((square) => !has(sight.walls, square) && (shut.get(square) ?? 0) <= 1)
    .sort((a, b) => mix(a + salt) - mix(b + salt));
}

/** A route of one step, to play for time; empty if the snake is shut in. */
function safestStep(sight: Sight, index: number): number[] {
  const shut = shutSquares(sight, index);
  const steps = openSteps(sight, index, shut);
  const safeties = steps.map((step) => (shut.get(step) ? 0 : safetyAfter(sight, index, [step])));
  return steps.length > 0 ? [steps[safeties.indexOf(Math.max(...safeties))]] : [];
}

/** Goes for an apple if that is safe or the snake has long gone without, and else plays for time. */
export function fallbackRoute(sight: Sight, index: number): number[] {
  const route = routeToApple(sight, index);
  const starving = sight.ticksSinceMeal > 4 * sight.walls.width * sight.walls.height;
  if (route && (starving || safetyAfter(sight, index, route) === Infinity)) return route;
  return safestStep(sight, index);
}
