// A snake as the scene needs it: where it lies, and how it is.
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import { applesOf, partsOf, snakesOf } from '../../rules/snakes.ts';
import type { SnakeWorld } from '../../rules/world.ts';

export interface Figure {
  player: number;
  direction: number;
  alive: boolean;
  /** Its squares, head first. */
  body: Point[];
  /** The square that its tail left last. */
  wake: Point;
  /** Whether an apple is near enough to open its mouth for. */
  eager: boolean;
}

const EAGER_WITHIN = 2;

/** The figure of `snake` in `world`. */
function figureOf(world: SnakeWorld, snake: number): Figure {
  const { Snake, Wake } = world.components;
  const body = partsOf(world, snake).map((part) => positionOf(world, part));
  const alive = Snake.alive[snake] === 1;
  const wake = { x: Wake.x[snake], y: Wake.y[snake] };
  const apples = applesOf(world).map((apple) => positionOf(world, apple));
  const eager = apples.some((apple) => distance(apple, body[0]) <= EAGER_WITHIN);
  return { player: Snake.player[snake], direction: Snake.dir[snake], alive, body, wake, eager };
}

/** The figures of the snakes in `world`. */
export function figuresOf(world: SnakeWorld): Figure[] {
  return snakesOf(world).map((snake) => figureOf(world, snake));
}
