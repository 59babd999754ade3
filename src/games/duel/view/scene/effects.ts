// What marks the moment when a round takes effect: the amount, the burst and the sparks.
import type { Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { Burst } from '../../../../platform/graphics/particles.ts';
import type { DuelEvent } from '../../rules/events.ts';
import { opponent, type Side } from '../../rules/world.ts';
import { ROUND_MS, eventIn, type Round } from '../round.ts';
import { OUTWARD, STAND, arc, ramp } from './motion.ts';

interface Label {
  text: string;
  x: number;
  tint: string;
}

/** Where the fighter stands at rest. */
function centreOf(side: Side): Point {
  return { x: OUTWARD[side] * STAND.x, y: STAND.y };
}

/** The word or amount that rises over a fighter, if the event has one. */
function labelFor(event: DuelEvent): Label | undefined {
  if (event.type === 'draw') return { text: 'DRAW', x: 0, tint: '#ffffff' };
  if (event.type === 'heal')
    return { text: `+${event.amount}`, x: centreOf(event.side).x, tint: '#a5f56a' };
  if (event.type !== 'hit' && event.type !== 'miss') return undefined;
  const { x } = centreOf(opponent(event.side));
  if (event.type === 'miss') return { text: 'MISS', x, tint: '#9df5dc' };
  return { text: `-${event.amount}`, x, tint: event.side === 'hero' ? '#ffe14d' : '#ff6a5e' };
}

/** It pops at the impact, rises, and fades. */
function drawLabel(batch: Batch, { text, x, tint }: Label, time: number): void {
  const pixel = Math.min(2, 10 / text.length) * (1 + 0.4 * arc(time, ROUND_MS.impact, 200));
  const y = (x === 0 ? -54 : -44) - 6 * Math.sqrt(ramp(time, ROUND_MS.impact, 500));
  const alpha = 1 - ramp(time, ROUND_MS.rest - 300, 300);
  batch.text(text, { x, y, width: 5 * pixel, tint, alpha }, 4 * pixel);
}

/** The burst and the labels, from the impact until the round is at rest. */
export function drawOutcome(batch: Batch, round: Round, time: number): void {
  if (time < ROUND_MS.impact || time >= ROUND_MS.rest) return;
  const hit = eventIn(round, 'hit');
  const width = 40 * arc(time, ROUND_MS.impact - 60, 300);
  if (hit && width > 0)
    batch.add({ sprite: 'burst', x: -OUTWARD[hit.side] * 42, y: STAND.y, width, glow: 1 });
  for (const label of round.events.map(labelFor)) if (label) drawLabel(batch, label, time);
}

const CONFETTI = ['#f7cb3c', '#ff8fb8', '#7cc8ff', '#c4ec74'];
const RISING = { direction: -Math.PI / 2, spread: 2.2, fall: -14, reach: 34, life: 1, count: 36 };
const SPARKS: Partial<Record<DuelEvent['type'], Omit<Burst, 'x' | 'y' | 'size'>>> = {
  hit: { colours: ['#fff3a0', '#f58a33', '#e5403f'], count: 44, reach: 46, fall: 18 },
  heal: { ...RISING, colours: ['#c4ec74', '#ffffff'] },
  guard: { colours: ['#7cc8ff', '#ffffff'], count: 24, reach: 30 },
  dodge: { ...RISING, colours: ['#9df5dc'] },
  special: { colours: ['#ff8fb8', '#fff3a0', '#c79bff'], count: 70, reach: 54, life: 0.9 },
  won: { colours: CONFETTI, count: 160, reach: 110, life: 1.8, fall: 50 },
};

/** A hit's fly from its target, a win's from above, and the rest from whoever acts. */
export function sparksFor(event: DuelEvent): Burst | undefined {
  const sparks = SPARKS[event.type];
  if (!sparks) return undefined;
  if (!('side' in event)) return { ...sparks, x: 0, y: -60, size: 2, delay: 0.3 };
  const side = event.type === 'hit' ? opponent(event.side) : event.side;
  return { ...sparks, ...centreOf(side), size: 1.6 };
}
