// What an upgrade is: a tag on the player, and the hooks by which it acts in a turn.
import type { Field } from '../../../../kernel/components.ts';
import type { Point } from '../../../../grid/square.ts';
import type { ShotEnd } from '../events.ts';
import type { MazeWorld } from '../world.ts';

/** One of the player's shots that has struck something in this turn. */
export interface Impact {
  /** The square that the shot had reached, and the square of what it struck. */
  readonly at: Point;
  readonly target: Point;
  readonly heading: number;
  readonly cause: ShotEnd;
  readonly isSecondary: boolean;
}

/** Each hook returns whether it did something, which the event `upgrade-used` then reports. */
export interface Hooks {
  /** On the move `use`, when the cooldown is over. */
  use(world: MazeWorld, player: number): boolean;
  /** In place of a step, if it returns true. The player already faces that way. */
  insteadOfStep(world: MazeWorld, player: number, direction: number): boolean;
  /** After the player's move, before the robots answer it. */
  afterMove(world: MazeWorld, player: number): boolean;
  /** After the robots have stepped, before the shots fly. */
  beforeFlight(world: MazeWorld, player: number): boolean;
  onImpact(world: MazeWorld, player: number, impact: Impact): boolean;
  afterTurn(world: MazeWorld, player: number): boolean;
}

export interface Upgrade extends Partial<Hooks> {
  readonly title: string;
  /** What it does, in one line for the player. */
  readonly summary: string;
  /** Only for an ability: the turns after `use` until it is ready again. */
  readonly cooldown?: number;
  /** What the player must have for it to be of any use. */
  readonly needs?: 'ability' | 'ammo';
}

const turns: Field<Uint8Array> = { array: Uint8Array, min: 0, max: 99 };

/** The components that upgrades work with, beside each one's own tag. */
export const effectSpecs = {
  /** The player has this where a level has `upgrades`: the turns until `use` works again. */
  Cooldown: { turns },
  /** The robot neither steps nor fires for this many turns, the present one included. */
  Stunned: { turns },
  /** The shot comes of a bounce or a split, and does neither again. Else one shot could clear a room. */
  Secondary: {},
  /** The player has fired, and the next step leaves a mine. */
  Primed: {},
};
