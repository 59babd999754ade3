// Which sound goes with which event of a round.
import type { Sound } from '../../../../platform/audio/sound.ts';
import type { DuelEvent } from '../../rules/events.ts';
import type { Hand } from '../../rules/picks.ts';
import { MAX_GEMS } from '../../rules/world.ts';
import { eventIn, type Round } from '../round.ts';
import { SOUNDS } from './sounds.ts';

/** A hit sounds like the hand that won. */
function soundFor(event: DuelEvent, hand?: Hand): Sound | undefined {
  if (event.type === 'round') return undefined;
  if (event.type === 'hit') return hand && SOUNDS[hand];
  if (event.type !== 'gems') return SOUNDS[event.type];
  if (event.count === MAX_GEMS) return SOUNDS.charged;
  return event.side === 'hero' && event.count > 0 ? SOUNDS.gem : undefined;
}

/** For the moment when the round takes effect. */
export function eventSounds(round: Round): Sound[] {
  const hand = eventIn(round, 'round')?.hand;
  return round.events.flatMap((event) => soundFor(event, hand) ?? []);
}
