// What a turn gives the robots to say.
import { eventsOf, happened } from '../../rules/events.ts';
import { robotsOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import type { TauntTrigger } from './taunts.ts';

/** The robots remark on a room that has gone on for each such number of turns. */
const DAWDLE_TURNS = 25;

/** The most pressing, if the last turn had any. A room with no robots is all but silent. */
export function tauntTriggerIn(world: MazeWorld): TauntTrigger | undefined {
  if (happened(world, 'lost')) return 'gameLost';
  if (happened(world, 'hunter-entered')) return 'hunterEnters';
  const robots = robotsOf(world).length;
  if (robots === 0) return undefined;
  if (happened(world, 'hunter-warning')) return 'hunterWarning';
  if (happened(world, 'player-hit')) return 'playerHit';
  if (happened(world, 'wrapped')) return 'wrapped';
  if (happened(world, 'robot-died') && robots === 1) return 'lastRobot';
  const shot = eventsOf(world).some(
    (event) => event.type === 'robot-died' && event.cause === 'shot',
  );
  if (shot) return 'robotShot';
  return world.tick % DAWDLE_TURNS === 0 ? 'dawdling' : undefined;
}
