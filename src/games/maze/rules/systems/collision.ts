// The results of this turn's meetings. The table of them is in meetings.ts.
import { removeEntity } from 'bitecs';
import { remove } from '../../../../grid/bit-grid.ts';
import { squareAt } from '../../../../grid/square.ts';
import type { System } from '../../../../kernel/game.ts';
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
import { takeCrashes, thingsInPlay } from '../things.ts';
import type { MazeWorld } from '../world.ts';

export const collision: System<MazeWorld> = {
  name: 'collision',
  summary: 'Things that swapped squares meet halfway; then things on one square meet.',
  run(world) {
    const perils = world.level.rules.friendlyFire ? FRIENDLY_FIRE_PERILS : PERILS;
    const things = thingsInPlay(world);
    const endings = findEndings(things, world.walls, perils);
    const deaths = endings.filter(({ thing }) => thing.kind === 'robot');
    const spent = endings.filter(({ thing }) => isShot(thing.kind));
    killRobots(world, deaths.concat(takeCrashes(world, things)));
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

/** Removes the robots in `deaths` from `world`, and reports them in the order of their ids. */
function killRobots(world: MazeWorld, deaths: Ending[]): void {
  for (const { thing, blame } of deaths.sort((a, b) => a.thing.serial - b.thing.serial)) {
    const { serial: id, x, y } = thing;
    emit(world, { type: 'robot-died', id, cause: causeOf(blame), x, y });
    remove(world.robots, squareAt(world, thing));
    removeEntity(world, thing.eid);
  }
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
