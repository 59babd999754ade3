// How risky a dash is: the ship flies straight for a while, then holds still.
import type { Point } from '../../../../grid/square.ts';
import { enterBox, type Sweep } from '../geometry.ts';
import { SHIP } from '../tuning.ts';
import type { Threat } from './sight.ts';

/** A flight from `from`, by `step` a tick, for `ticks`. */
export interface Dash {
  move: string;
  from: Point;
  step: Point;
  ticks: number;
}

/** How many ticks the bot looks ahead. */
const HORIZON = 130;
/** What it costs to be hit at once, and to pass within `CLEARANCE` of something. */
const COSTS = { hit: 400_000, graze: 20_000 };
const CLEARANCE = 26;

/** The ship holds still once the dash is over. */
export function placeAfter({ from, step, ticks: length }: Dash, ticks: number): Point {
  const flown = Math.min(ticks, length);
  return { x: from.x + step.x * flown, y: from.y + step.y * flown };
}

/** The ship's path as the threat sees it. It must be straight between the two ticks. */
function relativePath(dash: Dash, threat: Threat, start: number, end: number): Sweep {
  const a = placeAfter(dash, start);
  const b = placeAfter(dash, end);
  return {
    x: a.x - threat.x - threat.dx * start,
    y: a.y - threat.y - threat.dy * start,
    dx: b.x - a.x - threat.dx * (end - start),
    dy: b.y - a.y - threat.dy * (end - start),
  };
}

/** The cost of a hit or a graze on one straight leg. Sooner costs more. */
function legDanger(dash: Dash, threat: Threat, first: number, last: number): number {
  const start = Math.max(first, threat.from);
  const end = Math.min(last, threat.until);
  if (start >= end) return 0;
  const path = relativePath(dash, threat, start, end);
  const width = threat.halfWidth + SHIP.radius + 2;
  const height = threat.halfHeight + SHIP.radius + 2;
  const graze = enterBox(path, width + CLEARANCE, height + CLEARANCE);
  if (graze > 1) return 0;
  const hitTick = start + enterBox(path, width, height) * (end - start);
  const grazeTick = start + graze * (end - start);
  return COSTS.hit / (4 + (hitTick * hitTick) / 12) + COSTS.graze / (40 + grazeTick * 3);
}

/** Counts both the flight, and the wait after it up to the horizon. */
export function dangerOf(dash: Dash, threats: readonly Threat[]): number {
  let cost = 0;
  for (const threat of threats) {
    cost += legDanger(dash, threat, 0, dash.ticks) + legDanger(dash, threat, dash.ticks, HORIZON);
  }
  return cost;
}
