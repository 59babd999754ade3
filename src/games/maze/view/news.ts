// What happened in a turn, in words: for the banner, and for a screen reader.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../grid/direction.ts';
import { distance, neighbour, type Point } from '../../../grid/square.ts';
import { counted, grouped } from '../../../kernel/limits.ts';
import { padded } from '../../../platform/graphics/area.ts';
import { forEachIn } from '../../../platform/graphics/squares.ts';
import { playerOf, positionOf, robotsOf } from '../rules/entities.ts';
import { eventsOf, type Cause, type MazeEvent } from '../rules/events.ts';
import { livesOf } from '../rules/progress.ts';
import type { MazeWorld } from '../rules/world.ts';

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

/** How far round the player a screen reader is told of robots. */
const EARSHOT = 6;

/** The news that opens the level `world`. */
export function openingNews(world: MazeWorld): News {
  const { level, levelNumber } = world;
  const robots = counted(robotsOf(world).length, 'robot');
  if (level.endless) return { text: `Room ${levelNumber}`, detail: robots, tone: 'plain' };
  return { text: level.name ?? `Level ${levelNumber}`, detail: robots, tone: 'plain' };
}

/** The most pressing news of the last turn of `world`, if it has any. */
export function turnNews(world: MazeWorld): News | undefined {
  const events = eventsOf(world);
  const types = new Set<string>(events.map(({ type }) => type));
  const hit = events.find((event) => event.type === 'player-hit');
  if (world.status !== 'playing') return undefined;
  if (hit) {
    const detail = `${counted(livesOf(world), 'life', 'lives')} left`;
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

/** The way from `from` to `to`, as "2 left, 1 up". */
function bearing(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`;
  return (
    [across, dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`].filter(Boolean).join(', ') || 'here'
  );
}

/** The walls beside the player of `world`, and the nearest robot within earshot, as sentences. */
function surroundings(world: MazeWorld): string[] {
  const here = positionOf(world, playerOf(world));
  const walled = DIRECTIONS.filter((way) => hasPoint(world.walls, neighbour(here, way)));
  const near: Point[] = [];
  const earshot = padded({ ...here, width: 1, height: 1 }, EARSHOT);
  forEachIn(world.robots, earshot, (robot) => near.push(robot));
  const [nearest] = near.sort((a, b) => distance(a, here) - distance(b, here));
  return [
    ...walled.map((way) => `Wall ${DIRECTION_NAMES[way]}`),
    ...(nearest ? [`Robot ${bearing(here, nearest)}`] : []),
  ];
}

/** What a screen reader says of `world`, after its `news`. */
export function spoken(world: MazeWorld, news?: News): string {
  const events = eventsOf(world);
  const deaths = events.filter(({ type }) => type === 'robot-died').length;
  const kills =
    deaths > 0 && `${counted(deaths, 'robot')} destroyed, ${grouped(robotsOf(world).length)} left`;
  const fired = events.some(({ type }) => type === 'robot-fired') && 'A robot fires';
  return [news?.text, news?.detail, kills, fired, ...surroundings(world)]
    .filter(Boolean)
    .join('. ');
}
