// Setting a Snake level up, and keeping its indexes true.
import { count } from '../../../grid/bit-grid.ts';
import { reachable } from '../../../grid/flood.ts';
import { onBoard } from '../../../grid/square.ts';
import { query } from '../../../kernel/ecs.ts';
import { spawn } from '../../../kernel/entities.ts';
import type { Edit } from '../../../kernel/game.ts';
import { newWorld, type Origin } from '../../../kernel/world.ts';
import { startsOf, toPoint, wallsOf, type Start } from './layout.ts';
import type { SnakeLevel } from './schema.ts';
import { partsOf, snakesOf, squareOf } from './queries.ts';
import { appleSpawn } from './systems/apple-spawn.ts';
import { specs, type SnakeWorld, type Vars } from './world.ts';

/** The score starts at the level's, plus what the level before scored. */
export function createWorld(origin: Origin<SnakeLevel, number>): SnakeWorld {
  const vars: Vars = { route: [], fedAt: 0 };
  const score = origin.level.score + (origin.stage.carry ?? 0);
  const walls = wallsOf(origin.level);
  const occupancy = new Uint16Array(walls.width * walls.height);
  const indexes = { walls, open: walls, openCount: 0, occupancy, segments: [] };
  return Object.assign(newWorld(origin, { specs, vars, score }), indexes);
}

/** Player 1 takes the score that the world starts with. */
function spawnSnake(world: SnakeWorld, { body, direction }: Start, player: number): void {
  const Snake = { player, dir: direction, alive: 1, score: player === 1 ? world.score : 0 };
  spawn(world, { Position: body[0], Snake, Wake: body.at(-1) });
  body.slice(1).forEach((Position, i) => {
    spawn(world, { Position, Segment: { player, order: -i } });
  });
}

/** Apples that the level does not list are placed at random, with no event. */
export function populate(world: SnakeWorld): void {
  startsOf(world.level).forEach((start, index) => spawnSnake(world, start, index + 1));
  for (const pair of world.level.apples) spawn(world, { Position: toPoint(pair), Apple: {} });
  reindex(world);
  appleSpawn.run(world);
  world.events = [];
}

/** Rebuilds the segments' order, the occupancy and the open squares. */
export function reindex(world: SnakeWorld): void {
  const { Segment } = world.components;
  const snakes = snakesOf(world);
  const tailFirst = [...query(world, [Segment])].sort(
    (a, b) => Segment.order[a] - Segment.order[b],
  );
  world.segments = snakes.map((_, i) => tailFirst.filter((eid) => Segment.player[eid] === i + 1));
  world.occupancy.fill(0);
  for (const eid of snakes.flatMap((snake) => partsOf(world, snake))) {
    world.occupancy[squareOf(world, eid)]++;
  }
  const heads = startsOf(world.level).map(({ body: [{ x, y }] }) => y * world.walls.width + x);
  world.open = reachable(world.walls, heads);
  world.openCount = count(world.open);
}

/** An edit may not move anything off the board, or take a snake apart. */
export function refuseEdit(world: SnakeWorld, _eid: number, edit: Edit): string | undefined {
  const { field, value } = edit;
  if (field === 'player' || field === 'order') return `A snake's ${field} cannot be changed.`;
  if (field !== 'x' && field !== 'y') return undefined;
  return onBoard(world.walls, { x: 0, y: 0, [field]: value })
    ? undefined
    : 'That is off the board.';
}
