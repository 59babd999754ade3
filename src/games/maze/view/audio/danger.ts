// How dangerous the maze is just now, for the music to follow.
import { positionOf } from '../../../../grid/position.ts';
import { distance } from '../../../../grid/square.ts';
import { robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { hostileShotsNearby, playerSquare, robotsNearby } from '../nearby.ts';

export type Danger = 'clear' | 'calm' | 'wary' | 'cornered' | 'hunted';

/** A robot or a hostile shot counts for as many squares as it is within this distance. */
const NEAR = 7;
const WARY_FROM = 3;
const CORNERED_FROM = 10;

/** How hard the robots and the shots press on the player. */
function pressure(world: MazeWorld): number {
  const player = playerSquare(world);
  const threats = [...robotsNearby(world), ...hostileShotsNearby(world)];
  const gaps = threats.map((threat) => distance(positionOf(world, threat), player));
  return gaps.reduce((sum, gap) => sum + Math.max(0, NEAR - gap), 0);
}

/** The Hunter outweighs everything else. */
export function dangerIn(world: MazeWorld): Danger {
  if (hunterOf(world) !== undefined) return 'hunted';
  if (robotsOf(world).length === 0) return 'clear';
  const pressed = pressure(world);
  if (pressed >= CORNERED_FROM) return 'cornered';
  return pressed >= WARY_FROM ? 'wary' : 'calm';
}
