// What a turn reports: events, which the state shows, and cues, which only the view reads.
import type { World } from '../../../kernel/world.ts';

/** What can hit the player or destroy a thing. Of several at once, the first listed is blamed. */
export const CAUSES = ['hazard', 'wall', 'robot', 'shot', 'hunter', 'blast', 'give-up'] as const;
export type Cause = (typeof CAUSES)[number];

type Place = { x: number; y: number };

/** An event about the entity numbered `id`, which is on this square. */
type About = Place & { id: number };

export type MazeEvent =
  | { type: 'player-fired' | 'shots-cancelled' | 'wrapped' | 'won' | 'lost' }
  | { type: 'robot-fired'; id: number }
  | (About & { type: 'robot-died' | 'piece-destroyed'; cause: Cause })
  | (About & { type: 'robot-damaged' | 'piece-damaged'; hp: number })
  | (About & { type: 'piece-pushed' })
  | (About & { type: 'piece-sunk' | 'exploded' | 'gate-opened' | 'gate-closed' })
  | (About & { type: 'ammo-collected'; ammo: number })
  | (Place & { type: 'shot-turned'; dir: string })
  | { type: 'player-hit'; cause: Cause }
  | { type: 'hunter-warning' | 'hunter-entered' | 'extra-life' }
  | { type: 'clear-bonus'; points: number };

/** Each cue has a place, which is between two squares for things that met halfway. */
export type Cue = Place &
  (
    | { type: 'fired'; direction: number; owner: number }
    | { type: 'shot-ended'; direction: number; owner: number; cause: ShotEnd }
    | { type: 'hit'; cause: Cause }
    | { type: 'reappeared' | 'hunter-door' | 'out-of-ammo' }
    /** The player's square, after a step that a solid piece stopped. */
    | { type: 'blocked'; direction: number }
    /** A Piece, robot or not, that has gone. `kind` is its index in `kindsOf`. */
    | { type: 'piece-removed'; id: number; kind: number }
    /** Where the player stepped off the board, to wrap or to win; then where the wrap ended. */
    | { type: 'exit' | 'wrapped'; direction: number }
  );

/** What ended a shot. */
export type ShotEnd = 'wall' | 'piece' | 'shot' | 'robot' | 'player' | 'edge';

/** Adds to this turn's events. */
export function emit(world: World, event: MazeEvent): void {
  world.events.push(event);
}

/** Adds to this turn's cues. */
export function cue(world: World, hint: Cue): void {
  world.cues.push(hint);
}

/** This turn's events. A trait that a project adds may bring further types. */
export function eventsOf(world: World): readonly MazeEvent[] {
  return world.events as MazeEvent[];
}

/** This turn's cues. */
export function cuesOf(world: World): readonly Cue[] {
  return world.cues as Cue[];
}

/** In this turn, so far. */
export function happened(world: World, type: MazeEvent['type']): boolean {
  return world.events.some((event) => event.type === type);
}
