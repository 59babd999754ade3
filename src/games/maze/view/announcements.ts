// What a screen reader is told after a turn: enough to play the next one without the picture.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { distance, neighbour, type Point } from '../../../grid/square.ts';
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import { areaOf } from '../../../platform/graphics/area.ts';
import { bearing } from '../../../ui/wording.ts';
import { cuesOf, eventsOf } from '../rules/events.ts';
import type { Kind } from '../rules/pieces/kinds.ts';
import { ammoOf } from '../rules/progress.ts';
import { kindOf, playerOf, robotsOf } from '../rules/queries.ts';
import { mayLeave } from '../rules/systems/exit-wrap.ts';
import { hunterOf } from '../rules/systems/hunter.ts';
import { legsOf } from '../rules/trail.ts';
import type { MazeWorld } from '../rules/world.ts';
import { hostileShotsNearby, piecesNearby, playerSquare, robotsNearby } from './nearby.ts';
import type { Banner } from './banners.ts';
import { targetCount } from './goal.ts';
import { EVENT_VIEWS } from './pieces/aspects.ts';
import { aNameOf, labelOf, titleOf } from './pieces/descriptions.ts';
import { kindLookup } from './pieces/kind-lookup.ts';
import { openingsIn } from './scene/openings.ts';

type Phrase = string | false | undefined;

/** How many pieces are named at a level's start, and after a turn: enough for all that the player touches. */
const MOST_PIECES = { atStart: 16, afterTurn: 6, ofOneKind: 3 };

/** How many of a turn's events are put into words, and the most phrases that come of them. */
const MOST_EVENTS = 200;
const MOST_HAPPENINGS = 8;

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

/** The pieces that the player is on or beside, and the nearest few of each kind: a row of blocks hides no key. */
function notablePieces(world: MazeWorld): number[] {
  const player = playerSquare(world);
  const counts = new Map<Kind, number>();
  return piecesNearby(world).filter((eid) => {
    const kind = kindOf(world, eid);
    const earlier = counts.get(kind) ?? 0;
    counts.set(kind, earlier + 1);
    return earlier < MOST_PIECES.ofOneKind || distance(positionOf(world, eid), player) <= 1;
  });
}

/** What is round the player, the most pressing first. */
function surroundings(world: MazeWorld): Phrase[] {
  const player = playerSquare(world);
  const hunter = hunterOf(world);
  const walled = DIRECTIONS.filter((side) => hasPoint(world.walls, neighbour(player, side)));
  const mostPieces = world.tick === 0 ? MOST_PIECES.atStart : MOST_PIECES.afterTurn;
  const named = [...robotsNearby(world).slice(0, 1), ...notablePieces(world).slice(0, mostPieces)];
  return [
    nearest('Shot', incoming(world), player),
    hunter !== undefined && `Hunter ${bearing(player, positionOf(world, hunter))}`,
    ...named.map((eid) => located(world, eid)),
    ...walled.map((side) => `Wall ${DIRECTION_NAMES[side]}`),
    nearest('Exit', exits(world), player),
  ];
}

/** The last turn's events in the words that their traits and actions have for them, each phrase once. */
function eventPhrases(world: MazeWorld): string[] {
  const kindIn = kindLookup(world);
  const player = world.serial[playerOf(world)];
  const events = eventsOf(world).filter(({ type }) => EVENT_VIEWS.get(type)?.words);
  const phrases = events.slice(0, MOST_EVENTS).map((event) => {
    const words = EVENT_VIEWS.get(event.type)!.words!;
    const about = event as Point & { id?: number };
    if (typeof words === 'string') return words;
    const made = 'letter' in event ? aNameOf(world.legend.byLetter.get(event.letter)!) : '';
    return words(event, about.id === player ? 'You' : titleOf(kindIn(about)), made);
  });
  return [...new Set(phrases)].slice(0, MOST_HAPPENINGS);
}

/** Where reactions have taken the player, as "You went 3 right". */
function journey(world: MazeWorld): Phrase {
  const legs = legsOf(world).filter(({ sort, how }) => sort === 'player' && how !== 'place');
  if (!legs.some(({ round }) => round > 0)) return undefined;
  return `You went ${bearing({ x: legs[0].fromX, y: legs[0].fromY }, legs.at(-1)!)}`;
}

/** What the last turn did to pieces, robots, the ammo and the targets. */
function happenings(world: MazeWorld): Phrase[] {
  const types = new Set<string>([...eventsOf(world), ...cuesOf(world)].map(({ type }) => type));
  const deaths = eventsOf(world).filter(({ type }) => type === 'robot-died').length;
  const ammo = ammoOf(world);
  const tellsAmmo = world.tick === 0 || types.has('player-fired') || types.has('ammo-collected');
  return [
    types.has('blocked') && 'Blocked',
    ...eventPhrases(world),
    journey(world),
    deaths > 0 &&
      `${formatCount(deaths, 'robot')} destroyed, ${formatNumber(robotsOf(world).length)} left`,
    ammo !== undefined && tellsAmmo && `${formatCount(ammo, 'shot')} left`,
    world.level.rules.goal === 'cover' && `${targetCount(world)} targets`,
  ];
}

/** The banner's words, what else happened, and how things now stand. */
export function announcementOf(world: MazeWorld, banner?: Banner): string {
  const around = world.status === 'playing' ? surroundings(world) : [];
  return [banner?.text, banner?.detail, ...happenings(world), ...around].filter(Boolean).join('. ');
}
