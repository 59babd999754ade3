// What follows a won level, and how a run ranks.
import { fromRows } from '../../../grid/bit-grid.ts';
import { positionOf } from '../../../grid/position.ts';
import { distance, pointOf, type Point } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { nextInCampaign } from '../../../kernel/game.ts';
import type { Stage } from '../../../kernel/world.ts';
import { nextRoom } from './descent/run.ts';
import { openingsOf, sideLeft, straightAcross } from './edges.ts';
import { playerOf } from './queries.ts';
import { roomBeside, roomMap, type Room } from './rooms.ts';
import type { Carry, MazeWorld } from './world.ts';

/** The one in play is included. */
export function livesOf(world: MazeWorld): number {
  return world.components.Player.lives[playerOf(world)];
}

/** The player's shots left, in a level that limits them. */
export function ammoOf(world: MazeWorld): number | undefined {
  const player = playerOf(world);
  const { Ammo } = world.components;
  return hasComponent(world, player, Ammo) ? Ammo.shots[player] : undefined;
}

/** Nothing for a level that gives a map or a scatter. */
export function roomOf({ level, stage }: MazeWorld): Room | undefined {
  return (level.endless && stage.carry?.door?.room) || level.room;
}

/** Carries the score and the lives on, and in an endless game the way in. Nothing after the last level. */
export function next(world: MazeWorld, levelCount: number): Stage<Carry> | undefined {
  const lives = world.level.puzzle ? world.stage.carry?.lives : livesOf(world);
  const carry = { score: world.score, lives };
  if (world.level.drawn) return nextRoom(world, carry, levelCount);
  if (!world.level.endless) return nextInCampaign(world, levelCount, carry);
  const outside = positionOf(world, playerOf(world));
  const facing = sideLeft(world, outside);
  const room = roomBeside(roomOf(world)!, facing);
  const door = { room, entrance: nearestDoorway(room, straightAcross(world, outside)), facing };
  return { number: world.stage.number + 1, carry: { ...carry, door } };
}

/** With collision off a player can leave through a wall, and must still come in by an opening. */
function nearestDoorway(room: Room, point: Point): Point {
  const walls = fromRows(roomMap(room), '#');
  const openings = openingsOf(walls).map((square) => pointOf(walls, square));
  return openings.sort((a, b) => distance(a, point) - distance(b, point))[0];
}

/** Score, then lives, then the fewest turns. */
export function standing(world: MazeWorld, ticks: number): number[] {
  return [world.score, livesOf(world), -ticks];
}
