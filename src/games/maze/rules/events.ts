// What a turn reports: events, which the state shows, and cues, which only the view reads.
import type { World } from '../../../kernel/world.ts';
import type { UpgradeName } from './upgrades/list.ts';
import type { MazeWorld } from './world.ts';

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
  | { type: 'clear-bonus'; points: number }
  | { type: 'room-cleared'; points: number }
  | (About & { type: 'robot-stunned' })
  | (Place & { type: 'upgrade-used'; upgrade: UpgradeName })
  | { type: 'upgrade-taken'; upgrade: UpgradeName; exit: string }
  | ActionEvent;

/** What a reaction's action did. It is about the piece that acted, unless it has `by`, which is that piece. */
export type ActionEvent = About &
  (
    | { type: 'slid' | 'carried' | 'teleported'; by: number }
    | { type: 'piece-spawned'; letter: string; by: number }
    | { type: 'piece-changed'; letter: string; was: string }
    | { type: 'piece-rotated'; facing: string }
    | { type: 'piece-vanished' | 'goal-reached' }
    | { type: 'item-given' | 'item-taken'; item: string; held: number }
    | { type: 'signal-sent'; signal: string; around: boolean }
  );

/** Each cue has a place, which is between two squares for things that met halfway. */
export type Cue = Place &
  (
    | { type: 'fired'; direction: number; owner: number }
    | { type: 'shot-ended'; direction: number; owner: number; cause: ShotEnd }
    | { type: 'hit'; cause: Cause }
    | { type: 'reappeared' | 'hunter-door' | 'out-of-ammo' | 'not-ready' }
    /** The player's square, after a step that a solid piece stopped. */
    | { type: 'blocked'; direction: number }
    /** A robot or a piece, of any kind but R, that has gone. `kind` is its index in `kindsOf`. */
    | { type: 'piece-removed'; id: number; kind: number }
    /** A piece that runs one of its reactions, before that one's events. `mover` is a serial number. */
    | ({ type: 'reacted' } & Reacted)
    /** Where the player stepped off the board, to wrap or to win; then where the wrap ended. */
    | { type: 'exit' | 'wrapped'; direction: number }
  );

/** A piece has run a reaction, which is given by its place in its kind's list. */
type Reacted = {
  id: number;
  kind: number;
  reaction: number;
  when: string;
  /** The id and the sort of the mover that set it off, if one did. */
  mover?: number;
  by?: string;
  round: number;
  /** The index that its first event has among the turn's. */
  firstEvent: number;
};

/** What ended a shot. */
export type ShotEnd = 'wall' | 'piece' | 'shot' | 'robot' | 'player' | 'edge';

/** Adds to this turn's events. */
export function emit(world: World, event: MazeEvent): void {
  world.events.push(event);
}

/** Once a turn has this many events, its later rounds of reactions report no more actions. */
export const MOST_REPORTED = 10_000;

/** Whether a turn that runs away has stopped reporting, so that its events stay few enough to keep and show. */
export function isQuiet({ turn, events, cues }: MazeWorld): boolean {
  return turn.round > 1 && Math.max(events.length, cues.length) >= MOST_REPORTED;
}

/** Adds an action's event to this turn's. */
export function report(world: MazeWorld, event: ActionEvent): void {
  if (!isQuiet(world)) world.events.push(event);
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
