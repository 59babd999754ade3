// The shell's side of a run on the screen: what a view may do, and what the shell's own tools may.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Recording } from '../../kernel/recording.ts';
import type { Run } from '../../kernel/run.ts';
import type { Stage } from '../../platform/graphics/stage.ts';
import type { Presses } from '../../platform/input/presses.ts';
import type { Change, GameView, Play, Presenter } from '../../ui/game-view.ts';
import type { PuzzleHints } from '../puzzles/hints.ts';
import type { Result } from '../puzzles/wins.ts';
import type { MashGuard } from './mash-guard.ts';

export interface Session extends Play {
  readonly view: GameView;
  readonly stage: Stage;
  readonly presenter: Presenter;
  readonly presses: Presses;
  readonly mashGuard: MashGuard;
  /** What the run is stored under. */
  readonly saveId: string;
  /** The debugger's pause. The clock stops, and a player's move only opens its tick. */
  readonly frozen: Signal<boolean>;
  /** Whether the pause menu is open. */
  readonly menuOpen: Signal<boolean>;
  /** The view's reasons to wait. */
  readonly holds: Signal<readonly string[]>;
  /** How long a frame takes to draw, in milliseconds. */
  readonly frameMs: Signal<number>;
  /** The recording that is being watched. */
  readonly recording?: Recording;
  /** Whether the run is the test of a draft: leaving it goes back to the editor, and it is not saved. */
  readonly testing: boolean;
  /** While the player is asked whether to give up the ranking for a hint: what a yes does. */
  readonly pendingHint: Signal<(() => void) | undefined>;
  readonly hints: PuzzleHints;
  /** The win that the run stands at, in a puzzle or a level of a pack. */
  readonly result: ReadonlySignal<Result | undefined>;
  /** The bot's choice of move, for the shell to play. The run declares that it used the bot. */
  botMove(): string;
  /** Stops the run's clock, sounds and drawing for good. */
  end(): void;
  /** The move that the clock would play. */
  nextMove(): string;
  /** Says that the run has been altered by `change`, so that it is drawn again and saved. */
  changed(change: Change): void;
  /** Tells `listener` of each change. Returns a function that stops that. */
  onChange(listener: (change: Change) => void): () => void;
}

export interface SessionProps {
  session: Session;
}

/** A component that calls this is drawn again whenever the world changes. */
export function liveRun({ run, revision }: Session): Run {
  revision.valueOf();
  return run;
}

/** Whether `session` has come to an end that should be on the screen. The debugger's pause keeps it off. */
export function hasEnded({ run, recording, holds, frozen }: Session): boolean {
  if (holds.value.length > 0 || frozen.value || run.cursor !== undefined) return false;
  return recording ? run.position === run.log.length : run.world.status !== 'playing';
}
