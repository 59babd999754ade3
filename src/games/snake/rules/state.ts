// What Snake shows to the outside: its state, and its board as text.
import { toRows } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { summaryLine } from '../../../kernel/summary.ts';
import { applesOf, partsOf, snakesOf } from './queries.ts';
import type { SnakeWorld } from './world.ts';

type Pair = [x: number, y: number];

export interface SnakeState {
  body: Pair[];
  dir: string;
  alive: boolean;
  score: number;
}

/** The letters for the head and the body of each player's snake. */
const LETTERS = ['@o', '&x'];
const MOST_DRAWN = 200;

/** The entities' positions, as the state lists them. */
function pairsOf(world: SnakeWorld, eids: number[]): Pair[] {
  return eids.map((eid) => positionOf(world, eid)).map(({ x, y }) => [x, y]);
}

/** Its body comes head first. */
function snakeState(world: SnakeWorld, snake: number): SnakeState {
  const { dir, alive, score } = world.components.Snake;
  const body = pairsOf(world, partsOf(world, snake));
  return { body, dir: DIRECTION_NAMES[dir[snake]], alive: alive[snake] === 1, score: score[snake] };
}

/** The fields that Snake adds to the common state. */
export function state(world: SnakeWorld): {
  snakes: SnakeState[];
  apples: Pair[];
  winner?: number;
} {
  const snakes = snakesOf(world).map((snake) => snakeState(world, snake));
  const apples = pairsOf(world, applesOf(world));
  const { winner } = world.vars;
  return { snakes, apples, ...(winner !== undefined && { winner }) };
}

/** A string a row. Snakes cover apples. */
function drawBoard(world: SnakeWorld): string[] {
  const { snakes, apples } = state(world);
  const rows = toRows(world.walls, '#', '.').map((row) => row.split(''));
  for (const [x, y] of apples) rows[y][x] = '*';
  snakes.forEach(({ body }, i) => body.forEach(([x, y], n) => (rows[y][x] = LETTERS[i][n && 1])));
  return rows.map((row) => row.join(''));
}

/** The board, unless it is large, and a line about each snake. */
export function draw(world: SnakeWorld): string[] {
  const { snakes, winner } = state(world);
  const fits = Math.max(world.walls.width, world.walls.height) <= MOST_DRAWN;
  const lines = snakes.map(({ body, dir, alive, score }, i) => {
    const condition = alive ? `heading ${dir}` : 'dead';
    return `Snake ${i + 1} (${LETTERS[i][0]}): ${body.length} long, ${condition}, ${score} points`;
  });
  if (winner === undefined) lines.push(summaryLine(world, 'tick'));
  else lines.push(winner > 0 ? `Player ${winner} wins` : 'A draw');
  return [...(fits ? drawBoard(world) : []), ...lines];
}
