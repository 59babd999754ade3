// The turn's trail: every move of every thing, in order. Meetings, reactions and the view read it.
// A crowd's plain steps are left out, since they touch no piece; `Step` still has them.
import { STILL } from '../../../grid/direction.ts';
import { MOST_REPORTED } from './events.ts';
import type { MazeWorld } from './world.ts';

/** The things that move by the rules of blocking, in the order in which pieces notice them. */
export const MOVERS = ['player', 'robot', 'pushable'] as const;
export type MoverSort = (typeof MOVERS)[number];

/** `place` is wrapping or reappearing. It and `teleport` have no direction. */
export type How = 'step' | 'push' | 'slide' | 'carry' | 'teleport' | 'place';

/** One move of one thing. The objects are used again in the next turn, so copy what you keep. */
export interface Leg {
  eid: number;
  /** Its serial number. */
  id: number;
  /** `flying` is a shot or the Hunter. */
  sort: MoverSort | 'flying';
  /** For a robot or a piece, its index in `kindsOf`. */
  kind: number;
  fromX: number;
  fromY: number;
  x: number;
  y: number;
  direction: number;
  how: How;
  /** The round of reactions, or 0 for the turn's own steps. */
  round: number;
}

export interface Trail {
  /** Only the first `count` are of this turn. */
  readonly legs: Leg[];
  count: number;
  /** The first leg of the present round. */
  roundStart: number;
  /** Whether something that is in no leg may have a `Step`, as after a restore. */
  hasGaps: boolean;
}

const BLANK_LEG: Leg = {
  eid: 0,
  id: 0,
  sort: 'flying',
  kind: 0,
  fromX: 0,
  fromY: 0,
  x: 0,
  y: 0,
  direction: STILL,
  how: 'step',
  round: 0,
};

/** A trail with no legs. */
export function createTrail(): Trail {
  return { legs: [], count: 0, roundStart: 0, hasGaps: true };
}

/** Adds a leg, for the caller to fill in. */
export function addLeg(trail: Trail): Leg {
  if (trail.count === trail.legs.length) trail.legs.push({ ...BLANK_LEG });
  return trail.legs[trail.count++];
}

/** This turn's legs, in a new array. */
export function legsOf({ trail }: MazeWorld): readonly Readonly<Leg>[] {
  return trail.legs.slice(0, trail.count);
}

/** Sets every `Step` to STILL. It goes by the legs if it can, so that things at rest cost nothing. */
function clearSteps({ trail, components: { Step } }: MazeWorld): void {
  if (trail.hasGaps) Step.direction.fill(STILL);
  else
    for (let i = trail.roundStart; i < trail.count; i++) Step.direction[trail.legs[i].eid] = STILL;
  trail.hasGaps = false;
}

/** Starts a turn's trail. */
export function clearTrail(world: MazeWorld): void {
  clearSteps(world);
  world.trail.count = world.trail.roundStart = 0;
}

/** Earlier steps can no longer meet halfway. Once the trail is very long, each round replaces the last. */
export function startRound(world: MazeWorld): void {
  const { trail } = world;
  clearSteps(world);
  if (trail.roundStart > MOST_REPORTED) trail.count = trail.roundStart;
  trail.roundStart = trail.count;
}
