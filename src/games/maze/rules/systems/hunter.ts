// The Hunter, who comes for a player who dawdles.
import { positionOf } from '../../../../grid/position.ts';
import { distance, pointOf, type Point } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { openingsOf } from '../edges.ts';
import { spawnAt } from '../entities.ts';
import { CAUSES, cue, emit } from '../events.ts';
import { step } from '../movement.ts';
import { playerOf, robotsOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

/** The turns from the warning to the entry. */
export const WARNING_TURNS = 5;

/** The Hunter does not enter this near to the player. */
const TOO_NEAR = 2;

const HUNTER = {
  Position: {},
  Step: {},
  Hunter: {},
  HitsPlayer: { cause: CAUSES.indexOf('hunter') },
  Flying: {},
};

export const hunter: MazeSystem = {
  name: 'hunter',
  summary: 'After a warning the Hunter enters, and chases the player through walls.',
  events: ['hunter-warning', 'hunter-entered'],
  usedIn: (level) => level.rules.hunterAfter > 0,
  run(world) {
    const entryTurn = world.level.rules.hunterAfter + 1;
    const turn = ++world.vars.hunterClock;
    const eid = hunterOf(world);
    if (eid !== undefined) chase(world, eid, turn - entryTurn);
    else if (turn >= entryTurn) enter(world);
    else if (turn === Math.max(1, entryTurn - WARNING_TURNS)) warn(world);
  },
};

/** The Hunter's entity, while it is in the room. */
export function hunterOf(world: MazeWorld): number | undefined {
  return world.level.rules.hunterAfter > 0 ? query(world, [world.components.Hunter])[0] : undefined;
}

/** Where the player came in or, if the player is still near that, the farthest opening. */
export function hunterDoor(world: MazeWorld): Point {
  const { entrance } = world.vars;
  const player = positionOf(world, playerOf(world));
  if (distance(player, entrance) > TOO_NEAR) return entrance;
  const openings = openingsOf(world.walls).map((square) => pointOf(world, square));
  return openings.sort((a, b) => distance(player, b) - distance(player, a))[0] ?? entrance;
}

/** Shows where the Hunter will enter. */
function warn(world: MazeWorld): void {
  emit(world, { type: 'hunter-warning' });
  cue(world, { type: 'hunter-door', ...hunterDoor(world) });
}

/** It takes no step in the turn that it enters. */
function enter(world: MazeWorld): void {
  spawnAt(world, HUNTER, hunterDoor(world));
  emit(world, { type: 'hunter-entered' });
}

/** While any robot lives, the Hunter rests on every second turn since its entry. */
function chase(world: MazeWorld, eid: number, turns: number): void {
  if (turns % 2 === 1 && robotsOf(world).length > 0) return;
  const { x, y } = positionOf(world, eid);
  step(world, eid, toward(aimAtPlayer(world, 'hunter-coin'), x, y));
}
