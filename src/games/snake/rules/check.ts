// What can be wrong with a Snake level that fits the schema.
import { count, has, hasPoint, type BitGrid } from '../../../grid/bit-grid.ts';
import { directionNamed } from '../../../grid/direction.ts';
import { reachable } from '../../../grid/flood.ts';
import { mapProblems, sizeDisagreements } from '../../../grid/map-rows.ts';
import { distance, onBoard, squareAt, stepBetween, type Point } from '../../../grid/square.ts';
import { formatNumber, LIMITS } from '../../../kernel/limits.ts';
import type { Problem } from '../../../kernel/problems.ts';
import { startsOf, toPoint, wallsOf } from './layout.ts';
import { snakeCount, type SnakeLevel } from './schema.ts';

/** A square that a level names, and the keys that lead to it. */
interface Listed {
  square: Point;
  path: PropertyKey[];
}

/** Those of the snakes' bodies and the apples. */
function listedSquares({ snakes, apples }: SnakeLevel): Listed[] {
  const parts = snakes.flatMap(({ body = [] }, index) =>
    body.map((pair, part) => ({ square: toPoint(pair), path: ['snakes', index, 'body', part] })),
  );
  return [...parts, ...apples.map((pair, i) => ({ square: toPoint(pair), path: ['apples', i] }))];
}

/** Why nothing can start there, as the end of a sentence. */
function squareFault(square: Point, walls: BitGrid, used: Set<number>): string | undefined {
  if (!onBoard(walls, square)) return `is off the ${walls.width} × ${walls.height} board`;
  if (hasPoint(walls, square)) return 'is a wall';
  return used.has(squareAt(walls, square)) ? 'is used twice' : undefined;
}

/** Squares that are off the board, on a wall, or named twice. */
function squareProblems(level: SnakeLevel, walls: BitGrid): Problem[] {
  const used = new Set<number>();
  return listedSquares(level).flatMap(({ square, path }) => {
    const fault = squareFault(square, walls, used);
    if (onBoard(walls, square)) used.add(squareAt(walls, square));
    const message = `[${square.x}, ${square.y}] ${fault}; choose an empty square`;
    return fault ? [{ path, square, message }] : [];
  });
}

/** A gap in the body, or a heading into its own neck. */
function bodyProblems(snake: SnakeLevel['snakes'][number], index: number): Problem[] {
  const body = snake.body?.map(toPoint) ?? [];
  const gap = body.findIndex((point, i) => i > 0 && distance(point, body[i - 1]) > 1);
  if (gap > 0) {
    const message = 'the body has a gap here; each square must touch the one before it';
    return [{ path: ['snakes', index, 'body', gap], square: body[gap], message }];
  }
  if (body.length < 2 || !snake.dir) return [];
  const backwards = stepBetween(body[0], body[1]) === directionNamed(snake.dir);
  const message = `"${snake.dir}" heads into the snake's own neck; list the body head first`;
  return backwards ? [{ path: ['snakes', index, 'dir'], message }] : [];
}

/** Too many walls, or more snakes than the mode has. */
function countProblems(level: SnakeLevel, walls: BitGrid): Problem[] {
  const snakes = snakeCount(level);
  const most = LIMITS.wallsAndRobots;
  if (count(walls) > most) {
    const message = `${formatNumber(count(walls))} walls are over the limit of ${formatNumber(most)}`;
    return [{ path: ['map'], message }];
  }
  const message = `${level.mode} play has ${snakes === 1 ? 'one snake' : 'two snakes'}; remove this one or change the mode`;
  return level.snakes.length > snakes ? [{ path: ['snakes', snakes], message }] : [];
}

/** Those that no snake could ever reach. */
function walledApples(level: SnakeLevel, open: BitGrid): Problem[] {
  const message = 'walls cut this apple off from the snakes; move it or open a way';
  return level.apples
    .map((pair, i) => ({ path: ['apples', i], square: toPoint(pair), message }))
    .filter(({ square }) => !has(open, squareAt(open, square)));
}

/** There must be room for each snake and one apple, and a way to every apple. */
function roomProblems(level: SnakeLevel, walls: BitGrid): Problem[] {
  const bodies = startsOf(level).map(({ body }) => body);
  if (bodies.some(({ length }) => length === 0)) {
    return [{ message: 'there is no room for a snake 3 long; give its body in "snakes"' }];
  }
  const heads = bodies.map(([head]) => squareAt(walls, head));
  const open = reachable(walls, heads);
  if (count(open) > bodies.flat().length) return walledApples(level, open);
  return [{ message: 'the board is full already; leave a square for an apple' }];
}

/** A later stage runs only if the earlier found nothing, since it relies on them. */
export function checkLevel(level: SnakeLevel): Problem[] {
  const inMap = level.map ? mapProblems(level.map, '#.', () => '# for a wall or . for floor') : [];
  if (inMap.length > 0) return inMap;
  const walls = wallsOf(level);
  const problems = [
    ...sizeDisagreements(level),
    ...countProblems(level, walls),
    ...squareProblems(level, walls),
    ...level.snakes.flatMap(bodyProblems),
  ];
  return problems.length > 0 ? problems : roomProblems(level, walls);
}
