// Which sounds a tick of Snake makes.
import type { Sound } from '../../../../platform/audio/sound.ts';
import { eventsOf } from '../../rules/events.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { BITES, SOUNDS } from './sounds.ts';

/** A bite's pitch follows the snake's length. The last tick has only the crash and the fanfare. */
export function eventSounds(world: SnakeWorld): Sound[] {
  const events = eventsOf(world);
  if (world.status === 'playing') {
    const meals = events.filter((event) => event.type === 'eat');
    return meals.map(({ player }) => BITES[world.segments[player - 1].length % BITES.length]);
  }
  const crashes = events.some(({ type }) => type === 'death') ? [SOUNDS.crash] : [];
  return world.status === 'won' ? [...crashes, SOUNDS.fanfare] : crashes;
}
