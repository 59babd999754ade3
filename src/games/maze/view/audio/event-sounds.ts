// Which sounds a turn makes.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import { neighbour, type Point } from '../../../../grid/square.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { BY_PLAYER, LINE_GUN } from '../../rules/components.ts';
import { cuesOf, eventsOf, happened, type Cue, type MazeEvent } from '../../rules/events.ts';
import {
  hasAt,
  isSolid,
  stopsShots,
  piecesAt,
  robotsOf,
  thingsAt,
  kindOf,
} from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { SLANTS } from '../../rules/systems/mirrors.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { playerSquare } from '../nearby.ts';
import { kindLookup, type KindLookup } from '../pieces/kind-lookup.ts';
import { victory } from './music.ts';
import { LOOK_SOUNDS, PIECE_SOUNDS } from './piece-sounds.ts';
import { SOUNDS } from './sounds.ts';

type MaybeSound = Sound | false | undefined;

const BY_EVENT: Partial<Record<MazeEvent['type'], Sound>> = {
  'player-fired': SOUNDS.playerFired,
  'shots-cancelled': SOUNDS.shotsCancelled,
  wrapped: SOUNDS.wrapped,
  lost: SOUNDS.gameLost,
  'hunter-warning': SOUNDS.hunterWarning,
  'hunter-entered': SOUNDS.hunterEnters,
  'extra-life': SOUNDS.extraLife,
  'robot-damaged': PIECE_SOUNDS.armourDented,
  'piece-sunk': PIECE_SOUNDS.pitFilled,
  exploded: PIECE_SOUNDS.explosion,
  'gate-opened': PIECE_SOUNDS.gateOpens,
  'gate-closed': PIECE_SOUNDS.gateCloses,
  'ammo-collected': PIECE_SOUNDS.batteryCharges,
};

/** The sound of an event that depends on what it is about. An unknown event is silent. */
function eventSound(event: MazeEvent, world: MazeWorld, kindIn: KindLookup): MaybeSound {
  if (event.type === 'player-hit') return world.status !== 'lost' && SOUNDS.lifeLost;
  if (event.type === 'shot-turned') return mirrorSound(world, event);
  if (event.type === 'piece-pushed')
    return LOOK_SOUNDS[kindIn(event).look]?.pushed ?? PIECE_SOUNDS.crateSlides;
  if (event.type === 'piece-destroyed')
    return LOOK_SOUNDS[kindIn(event).look]?.destroyed ?? PIECE_SOUNDS.brickCrumbles;
  if (event.type !== 'robot-died') return BY_EVENT[event.type];
  if (event.cause === 'wall') return SOUNDS.robotFried;
  if (event.cause === 'hazard') return PIECE_SOUNDS.pitFall;
  return LOOK_SOUNDS[kindIn(event).look]?.destroyed ?? SOUNDS.robotShot;
}

/** The ring rises for one slant and falls for the other. */
function mirrorSound(world: MazeWorld, square: Point): Sound {
  const { slant } = world.components.Mirror;
  const isBackslash = piecesAt(world, square).some(
    (piece) => hasComponent(world, piece, world.components.Mirror) && SLANTS[slant[piece]] === '\\',
  );
  return isBackslash ? PIECE_SOUNDS.backslashRings : PIECE_SOUNDS.slashRings;
}

/** The knock of the piece that has stopped a step or a shot, if it is still there. */
function struckSound(world: MazeWorld, { x, y }: Point): MaybeSound {
  const pieces = piecesAt(world, { x: Math.round(x), y: Math.round(y) });
  const piece = pieces.find((eid) => isSolid(world, eid) || stopsShots(world, eid));
  if (piece === undefined) return undefined;
  return LOOK_SOUNDS[kindOf(world, piece).look]?.struck ?? PIECE_SOUNDS.blockKnock;
}

/** The shot of a gun that is not the player's. */
function gunSound(world: MazeWorld, square: Point): Sound {
  const { trigger } = world.components.Gun;
  const isLineGun = thingsAt(world, square).some(
    (eid) => hasComponent(world, eid, world.components.Gun) && trigger[eid] === LINE_GUN,
  );
  return isLineGun ? PIECE_SOUNDS.sentryFires : SOUNDS.robotFired;
}

/** The sound of something that has a cue but no event. */
function cueSound(cue: Cue, world: MazeWorld): MaybeSound {
  if (cue.type === 'out-of-ammo') return PIECE_SOUNDS.dryFire;
  if (cue.type === 'blocked') return struckSound(world, neighbour(cue, cue.direction));
  if (cue.type === 'hit') return cue.cause === 'hazard' && PIECE_SOUNDS.pitFall;
  if (cue.type === 'fired') return cue.owner !== BY_PLAYER && gunSound(world, cue);
  if (cue.type !== 'shot-ended') return undefined;
  return cue.cause === 'piece' ? struckSound(world, cue) : cue.cause === 'wall' && SOUNDS.shotSpent;
}

/** The player's step, and the click of a plate beneath the player or what the player pushed. */
function stepSounds(world: MazeWorld): MaybeSound[] {
  const blocked = cuesOf(world).some(({ type }) => type === 'blocked');
  if (directionNamed(world.input) === STILL || blocked) return [];
  const pushes = eventsOf(world).flatMap((event) => (event.type === 'piece-pushed' ? event : []));
  const onPlate = [playerSquare(world), ...pushes].some((at) =>
    hasAt(world, at, world.components.Plate),
  );
  const foot = world.tick % 2 === 0 ? SOUNDS.leftFoot : SOUNDS.rightFoot;
  return [foot, onPlate && PIECE_SOUNDS.plateClicks];
}

/** The sounds that neither an event nor a cue stands for. */
function incidentalSounds(world: MazeWorld): MaybeSound[] {
  const hunter = hunterOf(world);
  const cleared = robotsOf(world).length === 0 && happened(world, 'robot-died');
  return [
    cleared && world.level.rules.goal === 'clear' && SOUNDS.exitsOpen,
    hunter !== undefined && world.components.Step.direction[hunter] !== STILL && SOUNDS.hunterSteps,
    ...stepSounds(world),
    world.input === 'wait' && SOUNDS.wait,
  ];
}

/** The last turn's sounds, each once, loudest first. `isLastLevel` makes a win a victory. */
export function eventSounds(world: MazeWorld, isLastLevel: boolean): Sound[] {
  const kindIn = kindLookup(world);
  const sounds = new Set<MaybeSound>([
    happened(world, 'won') && (isLastLevel ? victory : SOUNDS.levelWon),
    ...eventsOf(world).map((event) => eventSound(event, world, kindIn)),
    ...cuesOf(world).map((cue) => cueSound(cue, world)),
    ...(world.status === 'playing' ? incidentalSounds(world) : []),
  ]);
  return [...sounds]
    .filter((sound) => !!sound)
    .sort((a, b) => (b.loudness ?? 1) - (a.loudness ?? 1));
}
