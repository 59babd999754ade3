// Who meets whom in a turn: first those who swapped squares, halfway; then those on one square.
import { DIRECTION_NAMES, opposite, STILL } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { neighbour, type Point } from '../../../grid/square.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { BIT } from './components.ts';
import { flyingOf, has, hasAt, playerOf, queryFor, robotsOf, standingAt } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** Each of `things` meets each of `others`. On one square the two are the same list. */
export interface Meeting {
  things: readonly number[];
  others: readonly number[];
  place: Point;
}

/** Entities that came to one square, by one step or by any. */
interface Group extends Point {
  direction: number;
  eids: number[];
}

type Key = number | string;

const pushablesOf = queryFor('Pushable');

/** A number, which is quicker to look up; a text only for a square beyond any board. */
function stepKey({ x, y }: Point, direction: number): Key {
  const side = LIMITS.boardSide;
  const fits = x >= 0 && x < side && y >= 0 && y < side;
  return fits ? (y * side + x) * DIRECTION_NAMES.length + direction : `${x} ${y} ${direction}`;
}

/** Adds an empty group if there is none yet. */
function groupAt(groups: Map<Key, Group>, { x, y }: Point, direction: number): Group {
  const key = stepKey({ x, y }, direction);
  if (!groups.has(key)) groups.set(key, { x, y, direction, eids: [] });
  return groups.get(key)!;
}

/** The player and what flies, grouped by their square and their step. Those that stood still are left out. */
function groupsByStep(world: MazeWorld): Map<Key, Group> {
  const groups = new Map<Key, Group>();
  for (const eid of unindexed(world)) {
    const direction = world.components.Step.direction[eid];
    if (direction !== STILL) groupAt(groups, positionOf(world, eid), direction).eids.push(eid);
  }
  return groups;
}

/** The player and what flies: the things that no index holds. Any swap that matters has one of them. */
function unindexed(world: MazeWorld): number[] {
  return [playerOf(world), ...flyingOf(world)];
}

/** Only robots and pieces: the player and what flies are in no index. */
function steppedTo(world: MazeWorld, point: Point, direction: number): readonly number[] {
  const steps = world.components.Step.direction;
  const there = standingAt(world, point);
  if (there.length === 0) return there;
  return there.filter((eid) => has(world, eid, BIT.Step) && steps[eid] === direction);
}

/** The meetings of things that swapped squares. Each is listed from both sides. */
export function halfwayMeetings(world: MazeWorld): Meeting[] {
  const groups = groupsByStep(world);
  const meetings: Meeting[] = [];
  for (const group of groups.values()) {
    const back = opposite(group.direction);
    const from = neighbour(group, back);
    const standing = steppedTo(world, from, back);
    const oncoming = groups.get(stepKey(from, back))?.eids;
    if (!oncoming && standing.length === 0) continue;
    const place = { x: (group.x + from.x) / 2, y: (group.y + from.y) / 2 };
    meetings.push({ things: group.eids, others: standing.concat(oncoming ?? []), place });
    meetings.push({ things: standing, others: group.eids, place });
  }
  return meetings;
}

/** The robots and pushable pieces that stand on something deadly. */
function onDeadlySquares(world: MazeWorld): number[] {
  if (world.crowd) return []; // `destroyCrashed` sees to those
  const movers = world.pieces ? robotsOf(world).concat(pushablesOf(world)) : robotsOf(world);
  return movers.filter((eid) => hasAt(world, positionOf(world, eid), BIT.Deadly));
}

/** Entities that ended halfway are `gone`, and meet nothing more. */
export function squareMeetings(world: MazeWorld, gone: { has(eid: number): boolean }): Meeting[] {
  const groups = new Map<Key, Group>();
  for (const eid of unindexed(world)) groupAt(groups, positionOf(world, eid), STILL).eids.push(eid);
  for (const eid of onDeadlySquares(world)) groupAt(groups, positionOf(world, eid), STILL);
  const meetings: Meeting[] = [];
  for (const group of groups.values()) {
    const standing = standingAt(world, group);
    if (group.eids.length + standing.length < 2) continue;
    const things = group.eids.concat(standing).filter((eid) => !gone.has(eid));
    meetings.push({ things, others: things, place: { x: group.x, y: group.y } });
  }
  return meetings;
}
