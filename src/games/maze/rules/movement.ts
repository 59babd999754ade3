// The one owner of moving, blocking and pushing. It keeps the index true, and writes the turn's trail.
import { DX, DY, opposite, STILL } from '../../../grid/direction.ts';
import type { Point } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { bySerial } from '../../../kernel/entities.ts';
import { enterSquare, leaveSquare } from './board.ts';
import { about, idOf } from './entities.ts';
import { emit } from './events.ts';
import {
  findOn,
  hasRobot,
  hasWall,
  isSolid,
  moverSortOf,
  somethingOn,
  squareAhead,
  squareOf,
  thingsOn,
} from './queries.ts';
import { noteBump } from './reactions/triggers.ts';
import { addLeg, type How } from './trail.ts';
import type { MazeWorld } from './world.ts';

/** What stops a move, if anything does. Only a `solid` is bumped. */
export type Obstacle = 'one-way' | 'solid' | 'edge' | 'robot' | 'wall' | 'player' | undefined;

/** Moves an entity, and adds the leg to the trail. */
// oxlint-disable-next-line max-lines-per-function -- it fills in one record, a field a line
function place(
  world: MazeWorld,
  eid: number,
  x: number,
  y: number,
  direction: number,
  how: How,
): void {
  const { Position, Step, Piece } = world.components;
  const leg = addLeg(world.trail);
  leg.eid = eid;
  leg.id = idOf(world, eid);
  leg.sort = moverSortOf(world, eid) ?? 'flying';
  leg.kind = Piece.letter[eid];
  leg.fromX = Position.x[eid];
  leg.fromY = Position.y[eid];
  leg.how = how;
  leg.round = world.turn.round;
  leaveSquare(world, eid);
  leg.x = Position.x[eid] = x;
  leg.y = Position.y[eid] = y;
  leg.direction = Step.direction[eid] = direction;
  enterSquare(world, eid);
}

/** Moves an entity one square, whatever is there. Ask `obstacleTo` first, unless it flies. */
export function step(world: MazeWorld, eid: number, direction: number, how: How = 'step'): void {
  const { x, y } = world.components.Position;
  place(world, eid, x[eid] + DX[direction], y[eid] + DY[direction], direction, how);
}

/** Puts an entity on a square without a step, so that it meets nothing halfway. */
export function moveTo(world: MazeWorld, eid: number, { x, y }: Point, how: How = 'place'): void {
  place(world, eid, x, y, STILL, how);
}

/** Whether a one-way piece on either square forbids a step from the one to the other. */
export function isAgainstOneWay(
  world: MazeWorld,
  from: number,
  to: number,
  direction: number,
): boolean {
  if (!world.traits.oneWay) return false;
  const { OneWay, Facing } = world.components;
  /** Whether it is a one-way piece that points the other way. */
  const forbids = (_: MazeWorld, eid: number): boolean =>
    hasComponent(world, eid, OneWay) && Facing.direction[eid] === opposite(direction);
  return somethingOn(world, from, forbids) || somethingOn(world, to, forbids);
}

/** What keeps a mover from a square, if anything does. A teleport has the direction STILL. */
export function obstacleTo(world: MazeWorld, eid: number, to: number, direction: number): Obstacle {
  const { Player, Robot } = world.components;
  if (isAgainstOneWay(world, squareOf(world, eid), to, direction)) return 'one-way';
  if (somethingOn(world, to, isSolid)) return 'solid';
  if (hasComponent(world, eid, Player)) return undefined;
  if (to === world.board.outside) return 'edge';
  if (hasRobot(world, to)) return 'robot';
  if (hasComponent(world, eid, Robot)) return undefined;
  if (hasWall(world, to)) return 'wall';
  return findOn(world, to, Player) ? 'player' : undefined;
}

/** Whether a mover may take a step, without pushing. If a solid is in its way, it bumps that. */
export function mayStep(world: MazeWorld, mover: number, direction: number): boolean {
  const to = squareAhead(world, mover, direction);
  const obstacle = obstacleTo(world, mover, to, direction);
  if (obstacle === 'solid') noteBump(world, mover, to, direction);
  return obstacle === undefined;
}

/** Whether it is solid, and cannot be pushed. */
function isFixedSolid(world: MazeWorld, eid: number): boolean {
  return isSolid(world, eid) && !hasComponent(world, eid, world.components.Pushable);
}

/** Moves all the solid pieces ahead of a mover one square on, or none of them. */
export function push(world: MazeWorld, mover: number, direction: number): void {
  const square = squareAhead(world, mover, direction);
  const first = findOn(world, square, world.components.Pushable);
  if (!first || somethingOn(world, square, isFixedSolid)) return;
  if (isAgainstOneWay(world, squareOf(world, mover), square, direction)) return;
  if (obstacleTo(world, first, squareAhead(world, first, direction), direction)) return;
  const solids = thingsOn(world, square).filter((eid) => isSolid(world, eid));
  for (const piece of bySerial(world, solids)) {
    step(world, piece, direction, 'push');
    emit(world, { type: 'piece-pushed', ...about(world, piece) });
  }
}
