// A round as a short scene: what it shows, and when.
import type { DuelEvent } from '../rules/events.ts';
import { duelState, type FighterState } from '../rules/state.ts';
import type { DuelWorld, Side } from '../rules/world.ts';
import type { Mood } from './scene/art.ts';

/** The milliseconds into a round at which the hands open, the blow lands, and all is said and done. */
export const ROUND_MS = { reveal: 440, impact: 820, end: 1700, rest: 2400 };

export type Fighters = Record<Side, FighterState>;

export interface Round {
  /** From 1 in each fight; 0 before the first. */
  number: number;
  fighters: Fighters;
  events: readonly DuelEvent[];
  /** The side that is knocked out, if the fight is over. */
  fallen?: Side;
}

const FALLEN = { playing: undefined, won: 'boss', lost: 'hero' } as const;

/** A copy of the last round, which later ticks leave alone. */
export function roundOf(world: DuelWorld): Round {
  const events = [...world.events] as DuelEvent[];
  return { number: world.tick, fighters: duelState(world), events, fallen: FALLEN[world.status] };
}

/** The first of that type; by either side, unless one is given. */
export function eventIn<Type extends DuelEvent['type']>(
  round: Round,
  type: Type,
  side?: Side,
): Extract<DuelEvent, { type: Type }> | undefined {
  /** Events with no side match only when none is asked for. */
  const matches = (event: DuelEvent): boolean =>
    event.type === type && (!side || ('side' in event && event.side === side));
  return round.events.find(matches) as Extract<DuelEvent, { type: Type }> | undefined;
}

/** The face that a fighter makes, so many milliseconds into a round. */
export function moodOf(round: Round, side: Side, time: number): Mood {
  const attacks = round.fighters[side].pick?.endsWith('attack');
  if (time < ROUND_MS.impact) return time < ROUND_MS.reveal || attacks ? 'attacking' : 'calm';
  if (round.fallen) return round.fallen === side ? 'beaten' : 'winning';
  if (time >= ROUND_MS.rest) return 'calm';
  const hit = eventIn(round, 'hit');
  if (hit && hit.side !== side) return 'hurt';
  const prevails = eventIn(round, 'miss')
    ? !eventIn(round, 'miss', side)
    : eventIn(round, 'round', side);
  return prevails ? 'winning' : 'calm';
}
