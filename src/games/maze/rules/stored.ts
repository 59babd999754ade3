// What stored recordings, saves and rankings need of today's rules. Nothing else here knows of older releases.
import { positionOf } from '../../../grid/position.ts';
import { onBoard, squareAt, type Point } from '../../../grid/square.ts';
import { query } from '../../../kernel/ecs.ts';
import type { LevelFile } from '../../../kernel/game.ts';
import type { Implied } from '../../../kernel/world.ts';
import { RANDOM_GUN } from './components.ts';
import { CAUSES } from './events.ts';
import type { MazeLevel } from './schema.ts';
import type { MazeWorld } from './world.ts';

/** Version 2 changed only levels with pieces or a goal other than `clear`, so the others keep their rankings. */
export function rulesVersion(levels: readonly LevelFile[]): number {
  const goals = levels.map(
    ({ rules }) => (rules as { goal?: string } | undefined)?.goal ?? 'clear',
  );
  return goals.some((goal) => goal !== 'clear') || levels.some(({ pieces }) => pieces) ? 2 : 1;
}

/**
 * Whether the run follows version 1. There a player who lost a life reappeared at random whatever the
 * goal, and a robot that was placed at random on a piece came out as a second such piece.
 */
export function followsVersion1(world: MazeWorld): boolean {
  return world.olderRules === 1;
}

/**
 * Something that flies just off a side of the board keeps the player from wrapping onto the square with
 * its number, in the next row or the last. It takes a system that is switched off, and recordings have it.
 */
export function isShadowed(world: MazeWorld, point: Point): boolean {
  return query(world, [world.components.Flying])
    .map((eid) => positionOf(world, eid))
    .some((at) => !onBoard(world, at) && squareAt(world, at) === squareAt(world, point));
}

/**
 * A level with no `pieces` is as old as format 1. Its states give a robot no letter or hp, and it draws
 * the room's shooter by square.
 */
export function isClassic(level: MazeLevel): boolean {
  return level.pieces === undefined;
}

/** The components that format 1's hashes and checkpoints know nothing of, by the one that brings them. */
const IMPLIED = {
  Wall: { Deadly: { cause: CAUSES.indexOf('wall') }, StopsShots: {} },
  Shot: { Flying: {} },
  Hunter: { HitsPlayer: { cause: CAUSES.indexOf('hunter') }, Flying: {} },
};
const IMPLIED_IN_CLASSIC = {
  ...IMPLIED,
  Robot: { Piece: { letter: 0 }, Health: { hp: 1 }, Gun: { trigger: RANDOM_GUN } },
};

/** The level's `Implied`, for the kernel. */
export function impliedIn(level: MazeLevel): Implied {
  const table = Object.entries(isClassic(level) ? IMPLIED_IN_CLASSIC : IMPLIED);
  return (names) => table.find(([name]) => names.includes(name))?.[1];
}
