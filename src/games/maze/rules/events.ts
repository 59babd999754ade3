// What a turn reports: events, which the state shows, and cues, which only the view reads.
import type { World } from '../../../kernel/world.ts';

export type Cause = 'wall' | 'robot' | 'shot' | 'hunter';

export type MazeEvent =
  | { type: 'player-fired' | 'shots-cancelled' | 'wrapped' | 'won' | 'lost' }
  | { type: 'robot-fired'; id: number }
  | { type: 'robot-died'; id: number; cause: Cause; x: number; y: number }
  | { type: 'player-hit'; cause: Cause }
  | { type: 'hunter-warning' | 'hunter-entered' | 'extra-life' }
  | { type: 'clear-bonus'; points: number };

export const EVENT_TYPES: readonly MazeEvent['type'][] = [
  'player-fired',
  'robot-fired',
  'robot-died',
  'shots-cancelled',
  'player-hit',
  'wrapped',
  'won',
  'lost',
  'hunter-warning',
  'hunter-entered',
  'clear-bonus',
  'extra-life',
];

/** Each cue has a place, which is between two squares for things that met halfway. */
export type Cue = { x: number; y: number } & (
  | { type: 'fired'; direction: number; owner: number }
  | { type: 'shot-ended'; direction: number; owner: number; cause: Cause | 'player' | 'edge' }
  | { type: 'hit'; cause: Cause }
  | { type: 'reappeared' | 'hunter-door' }
  /** Where the player stepped off the board, to wrap or to win; then where the wrap ended. */
  | { type: 'exit' | 'wrapped'; direction: number }
);

/** Adds `event` to this turn of `world`. */
export function emit(world: World, event: MazeEvent): void {
  world.events.push(event);
}

/** Adds `hint` to the cues of this turn of `world`. */
export function cue(world: World, hint: Cue): void {
  world.cues.push(hint);
}

/** The events of this turn of `world`. */
export function eventsOf(world: World): readonly MazeEvent[] {
  return world.events as MazeEvent[];
}

/** The cues of this turn of `world`. */
export function cuesOf(world: World): readonly Cue[] {
  return world.cues as Cue[];
}
