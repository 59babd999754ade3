// What a move will lead to, found by playing it with the real systems in a scratch world.
import type { Point } from '../../../../grid/square.ts';
import { playTick } from '../../../../kernel/tick.ts';
import { Scratch } from '../../rules/bot/scratch.ts';
import { see } from '../../rules/bot/sight.ts';
import type { Dice } from '../../rules/chance.ts';
import { cuesOf, eventsOf, type Cue, type MazeEvent } from '../../rules/events.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import { scoring } from '../../rules/systems/scoring.ts';
import { legsOf, type Leg } from '../../rules/trail.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { playerSquare } from '../nearby.ts';

export interface Forecast {
  move: string;
  legend: Legend;
  /** The player's square before the move. */
  start: Point;
  legs: readonly Leg[];
  events: readonly MazeEvent[];
  cues: readonly Cue[];
  /** Where the player is hit, if that happens. */
  hit?: Point;
  isWon: boolean;
}

/** A board with a longer side has no forecast, since one is made after every turn. */
const LONGEST_SIDE = 100;

/** Dice that only note whether any roll could have gone another way. */
class WatchedDice implements Dice {
  hasChance = false;

  /** Goes along with the roll. */
  decide(chance: number, _place: Point, rolled: boolean): boolean {
    this.hasChance ||= chance > 0 && chance < 1;
    return rolled;
  }

  /** Goes along with the roll. */
  pick(chance: number, { length }: readonly Point[], rolled: number): number {
    this.hasChance ||= chance > 0 && length > (chance < 1 ? 0 : 1);
    return rolled;
  }
}

/** Nothing if the turn has chance in it. It stops short of a lost life, after which the player may be anywhere. */
export function forecast(real: MazeWorld, move: string): Forecast | undefined {
  if (Math.max(real.width, real.height) > LONGEST_SIDE) return undefined;
  const scratch = Scratch.holding(see(real, LONGEST_SIDE));
  const { world } = scratch;
  const dice = (world.dice = new WatchedDice());
  playTick(scratch.rulesWithout([scoring]), world, move);
  if (dice.hasChance) return undefined;
  const cues = cuesOf(world);
  const hit = cues.find(({ type }) => type === 'hit');
  const legs = legsOf(world).filter(({ how }) => !hit || how !== 'place');
  const before = { move, legend: world.legend, start: playerSquare(real) };
  const isWon = world.status === 'won' && !hit;
  return { ...before, legs, events: eventsOf(world), cues, hit, isWon };
}
