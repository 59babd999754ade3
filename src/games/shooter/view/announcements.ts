// Star Run's power-ups by name, and its announcements for a screen reader.
import type { GameEvent } from '../../../kernel/world.ts';
import { livesLeft } from '../../../ui/wording.ts';
import type { PowerUp } from '../rules/tuning.ts';
import type { ShooterWorld } from '../rules/world.ts';

export const POWER_WORDS: Readonly<Record<PowerUp, { name: string; effect: string }>> = {
  triple: { name: 'Triple', effect: 'three fast shots at once' },
  chaser: { name: 'Chaser', effect: 'spheres that hunt enemies' },
  laser: { name: 'Laser', effect: 'cuts through obstacles too' },
  bomb: { name: 'Bomb', effect: 'kills every enemy in sight' },
  life: { name: 'Extra life', effect: 'one more ship' },
  barrier: { name: 'Barrier', effect: 'takes every hit' },
};

/** Most events and cues pass in silence. */
function sentenceFor({ type, what, of, lives: left }: GameEvent): string | undefined {
  if (type === 'hurt') return `Hit! ${livesLeft(left as number)}.`;
  if (type === 'collected') return `${POWER_WORDS[what as PowerUp].name}!`;
  if (type === 'destroyed' && what === 'weakPoint') return 'A weak point is destroyed.';
  if (type === 'warned' && of === 'beam')
    return 'The beam is coming. Fly to the top or the bottom.';
  return undefined;
}

/** Empty for most ticks. */
export function announcementOf(world: ShooterWorld): string {
  const sentences = [...world.events, ...world.cues].map(sentenceFor);
  if (world.tick === world.bossTick)
    sentences.push('The boss is here. Shoot its three weak points.');
  return sentences.filter(Boolean).join(' ');
}
