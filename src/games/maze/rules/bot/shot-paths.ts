// Where the shots in flight are going, found by flying each alone through the real systems.
import { positionOf } from '../../../../grid/position.ts';
import { distance, type Point } from '../../../../grid/square.ts';
import { copiedEntities, copyWorld, type WorldCopy } from '../../../../kernel/copy.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BY_PLAYER } from '../components.ts';
import { removeThing } from '../entities.ts';
import { moveTo } from '../movement.ts';
import { isMine, playerOf, robotsOf, shotsOf } from '../queries.ts';
import { exitWrap } from '../systems/exit-wrap.ts';
import { gates } from '../systems/gates.ts';
import { chaseSystems } from '../systems/list.ts';
import { react } from '../systems/react.ts';
import { shootDecision } from '../systems/shoot-decision.ts';
import type { MazeWorld } from '../world.ts';
import { Scratch } from './scratch.ts';
import { see, type Sight } from './sight.ts';

/** A square that a shot will be on in so many `turns`, unless something stops it first. */
export interface Crossing extends Point {
  heading: number;
  /** Whether it would hit the player there. */
  hostile: boolean;
  turns: number;
}

/** A shot's path is followed this far, which is off any screen. */
const LONGEST_PATH = 64;
export const WINDOW_SIDE = 2 * LONGEST_PATH + 1;
/** The paths of this many of the nearest shots are followed. */
const MOST_PATHS = 64;

/** For each of the nearest shots, a copy of the scratch world with that shot, the pieces and nobody else. */
function shotsAlone(scratch: Scratch): WorldCopy[] {
  const { world, player } = scratch;
  /** How far a shot is from the player. */
  const gap = (shot: number): number => distance(positionOf(world, shot), player);
  const shots = bySerial(world, shotsOf(world))
    .filter((shot) => !isMine(world, shot))
    .sort((a, b) => gap(a) - gap(b));
  moveTo(world, playerOf(world), { x: 0, y: -WINDOW_SIDE });
  for (const robot of robotsOf(world).slice()) removeThing(world, robot);
  const rest = copiedEntities(world).filter(
    (eid) => !hasComponent(world, eid, world.components.Flying),
  );
  return shots.slice(0, MOST_PATHS).map((shot) => copyWorld(world, [...rest, shot]));
}

/** The squares that the one shot in `start` flies over, if nothing else moves. */
function pathOf(scratch: Scratch, start: WorldCopy, corner: Sight['window']): Crossing[] {
  const rules = scratch.rulesWithout([shootDecision, ...chaseSystems, react, exitWrap, gates]);
  const { Position, Shot } = scratch.world.components;
  const path: Crossing[] = [];
  scratch.restore(start);
  for (let turns = 1; turns <= LONGEST_PATH; turns++) {
    scratch.play('wait', rules);
    const [shot] = shotsOf(scratch.world);
    if (shot === undefined) break;
    const place = { x: Position.x[shot] + corner.x, y: Position.y[shot] + corner.y };
    const hostile = Shot.owner[shot] !== BY_PLAYER;
    path.push({ ...place, heading: Shot.heading[shot], hostile, turns });
  }
  return path;
}

/** The squares that the shots will cross, by way of any mirrors. */
export function shotCrossings(world: MazeWorld): Crossing[] {
  if (shotsOf(world).length === 0) return [];
  const sight = see(world, WINDOW_SIDE);
  const scratch = Scratch.holding(sight);
  return shotsAlone(scratch).flatMap((start) => pathOf(scratch, start, sight.window));
}
