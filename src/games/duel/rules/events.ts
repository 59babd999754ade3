// What can happen in a round. The captions are written from these alone.
import type { Hand, Stance } from './picks.ts';
import type { DuelWorld, Side } from './world.ts';

export type DuelEvent =
  | { type: 'special'; side: Side }
  | { type: 'draw'; hand: Hand }
  | { type: 'round'; side: Side; hand: Hand; beaten: Hand; stance: Stance }
  | Hit
  | { type: 'miss'; side: Side }
  /** `amount` is what was gained, and `offered` what there was to gain before hp was full. */
  | { type: 'heal'; side: Side; amount: number; offered: number; percent: number }
  | { type: 'gems'; side: Side; count: number }
  | { type: 'guard'; side: Side; rounds: number }
  | { type: 'dodge'; side: Side }
  | { type: 'won' }
  | { type: 'lost' };

/** An attack by `side`: `amount` is `factor` × `base` (+ 1 if `special`), halved if `guarded`. */
export type Hit = {
  type: 'hit';
  side: Side;
  amount: number;
  base: number;
  factor: number;
  special: boolean;
  guarded: boolean;
};

export const EVENT_TYPES: readonly DuelEvent['type'][] = [
  'special',
  'draw',
  'round',
  'hit',
  'miss',
  'heal',
  'gems',
  'guard',
  'dodge',
  'won',
  'lost',
];

/** Adds an event, with its type checked. */
export function emit(world: DuelWorld, event: DuelEvent): void {
  world.events.push(event);
}
