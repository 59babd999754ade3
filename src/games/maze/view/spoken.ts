// What a screen reader is told after a turn: enough to play the next one without the picture.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../grid/direction.ts';
import { distance, neighbour, type Point } from '../../../grid/square.ts';
import { counted, grouped } from '../../../kernel/limits.ts';
import { REACH, see, type Sight } from '../rules/bot/sight.ts';
import { eventsOf } from '../rules/events.ts';
import type { MazeWorld } from '../rules/world.ts';
import type { News } from './news.ts';
import { openingsIn } from './scene/openings.ts';

/** The way from `from` to `to`, as "2 left, 1 up". */
function bearing(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`;
  const along = dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`;
  return [across, along].filter(Boolean).join(', ') || 'here';
}

/** Where the nearest of `things`, called `name`, is from `here`; nothing if there are none. */
function nearest(name: string, things: readonly Point[], here: Point): string | undefined {
  const [first] = [...things].sort((a, b) => distance(a, here) - distance(b, here));
  return first && `${name} ${bearing(here, first)}`;
}

/** The robots' shots in `sight` that are near the player, and coming nearer. */
function incoming({ shots, player }: Sight): Point[] {
  return shots.filter((shot) => {
    const gap = distance(shot, player);
    return shot.hostile && gap <= REACH && distance(neighbour(shot, shot.heading), player) < gap;
  });
}

/** What is round the player in `sight`, the most pressing first. */
function surroundings(sight: Sight): (string | undefined)[] {
  const { board, player, robots, robotCount, hunter } = sight;
  const walled = DIRECTIONS.filter((way) => hasPoint(board.walls, neighbour(player, way)));
  const openings = robotCount > 0 ? [] : openingsIn(board.walls, { ...board.walls, x: 0, y: 0 });
  const exits = openings.map((opening) => neighbour(opening, opening.way));
  return [
    nearest('Shot', incoming(sight), player),
    nearest('Hunter', hunter ? [hunter] : [], player),
    nearest('Robot', robots, player),
    ...walled.map((way) => `Wall ${DIRECTION_NAMES[way]}`),
    nearest('Exit', exits, player),
  ];
}

/** What a screen reader says of `world`, after its `news`. */
export function spoken(world: MazeWorld, news?: News): string {
  const sight = see(world);
  const deaths = eventsOf(world).filter(({ type }) => type === 'robot-died').length;
  const kills =
    deaths > 0 && `${counted(deaths, 'robot')} destroyed, ${grouped(sight.robotCount)} left`;
  const around = world.status === 'playing' ? surroundings(sight) : [];
  return [news?.text, news?.detail, kills, ...around].filter(Boolean).join('. ');
}
