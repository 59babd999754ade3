// Upgrades, exits and points in words, for the screen and for a screen reader.
import { formatCount, formatNumber } from '../../../../kernel/limits.ts';
import { isNoTrade, type Card, type Exit, type Payout } from '../../rules/descent/room.ts';
import type { Prize } from '../../rules/descent/schema.ts';
import { MOST_LIVES, POINTS } from '../../rules/systems/descent.ts';
import { UPGRADES, type UpgradeName } from '../../rules/upgrades/list.ts';
import { PRIZE_NAMES } from './art.ts';

/** For each upgrade, those that it is much stronger with. A pair is listed once. */
const PAIRS: Partial<Record<UpgradeName, UpgradeName[]>> = {
  pierce: ['fork', 'bounce', 'scavenger'],
  warhead: ['plating'],
  mines: ['seeker', 'recoil'],
  tailgun: ['bounce'],
  shove: ['swivel'],
  siphon: ['beam', 'nova', 'grenade'],
  swap: ['mines'],
};

/** What a card of the offer is called, and what it does. */
export function cardWords(card: Card): { title: string; summary: string } {
  if (!isNoTrade(card)) return UPGRADES[card.upgrade];
  return { title: 'No trade', summary: 'Keep the upgrades that you have.' };
}

/** What an offered upgrade means beside those that are held: its cooldown, what it replaces or suits. */
export function noteOn(card: Card, held: readonly UpgradeName[]): string {
  if (isNoTrade(card)) return '';
  const { upgrade: name, replaces } = card;
  const { cooldown } = UPGRADES[name];
  const kept = held.filter((other) => other !== replaces);
  const partner = kept.find(
    (other) => PAIRS[name]?.includes(other) || PAIRS[other]?.includes(name),
  );
  const notes = [
    cooldown && `Ability, ${cooldown}-turn cooldown.`,
    replaces && `Replaces ${UPGRADES[replaces].title}.`,
    partner && `Strong with ${UPGRADES[partner].title}.`,
  ];
  return notes.filter(Boolean).join(' ');
}

/** An upgrade's name and what it does. */
export function upgradeText(name: UpgradeName): string {
  return `${UPGRADES[name].title}: ${UPGRADES[name].summary}`;
}

/** How many robots are behind an exit or, where that is not known, how much threat it adds. */
export function dangerText({ robots, threat }: Exit): string {
  if (robots) return formatCount(robots.length, 'robot');
  return threat > 0 ? `Danger +${threat}` : 'Usual danger';
}

/** An exit's prize, as it would be paid to a player with so many lives. */
export function prizeText(prize: Prize, lives: number): string {
  return prize === 'life' && lives >= MOST_LIVES
    ? `A life, or ${POINTS.life} points`
    : PRIZE_NAMES[prize];
}

/** All that is known of what lies behind an exit. */
export function exitText(exit: Exit): string {
  const { side, name = 'the next sector', prize } = exit;
  return `Exit ${side}: ${name}. ${dangerText(exit)}. ${PRIZE_NAMES[prize]}`;
}

/** Such as "Room 120, unhurt 100, speed 45". */
export function payoutText(payout: Payout): string {
  const parts = Object.entries(payout).filter(([, points]) => points > 0);
  return parts.map(([name, points]) => `${name} +${formatNumber(points)}`).join(', ');
}
