// Which sounds a turn makes, and when. A piece's look, or else one of its traits, may name a sound for an occasion:
// the type of an event; `struck`, `fired` or `kills`; or `player` or `pushable`, for such a thing arriving on it.
import { STILL } from '../../../../grid/direction.ts';
import { neighbour, type Point } from '../../../../grid/square.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { BY_PLAYER } from '../../rules/components.ts';
import { happened, type Cue, type MazeEvent } from '../../rules/events.ts';
import type { Kind } from '../../rules/pieces/kinds.ts';
import { kindOf, robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import type { Leg } from '../../rules/trail.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { upgradeSounds } from '../descent/sounds.ts';
import { figuresAt } from '../nearby.ts';
import { EVENT_VIEWS } from '../pieces/aspects.ts';
import { kindLookup, lastHazardAt, type KindLookup } from '../pieces/kind-lookup.ts';
import { lookOf, LOOKS } from '../pieces/looks.ts';
import { TRAIT_VIEWS } from '../pieces/traits.ts';
import { Timeline } from '../timeline.ts';
import { victory } from './music.ts';
import { PIECE_SOUNDS } from './piece-sounds.ts';
import { REACTION_SOUNDS } from './reaction-sounds.ts';
import { SOUNDS } from './sounds.ts';

/** The sounds that looks, traits and actions can name. */
export const NAMED_SOUNDS = { ...PIECE_SOUNDS, ...REACTION_SOUNDS };
export type SoundName = keyof typeof NAMED_SOUNDS;

type MaybeSound = Sound | false | undefined;

/** Past this many events of one type in a turn, more bring no new sound. */
const MOST_OF_A_TYPE = 200;

const BY_EVENT: Partial<Record<MazeEvent['type'], Sound>> = {
  'player-fired': SOUNDS.playerFired,
  'robot-died': SOUNDS.robotShot,
  'shots-cancelled': SOUNDS.shotsCancelled,
  wrapped: SOUNDS.wrapped,
  lost: SOUNDS.gameLost,
  'hunter-warning': SOUNDS.hunterWarning,
  'hunter-entered': SOUNDS.hunterEnters,
  'extra-life': SOUNDS.extraLife,
};

/** The sound that a kind's look or traits have for an occasion. */
function ownSound(kind: Kind, occasion: string): Sound | undefined {
  const traits = TRAIT_VIEWS.filter(({ name }) => name in kind.traits);
  const owner = [LOOKS[lookOf(kind)], ...traits].find(({ sounds }) => sounds?.[occasion]);
  return owner && NAMED_SOUNDS[owner.sounds![occasion] as SoundName];
}

/** The sound of the topmost thing on a square that has one for the occasion. */
function soundAt(world: MazeWorld, { x, y }: Point, occasion: string): Sound | undefined {
  const figures = figuresAt(world, { x: Math.round(x), y: Math.round(y) });
  return figures.map((eid) => ownSound(kindOf(world, eid), occasion)).find(Boolean);
}

/** The sound of a death on a deadly piece, which may have changed since. */
function hazardSound(world: MazeWorld, square: Point): Sound {
  const hazard = lastHazardAt(world, square);
  return (hazard && ownSound(hazard, 'kills')) ?? PIECE_SOUNDS.pitFall;
}

/** The sound of the piece that an event is about, or else the event's own. An unknown event is silent. */
function eventSound(event: MazeEvent, world: MazeWorld, kindIn: KindLookup): MaybeSound {
  if (event.type === 'player-hit') return world.status !== 'lost' && SOUNDS.lifeLost;
  if (event.type === 'robot-died' && event.cause === 'wall') return SOUNDS.robotFried;
  if (event.type === 'robot-died' && event.cause === 'hazard') return hazardSound(world, event);
  const named = EVENT_VIEWS.get(event.type)?.sound;
  const usual = named ? NAMED_SOUNDS[named] : BY_EVENT[event.type];
  return ('x' in event && ownSound(kindIn(event), event.type)) || usual;
}

/** The sound of something that has a cue but no event. */
function cueSound(cue: Cue, world: MazeWorld): MaybeSound {
  if (cue.type === 'out-of-ammo') return PIECE_SOUNDS.dryFire;
  if (cue.type === 'hit') return cue.cause === 'hazard' && hazardSound(world, cue);
  if (cue.type === 'blocked')
    return soundAt(world, neighbour(cue, cue.direction), 'struck') ?? PIECE_SOUNDS.blockKnock;
  if (cue.type === 'fired')
    return cue.owner !== BY_PLAYER && (soundAt(world, cue, 'fired') ?? SOUNDS.robotFired);
  if (cue.type !== 'shot-ended') return undefined;
  return cue.cause === 'piece'
    ? soundAt(world, cue, 'struck')
    : cue.cause === 'wall' && SOUNDS.shotSpent;
}

/** A footfall of the player's or the Hunter's, and the sound of what the player or a pushable piece arrives on. */
function legSounds(leg: Leg, world: MazeWorld): MaybeSound[] {
  const foot = world.tick % 2 === 0 ? SOUNDS.leftFoot : SOUNDS.rightFoot;
  if (leg.sort === 'flying') return [leg.eid === hunterOf(world) && SOUNDS.hunterSteps];
  if (leg.sort === 'robot' || leg.direction === STILL) return [];
  return [leg.sort === 'player' && leg.how === 'step' && foot, soundAt(world, leg, leg.sort)];
}

/** A sound, and its time in seconds from the turn's start. */
type Timed<What> = [What, number];

/** The sounds that neither an event nor a cue stands for. */
function incidentalSounds(world: MazeWorld, timeline: Timeline): Timed<MaybeSound>[] {
  const cleared = robotsOf(world).length === 0 && happened(world, 'robot-died');
  return [
    [cleared && world.level.rules.goal === 'clear' && SOUNDS.exitsOpen, timeline.seconds],
    [world.input === 'wait' && SOUNDS.wait, 0],
    ...timeline.legs.flatMap((leg) =>
      legSounds(leg, world).map((sound): Timed<MaybeSound> => [sound, timeline.startOf(leg.round)]),
    ),
  ];
}

/** Every sound of the last turn, as often as it has a cause. */
function allSounds(world: MazeWorld, timeline: Timeline): Timed<MaybeSound>[] {
  const kindIn = kindLookup(world);
  const counts: Record<string, number> = {};
  const events = timeline.events(
    ({ type }) => (counts[type] = (counts[type] ?? 0) + 1) <= MOST_OF_A_TYPE,
  );
  return [
    ...upgradeSounds(world).map((sound): Timed<MaybeSound> => [sound, 0]),
    ...events.map(({ what, time }): Timed<MaybeSound> => [eventSound(what, world, kindIn), time]),
    ...timeline.cues().map(({ what, time }): Timed<MaybeSound> => [cueSound(what, world), time]),
    ...(world.status === 'playing' ? incidentalSounds(world, timeline) : []),
  ];
}

/** The last turn's sounds, each once with its time, loudest first. `isLastLevel` makes a win a victory. */
export function eventSounds(world: MazeWorld, isLastLevel: boolean): Timed<Sound>[] {
  const timeline = new Timeline(world);
  const times = new Map<Sound, number>();
  if (happened(world, 'won')) times.set(isLastLevel ? victory : SOUNDS.levelWon, timeline.seconds);
  for (const [sound, time] of allSounds(world, timeline))
    if (sound && !times.has(sound)) times.set(sound, time);
  return [...times].sort(([a], [b]) => (b.loudness ?? 1) - (a.loudness ?? 1));
}
