// What happened in a turn, in the few words of a banner.
import { hasPoint } from '../../../grid/bit-grid.ts';
import type { Point } from '../../../grid/square.ts';
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import { livesLeft } from '../../../ui/wording.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { STRAY } from '../rules/components.ts';
import type { DrawnRoom } from '../rules/descent/room.ts';
import { cuesOf, eventsOf, happened, type Cause } from '../rules/events.ts';
import { livesOf } from '../rules/progress.ts';
import { piecesAt, robotsOf, kindOf } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';
import { goalOf } from './goal.ts';
import { aNameOf } from './pieces/descriptions.ts';
import { lastHazardAt } from './pieces/kind-lookup.ts';
import { LOOKS } from './pieces/looks.ts';

export interface Banner {
  text: string;
  detail?: string;
  tone: 'plain' | 'good' | 'bad' | 'hunter';
}

const CAUSES: Partial<Record<Cause, string>> = {
  wall: 'Fried by a wall',
  robot: 'Caught by a robot',
  shot: 'Shot by a robot',
  hunter: 'Caught by the Hunter',
  blast: 'Caught in a blast',
  'give-up': 'Gave up a life',
};

/** For those events and cues that need no figures. */
const FIXED_BANNERS: Record<string, Banner> = {
  'hunter-entered': {
    text: 'The Hunter is here',
    detail: 'It cannot be killed. Run!',
    tone: 'hunter',
  },
  'hunter-warning': { text: 'The Hunter is coming', tone: 'hunter' },
  'extra-life': { text: 'Extra life', tone: 'good' },
  wrapped: { text: 'No way out yet', detail: 'Destroy every robot first', tone: 'plain' },
  'out-of-ammo': { text: 'Out of ammo', tone: 'plain' },
};

/** The one word for a level, so that the HUD, the banners and the saves agree. */
export function levelNoun({ level }: MazeWorld): string {
  if (level.puzzle) return 'Puzzle';
  return level.endless || level.drawn ? 'Room' : 'Level';
}

/** The deadly thing there, with its article: "a wall", "a pit", or a level's own name. */
export function hazardAt(world: MazeWorld, square: Point): string | undefined {
  const piece = piecesAt(world, square).find((eid) =>
    hasComponent(world, eid, world.components.Deadly),
  );
  if (piece === undefined) return hasPoint(world.walls, square) ? 'a wall' : undefined;
  return aNameOf(kindOf(world, piece));
}

/** What hit the player in the last turn, if anything did. */
export function causeOfHit(world: MazeWorld): string | undefined {
  const cues = cuesOf(world);
  const hit = cues.find((cue) => cue.type === 'hit');
  if (hit?.cause === 'hazard') {
    const hazard = lastHazardAt(world, hit);
    const verb = hazard && !hazard.isLookGuessed && LOOKS[hazard.look].death;
    return `${verb || 'Stepped on'} ${hazard ? aNameOf(hazard) : 'a hazard'}`;
  }
  const stray = cues.some(
    (cue) => cue.type === 'shot-ended' && cue.cause === 'player' && cue.owner === STRAY,
  );
  if (hit?.cause === 'shot' && stray) return 'Hit by a stray shot';
  return hit && (CAUSES[hit.cause] ?? 'You were hit');
}

/** The level's name, and what it asks of the player. */
export function openingBanner(world: MazeWorld): Banner {
  const { level, levelNumber } = world;
  const robots = robotsOf(world).length;
  const fight =
    robots > 0 ? `Destroy ${formatCount(robots, 'robot')}, then leave` : 'Reach a lit opening';
  if (level.drawn) return roomBanner(level.name!, level.drawn);
  const detail = level.rules.goal === 'clear' ? fight : goalOf(level);
  const name = level.endless ? undefined : level.name;
  return { text: name ?? `${levelNoun(world)} ${levelNumber}`, detail, tone: 'plain' };
}

/** The most pressing of the last turn. `off` names the systems that are switched off. */
export function turnBanner(world: MazeWorld, off: readonly string[] = []): Banner | undefined {
  const types = new Set<string>([...eventsOf(world), ...cuesOf(world)].map(({ type }) => type));
  const hit = causeOfHit(world);
  if (world.status !== 'playing') return undefined;
  if (hit) {
    const detail = off.includes('scoring') ? 'Scoring is off' : livesLeft(livesOf(world));
    return { text: hit, detail, tone: 'bad' };
  }
  if (world.level.drawn) return descentBanner(types);
  const isLeft = ['clear', 'escape'].includes(world.level.rules.goal);
  if (isLeft && types.has('robot-died') && robotsOf(world).length === 0) return clearBanner(world);
  if (!isLeft && types.has('wrapped'))
    return { text: 'No way out', detail: goalOf(world.level), tone: 'plain' };
  return Object.entries(FIXED_BANNERS).find(([type]) => types.has(type))?.[1];
}

/** The last robot has died: any bonus, and the way out. */
function clearBanner(world: MazeWorld): Banner {
  const bonus = eventsOf(world).find((event) => event.type === 'clear-bonus');
  const details = [
    bonus && `Bonus ${formatNumber(bonus.points)}`,
    happened(world, 'extra-life') && 'Extra life',
    'Leave by a lit opening',
  ];
  return { text: 'Room clear', detail: details.filter(Boolean).join('. '), tone: 'good' };
}

/** A room of Descent: its name, and its place in its sector. */
function roomBanner(name: string, { sector, index, rooms }: DrawnRoom): Banner {
  return { text: name, detail: `${sector}, ${index + 1} of ${rooms}`, tone: 'plain' };
}

/** In Descent a wrap is a common move, and a clear room has a screen of its own. */
function descentBanner(types: ReadonlySet<string>): Banner | undefined {
  if (types.has('out-of-ammo'))
    return { text: 'Out of ammo', detail: 'Step to reload', tone: 'plain' };
  if (types.has('not-ready')) return { text: 'Not ready, or no target', tone: 'plain' };
  return FIXED_BANNERS[['hunter-entered', 'hunter-warning'].find((type) => types.has(type)) ?? ''];
}
