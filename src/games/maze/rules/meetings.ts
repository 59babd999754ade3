// Who meets whom: first those who swapped squares, halfway; then those on one square.
// Most things meet nothing in most turns, so each search rules that out before it makes a list.
import { opposite, STILL } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { pointOf, type Point } from '../../../grid/square.ts';
import { hasComponent, query } from '../../../kernel/ecs.ts';
import { watchedSquares } from './board.ts';
import {
  hasRobot,
  hasWall,
  playerOf,
  somethingOn,
  squareFor,
  squareOf,
  thingsAt,
} from './queries.ts';
import type { Leg } from './trail.ts';
import type { MazeWorld } from './world.ts';

/** Each of `things` meets each of `others`. On one square the two are the same list. */
export interface Meeting {
  things: readonly number[];
  others: readonly number[];
  place: Point;
}

type Meet = (world: MazeWorld, meeting: Meeting) => void;

/** The player, a shot or the Hunter. Apart from hazards, every meeting that matters has one of them. */
function isRoamer(world: MazeWorld, eid: number): boolean {
  const { Player, Flying } = world.components;
  return hasComponent(world, eid, Flying) || hasComponent(world, eid, Player);
}

/** Whether it has stepped in this round. */
function hasStepped(world: MazeWorld, eid: number): boolean {
  return world.components.Step.direction[eid] !== STILL;
}

/** Those that came to a point by a step in this direction, in this round. */
function steppedTo(world: MazeWorld, point: Point, direction: number): number[] {
  const { Step } = world.components;
  return thingsAt(world, point).filter(
    (eid) => hasComponent(world, eid, Step) && Step.direction[eid] === direction,
  );
}

/** The meetings on a roamer's leg. Of the roamers that went one way together, only the first has them. */
function meetHalfway(world: MazeWorld, leg: Leg, meet: Meet): void {
  const oncoming = steppedTo(world, { x: leg.fromX, y: leg.fromY }, opposite(leg.direction));
  const going = oncoming.length > 0 ? steppedTo(world, leg, leg.direction) : [];
  if (going.find((eid) => isRoamer(world, eid)) !== leg.eid) return;
  const place = { x: (leg.x + leg.fromX) / 2, y: (leg.y + leg.fromY) / 2 };
  meet(world, { things: going, others: oncoming, place });
  if (oncoming.some((eid) => isRoamer(world, eid))) return; // its own leg has the other half
  meet(world, { things: oncoming, others: going, place });
}

/** Visits the meetings of things that swapped squares in this round of the trail, from both sides. */
export function forEachHalfwayMeeting(world: MazeWorld, meet: Meet): void {
  const { legs, roundStart, count } = world.trail;
  for (let i = roundStart; i < count; i++) {
    const leg = legs[i];
    if (leg.sort === 'robot' || leg.sort === 'pushable' || leg.direction === STILL) continue;
    const from = squareFor(world, leg.fromX, leg.fromY);
    if (hasRobot(world, from) || somethingOn(world, from, hasStepped))
      meetHalfway(world, leg, meet);
  }
}

/** Whether it can harm a roamer, or stop one. */
function mattersToRoamer(world: MazeWorld, eid: number): boolean {
  const { Flying, StopsShots, Deadly } = world.components;
  return (
    hasComponent(world, eid, Flying) ||
    hasComponent(world, eid, StopsShots) ||
    hasComponent(world, eid, Deadly)
  );
}

/** The meeting on a roamer's square. Of several roamers there, only the first has it. */
function meetRoamer(world: MazeWorld, roamer: number, meet: Meet): void {
  const square = squareOf(world, roamer);
  const { first, next } = world.board;
  const isAlone = first[square] === roamer && next[roamer] === 0;
  const isQuiet = isAlone || !somethingOn(world, square, mattersToRoamer);
  if (isQuiet && !hasWall(world, square) && !hasRobot(world, square)) return;
  const place = positionOf(world, roamer);
  const things = thingsAt(world, place);
  if (things.find((eid) => isRoamer(world, eid)) === roamer)
    meet(world, { things, others: things, place });
}

/** Visits the meetings on the squares of roamers, and on those where a robot or a piece is in danger. */
export function forEachSquareMeeting(world: MazeWorld, meet: Meet): void {
  meetRoamer(world, playerOf(world), meet);
  for (const eid of query(world, [world.components.Flying])) meetRoamer(world, eid, meet);
  if (world.board.watched.size === 0) return;
  for (const square of watchedSquares(world)) {
    const isDeadly = hasWall(world, square) || somethingOn(world, square, isHazard);
    if (!isDeadly || somethingOn(world, square, isRoamer)) continue;
    const place = pointOf(world, square);
    const things = thingsAt(world, place);
    meet(world, { things, others: things, place });
  }
}

/** Whether it is deadly. */
function isHazard(world: MazeWorld, eid: number): boolean {
  return hasComponent(world, eid, world.components.Deadly);
}
