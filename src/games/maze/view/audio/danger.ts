// How dangerous the maze is just now, for the music to follow.
import { distance } from '../../../../grid/square.ts';
import { see, type Sight } from '../../rules/bot/sight.ts';
import type { MazeWorld } from '../../rules/world.ts';

export type Danger = 'clear' | 'calm' | 'wary' | 'cornered' | 'hunted';

/** A robot or a shot of theirs counts for as many squares as it is within this distance. */
const NEAR = 7;
const WARY_FROM = 3;
const CORNERED_FROM = 10;

/** How hard the robots and their shots press on the player in `sight`. */
function pressure({ player, robots, shots }: Sight): number {
  const threats = [...robots, ...shots.filter(({ hostile }) => hostile)];
  return threats.reduce((sum, threat) => sum + Math.max(0, NEAR - distance(threat, player)), 0);
}

/** The danger to the player of `world`. */
export function dangerIn(world: MazeWorld): Danger {
  const sight = see(world);
  if (sight.hunter) return 'hunted';
  if (sight.robotCount === 0) return 'clear';
  const pressed = pressure(sight);
  if (pressed >= CORNERED_FROM) return 'cornered';
  return pressed >= WARY_FROM ? 'wary' : 'calm';
}
