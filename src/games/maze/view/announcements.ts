// What a screen reader is told after a turn: enough to play the next one without the picture.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { distance, neighbour, type Point } from '../../../grid/square.ts';
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import { areaOf } from '../../../platform/graphics/area.ts';
import { bearing } from '../../../ui/wording.ts';
import { cuesOf, eventsOf } from '../rules/events.ts';
import { ammoOf } from '../rules/progress.ts';
import { robotsOf } from '../rules/queries.ts';
import { mayLeave } from '../rules/systems/exit-wrap.ts';
import { hunterOf } from '../rules/systems/hunter.ts';
import type { MazeWorld } from '../rules/world.ts';
import { hostileShotsNearby, piecesNearby, playerSquare, robotsNearby } from './nearby.ts';
import type { Banner } from './banners.ts';
import { labelOf } from './pieces/descriptions.ts';
import { openingsIn } from './scene/openings.ts';

type Phrase = string | false | undefined;

/** How many pieces are named at a level's start, and after a turn: enough for all that the player touches. */
const MOST_PIECES = { atStart: 16, afterTurn: 5 };

/** By the type of an event or a cue. */
const HAPPENINGS: Record<string, string> = {
  blocked: 'Blocked',
  'piece-pushed': 'Pushed',
  'piece-sunk': 'It sank, and filled the hole',
  'shot-turned': 'A shot turned',
  'robot-damaged': 'Robot damaged',
  'piece-damaged': 'Piece damaged',
  'piece-destroyed': 'Piece destroyed',
  exploded: 'Explosion',
  'gate-opened': 'Gate opened',
  'gate-closed': 'Gate closed',
};

/** As "Shot 2 left"; nothing for an empty list. */
function nearest(name: string, things: readonly Point[], here: Point): Phrase {
  const [first] = [...things].sort((a, b) => distance(a, here) - distance(b, here));
  return first && `${name} ${bearing(here, first)}`;
}

/** A robot or a piece, and the way to it. */
function located(world: MazeWorld, eid: number): string {
  return `${labelOf(world, eid)} ${bearing(playerSquare(world), positionOf(world, eid))}`;
}

/** The squares of the hostile shots that are near the player, and coming nearer. */
function incoming(world: MazeWorld): Point[] {
  const player = playerSquare(world);
  return hostileShotsNearby(world).flatMap((shot) => {
    const square = positionOf(world, shot);
    const next = neighbour(square, world.components.Shot.heading[shot]);
    return distance(next, player) < distance(square, player) ? square : [];
  });
}

/** The squares off the board on which the level would be won. */
function exits(world: MazeWorld): Point[] {
  const openings = mayLeave(world) ? openingsIn(world.walls, areaOf(world)) : [];
  return openings.map((opening) => neighbour(opening, opening.direction));
}

/** What is round the player, the most pressing first. */
function surroundings(world: MazeWorld): Phrase[] {
  const player = playerSquare(world);
  const hunter = hunterOf(world);
  const walled = DIRECTIONS.filter((side) => hasPoint(world.walls, neighbour(player, side)));
  const mostPieces = world.tick === 0 ? MOST_PIECES.atStart : MOST_PIECES.afterTurn;
  const named = [...robotsNearby(world).slice(0, 1), ...piecesNearby(world).slice(0, mostPieces)];
  return [
    nearest('Shot', incoming(world), player),
    hunter !== undefined && `Hunter ${bearing(player, positionOf(world, hunter))}`,
    ...named.map((eid) => located(world, eid)),
    ...walled.map((side) => `Wall ${DIRECTION_NAMES[side]}`),
    nearest('Exit', exits(world), player),
  ];
}

/** What the last turn did to pieces, robots and the ammo. */
function happenings(world: MazeWorld): Phrase[] {
  const types = new Set<string>([...eventsOf(world), ...cuesOf(world)].map(({ type }) => type));
  const deaths = eventsOf(world).filter(({ type }) => type === 'robot-died').length;
  const ammo = ammoOf(world);
  const tellsAmmo = world.tick === 0 || types.has('player-fired') || types.has('ammo-collected');
  return [
    ...Object.entries(HAPPENINGS).map(([type, words]) => types.has(type) && words),
    deaths > 0 &&
      `${formatCount(deaths, 'robot')} destroyed, ${formatNumber(robotsOf(world).length)} left`,
    ammo !== undefined && tellsAmmo && `${formatCount(ammo, 'shot')} left`,
  ];
}

/** The banner's words, what else happened, and how things now stand. */
export function announcementOf(world: MazeWorld, banner?: Banner): string {
  const around = world.status === 'playing' ? surroundings(world) : [];
  return [banner?.text, banner?.detail, ...happenings(world), ...around].filter(Boolean).join('. ');
}
