// Which sounds a turn makes, and what it gives the robots to say.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { robotsOf } from '../../rules/queries.ts';
import { hunterOf } from '../../rules/systems/hunter.ts';
import { cuesOf, eventsOf, type MazeEvent } from '../../rules/events.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { victory } from './music.ts';
import { SOUNDS } from './sounds.ts';
import type { Occasion } from './taunts.ts';

/** The robots remark on a room that has gone on for each such number of turns. */
const DAWDLE_TURNS = 25;

const BY_EVENT: Partial<Record<MazeEvent['type'], Sound>> = {
  'player-fired': SOUNDS.playerFired,
  'robot-fired': SOUNDS.robotFired,
  'shots-cancelled': SOUNDS.shotsCancelled,
  wrapped: SOUNDS.wrapped,
  lost: SOUNDS.gameLost,
  'hunter-warning': SOUNDS.hunterWarning,
  'hunter-entered': SOUNDS.hunterEnters,
  'extra-life': SOUNDS.extraLife,
};

/** The sound of `event` in `world`; `last` says that no level follows this one. */
function soundOf(event: MazeEvent, world: MazeWorld, last: boolean): Sound | undefined {
  if (event.type === 'robot-died')
    return event.cause === 'wall' ? SOUNDS.robotFried : SOUNDS.robotShot;
  if (event.type === 'player-hit') return world.status === 'lost' ? undefined : SOUNDS.lifeLost;
  if (event.type === 'won') return last ? victory : SOUNDS.levelWon;
  return BY_EVENT[event.type];
}

/** Whether this turn of `world` had an event of `type`. */
function happened(world: MazeWorld, type: MazeEvent['type']): boolean {
  return eventsOf(world).some((event) => event.type === type);
}

/** The sounds of this turn of `world` that no event stands for. */
function incidentalSounds(world: MazeWorld): (Sound | false)[] {
  const hunter = hunterOf(world);
  const foot = world.tick % 2 === 0 ? SOUNDS.leftFoot : SOUNDS.rightFoot;
  return [
    robotsOf(world).length === 0 && happened(world, 'robot-died') && SOUNDS.exitsOpen,
    hunter !== undefined && world.components.Step.direction[hunter] !== STILL && SOUNDS.hunterSteps,
    directionNamed(world.input) !== STILL && foot,
    world.input === 'wait' && SOUNDS.wait,
    cuesOf(world).some((cue) => cue.type === 'shot-ended' && cue.cause === 'wall') &&
      SOUNDS.shotSpent,
  ];
}

/** The sounds of this turn of `world`, each once, loudest first. `last` says that no level follows. */
export function turnSounds(world: MazeWorld, last: boolean): Sound[] {
  const sounds = new Set(eventsOf(world).map((event) => soundOf(event, world, last)));
  const incidental = world.status === 'playing' ? incidentalSounds(world) : [];
  return [...sounds, ...incidental]
    .filter((sound) => !!sound)
    .sort((a, b) => (b.loudness ?? 1) - (a.loudness ?? 1));
}

/** What this turn of `world` gives the robots to remark on, if anything. */
export function occasionIn(world: MazeWorld): Occasion | undefined {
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
