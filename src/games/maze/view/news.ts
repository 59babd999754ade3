// What happened in a turn, in the few words of a banner.
import { counted, grouped } from '../../../kernel/limits.ts';
import { robotsOf } from '../rules/queries.ts';
import { eventsOf, type Cause, type MazeEvent } from '../rules/events.ts';
import { livesOf } from '../rules/progress.ts';
import type { MazeWorld } from '../rules/world.ts';
import { levelNoun } from './level-noun.ts';

export interface News {
  text: string;
  detail?: string;
  tone: 'plain' | 'good' | 'bad' | 'hunter';
}

export const CAUSES: Record<Cause, string> = {
  wall: 'Fried by a wall',
  robot: 'Caught by a robot',
  shot: 'Shot by a robot',
  hunter: 'Caught by the Hunter',
  hazard: 'Fell into a pit',
  blast: 'Caught in a blast',
};

/** The news of those events that need no figures. */
const FIXED_NEWS: Partial<Record<MazeEvent['type'], News>> = {
  'hunter-entered': {
    text: 'The Hunter is here',
    detail: 'It cannot be killed. Run!',
    tone: 'hunter',
  },
  'hunter-warning': { text: 'The Hunter is coming', tone: 'hunter' },
  'extra-life': { text: 'Extra life', tone: 'good' },
  wrapped: { text: 'No way out yet', detail: 'Destroy every robot first', tone: 'plain' },
};

/** The news that opens the level `world`. */
export function openingNews(world: MazeWorld): News {
  const { level, levelNumber } = world;
  const robots = counted(robotsOf(world).length, 'robot');
  const name = level.endless ? undefined : level.name;
  return { text: name ?? `${levelNoun(world)} ${levelNumber}`, detail: robots, tone: 'plain' };
}

/** The most pressing news of the last turn of `world`, played with the systems in `off` off. */
export function turnNews(world: MazeWorld, off: readonly string[] = []): News | undefined {
  const events = eventsOf(world);
  const types = new Set<string>(events.map(({ type }) => type));
  const hit = events.find((event) => event.type === 'player-hit');
  if (world.status !== 'playing') return undefined;
  if (hit) {
    const left = `${counted(livesOf(world), 'life', 'lives')} left`;
    const detail = off.includes('scoring') ? 'Scoring is off' : left;
    return { text: CAUSES[hit.cause], detail, tone: 'bad' };
  }
  if (types.has('robot-died') && robotsOf(world).length === 0) return clearNews(world);
  return Object.entries(FIXED_NEWS).find(([type]) => types.has(type))?.[1];
}

/** The news that the last robot of `world` has died. */
function clearNews(world: MazeWorld): News {
  const events = eventsOf(world);
  const bonus = events.find((event) => event.type === 'clear-bonus');
  const life = events.some(({ type }) => type === 'extra-life');
  const details = [
    bonus && `Bonus ${grouped(bonus.points)}`,
    life && 'Extra life',
    'Leave by a lit opening',
  ];
  return { text: 'Room clear', detail: details.filter(Boolean).join('. '), tone: 'good' };
}
