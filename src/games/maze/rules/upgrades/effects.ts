// What several upgrades do alike: hurt, stun, launch a shot, and look along a line.
import { clockwise, opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import { hasComponent, removeComponent } from '../../../../kernel/ecs.ts';
import { attach, bySerial } from '../../../../kernel/entities.ts';
import { addToIndex, removeFromIndex } from '../board.ts';
import { BY_PLAYER } from '../components.ts';
import { destroy } from '../destroy.ts';
import { about, spawnAt } from '../entities.ts';
import { emit } from '../events.ts';
import { canStandAt, robotAt, stopsShots, thingsAt } from '../queries.ts';
import { noteShot } from '../reactions/triggers.ts';
import type { MazeWorld } from '../world.ts';

const SHOT = { Position: {}, Step: {}, Shot: { owner: BY_PLAYER }, Flying: {} };

/** The two directions across a heading. */
export function sidesOf(heading: number): number[] {
  return [clockwise(heading), opposite(clockwise(heading))];
}

/** Whether the player could land there: on the board, on safe floor, and with no robot. */
export function isOpen(world: MazeWorld, point: Point): boolean {
  return onBoard(world, point) && canStandAt(world, point) && !robotAt(world, point);
}

/** The squares ahead of the player, nearest first, up to the edge or the first that stops shots. */
export function lineAhead(world: MazeWorld, player: number): Point[] {
  const facing = world.components.Player.facing[player];
  const line: Point[] = [];
  let point = neighbour(positionOf(world, player), facing);
  while (onBoard(world, point) && !thingsAt(world, point).some((eid) => stopsShots(world, eid))) {
    line.push(point);
    point = neighbour(point, facing);
  }
  return line;
}

/** The robots on these squares, in the squares' order. */
export function robotsAt(world: MazeWorld, points: readonly Point[]): number[] {
  return points.flatMap((point) => robotAt(world, point) ?? []);
}

/** Adds a shot of the player's, which uses no ammo. With the heading STILL it is a mine. */
export function launch(world: MazeWorld, point: Point, heading: number): number {
  const shot = spawnAt(world, SHOT, point);
  world.components.Shot.heading[shot] = heading;
  return shot;
}

/** Takes 1 hp from a robot, as a shot would. */
export function wound(world: MazeWorld, robot: number): void {
  const hp = --world.components.Health.hp[robot];
  noteShot(world, robot);
  if (hp > 0) emit(world, { type: 'robot-damaged', ...about(world, robot), hp });
  else destroy(world, robot, 'shot');
}

/** Stuns robots for so many turns, this one included. Returns whether there were any. */
export function stun(world: MazeWorld, robots: readonly number[], turns: number): boolean {
  const { Stunned } = world.components;
  for (const robot of bySerial(world, robots)) {
    const left = hasComponent(world, robot, Stunned) ? Stunned.turns[robot] : 0;
    removeFromIndex(world, robot); // a crowd has only plain robots
    attach(world, robot, { Stunned: { turns: Math.max(left, turns) } });
    addToIndex(world, robot);
    emit(world, { type: 'robot-stunned', ...about(world, robot) });
  }
  return robots.length > 0;
}

/** Counts one turn off a robot's stun. */
export function recover(world: MazeWorld, robot: number): void {
  const { Stunned } = world.components;
  if (Stunned.turns[robot] > 1) Stunned.turns[robot]--;
  else removeComponent(world, robot, Stunned);
}
