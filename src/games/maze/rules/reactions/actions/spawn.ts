// The action `spawn X`, and `spawn X around`.
import { pointOf, squaresBeside } from '../../../../../grid/square.ts';
import { query } from '../../../../../kernel/ecs.ts';
import { entityCount } from '../../../../../kernel/entities.ts';
import { LIMITS } from '../../../../../kernel/limits.ts';
import { about, spawnAt } from '../../entities.ts';
import { report } from '../../events.ts';
import type { Kind } from '../../pieces/kinds.ts';
import { hasRobot, hasWall, isSolid, somethingOn } from '../../queries.ts';
import type { MazeWorld } from '../../world.ts';
import { hasKindOn, type Action } from '../action.ts';

export const spawn: Action = {
  name: 'spawn',
  summary: "A fresh piece appears on this one's square, or on the four around it.",
  event: 'piece-spawned',
  takes: 'piece',
  hasAround: true,
  run(world, actor, { name, isAround }) {
    const kind = world.legend.byLetter.get(name)!;
    for (const square of isAround ? squaresBeside(world, actor.square) : [actor.square]) {
      if (!hasRoomFor(world, kind, square) || (isAround && somethingOn(world, square, isSolid)))
        continue;
      const eid = spawnAt(world, kind.components, pointOf(world, square));
      report(world, {
        type: 'piece-spawned',
        ...about(world, eid),
        letter: kind.letter,
        by: actor.id,
      });
    }
  },
};

/** Not on a wall, on its own kind or, for a robot, on a robot; and not once the level is full. */
function hasRoomFor(world: MazeWorld, kind: Kind, square: number): boolean {
  if (hasWall(world, square) || (kind.traits.robot && hasRobot(world, square))) return false;
  const standing = entityCount(world) - 1 - query(world, [world.components.Flying]).length;
  return standing < LIMITS.wallsAndRobots && !hasKindOn(world, square, kind);
}
