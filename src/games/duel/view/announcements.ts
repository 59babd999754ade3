// A round in words, for the caption and a screen reader, with each exact amount and how it came about.
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import { capitalise } from '../../../ui/wording.ts';
import type { DuelEvent, Hit } from '../rules/events.ts';
import { exactDamage } from '../rules/systems/attack.ts';
import { MAX_GEMS, type Side } from '../rules/world.ts';

export interface Caption {
  /** What beat what. */
  headline: string;
  detail: string;
  /** Who won the round. */
  side?: Side;
}

const RULE = "Only the winner's pick takes effect.";
const VERBS = { rock: 'crushes', paper: 'wraps', scissors: 'cut' };

/** As "base 2 x 1.37, rounded". The factor has as many places as the sum needs to come out right. */
export function damageFormula({ amount, base, factor, special, guarded }: Hit): string {
  /** The damage before rounding, by a shortened factor. */
  const product = (shown: number): number => exactDamage({ base, factor: shown, special, guarded });
  const candidates = [2, 4, 6, 8].map((places) => Number(factor.toFixed(places)));
  const shown = candidates.find((each) => Math.round(product(each)) === amount) ?? factor;
  const strength = special
    ? `(base ${formatNumber(base)} + 1 special)`
    : `base ${formatNumber(base)}`;
  const rounded = product(shown) === amount ? '' : ', rounded';
  return `${strength} x ${shown}${guarded ? ', halved by the guard' : ''}${rounded}`;
}

/** Nothing for an event that goes without saying. */
// oxlint-disable-next-line max-lines-per-function -- one sentence for each type of event
function sentence(event: DuelEvent, boss: string): string | undefined {
  if (!('side' in event)) return event.type === 'draw' ? 'Nothing happens.' : undefined;
  /** As "You heal" or "Golem heals". */
  const does = (verb: string): string =>
    event.side === 'hero' ? `You ${verb}` : `${boss} ${verb}s`;
  switch (event.type) {
    case 'special':
      return `${does('use')} the special!`;
    case 'hit':
      return `${does('deal')} ${formatNumber(event.amount)} damage: ${damageFormula(event)}.`;
    case 'miss':
      return `${does('swing')}, but the blow is dodged: 0 damage.`;
    case 'heal': {
      const capped = event.amount < event.offered ? ', up to full' : '';
      return `${does('heal')} ${formatNumber(event.amount)} hp: ${event.percent}% of full hp${capped}.`;
    }
    case 'guard':
      return `${does('take')} half damage for ${formatCount(event.rounds, 'round')}.`;
    case 'dodge':
      return `${does('get')} an even chance to dodge next round.`;
    case 'gems':
      return event.count === MAX_GEMS ? `${does('hold')} three gems!` : undefined;
    default:
      return undefined;
  }
}

/** Before the first round, it says how to play. */
export function captionFor(events: readonly DuelEvent[], boss: string): Caption {
  const detail = events.flatMap((event) => sentence(event, boss) ?? []).join(' ');
  const clash = events.find((event) => event.type === 'round' || event.type === 'draw');
  if (!clash) return { headline: 'Pick a hand and a stance.', detail: detail || RULE };
  if (clash.type === 'draw')
    return { headline: `${capitalise(clash.hand)} meets ${clash.hand}: a draw.`, detail };
  const { hand, beaten, side } = clash;
  return { headline: `${capitalise(hand)} ${VERBS[hand]} ${beaten}!`, detail, side };
}
