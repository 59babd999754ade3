// The results of this turn's meetings. The table of them is in meetings.ts.
import { has, remove } from '../../../../grid/bit-grid.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { removeMany } from '../../../../kernel/remove-many.ts';
import { endShot, removeStrayShots } from '../entities.ts';
import { cue, emit, type Cause } from '../events.ts';
import {
  findEndings,
  FRIENDLY_FIRE_PERILS,
  isShot,
  PERILS,
  type Blame,
  type Ending,
} from '../meetings.ts';
import { thingsInPlay } from '../things.ts';
import { contents } from '../work-lists.ts';
import type { MazeWorld } from '../world.ts';

export const collision: System<MazeWorld> = {
  name: 'collision',
  summary: 'Things that swapped squares meet halfway; then things on one square meet.',
  run(world) {
    const perils = world.level.rules.friendlyFire ? FRIENDLY_FIRE_PERILS : PERILS;
    const endings = findEndings(thingsInPlay(world), world.walls, perils);
    const deaths = endings.filter(({ thing }) => thing.kind === 'robot');
    const spent = endings.filter(({ thing }) => isShot(thing.kind));
    killRobots(world, deaths);
    endShots(world, spent);
    const hit = endings.find(({ thing }) => thing.kind === 'player');
    if (hit) hitPlayer(world, hit);
    removeStrayShots(world);
  },
};

/** The word for `blame` in events and cues. */
function causeOf(blame: Blame): Cause {
  return isShot(blame) ? 'shot' : (blame as Cause);
}

/** The robots of `world` that are on a wall. Only those that robot-move or an edit noted can be. */
function robotsOnWalls(world: MazeWorld): Int32Array {
  const { x, y } = world.components.Position;
  const { walls, width, lists } = world;
  return contents(lists.crashed).filter((robot) => has(walls, y[robot] * width + x[robot]));
}

/** Removes from `world` the robots in `endings` and those on walls, and reports them in the order of their ids. */
function killRobots(world: MazeWorld, endings: Ending[]): void {
  const { x, y } = world.components.Position;
  const causes = new Map(endings.map(({ thing, blame }) => [thing.eid, causeOf(blame)]));
  const listed = bySerial(world, [...robotsOnWalls(world), ...causes.keys()]);
  const dead = listed.filter((robot, i) => robot !== listed[i + 1]);
  for (const robot of dead) {
    const cause = causes.get(robot) ?? 'wall';
    emit(world, { type: 'robot-died', id: world.serial[robot], cause, x: x[robot], y: y[robot] });
    remove(world.robots, y[robot] * world.width + x[robot]);
  }
  removeMany(world, dead);
}

/** Removes the shots in `endings` from `world`, and reports each place where some cancelled. */
function endShots(world: MazeWorld, endings: Ending[]): void {
  const clashes = new Set<string>();
  for (const { thing, blame, place, cancelled } of endings) {
    endShot(world, thing.eid, place, causeOf(blame));
    if (cancelled) clashes.add(`${place.x},${place.y}`);
  }
  clashes.forEach(() => emit(world, { type: 'shots-cancelled' }));
}

/** Reports `hit` on the player of `world`. What it costs is for scoring to say. */
function hitPlayer(world: MazeWorld, { blame, place }: Ending): void {
  emit(world, { type: 'player-hit', cause: causeOf(blame) });
  cue(world, { type: 'hit', ...place, cause: causeOf(blame) });
}
