// A solution played in the editor by the game's own view, with steps back and forth.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { keepHistory } from '../../kernel/history.ts';
import { expandRepeats, readMoves } from '../../kernel/moves.ts';
import { startRun, type Run } from '../../kernel/run.ts';
import { seek } from '../../kernel/seek.ts';
import { useShortcuts } from '../../ui/editor/shortcuts.ts';
import type { Shell } from '../../ui/game-view.ts';
import { liveRun } from '../../ui/live-run.ts';
import { useAsync } from '../hooks.ts';
import { IconButton } from '../icon-button.tsx';
import { Board } from '../play/board.tsx';
import { DRIVERS } from '../play/drivers.ts';
import { Session, type SessionProps } from '../play/session.ts';
import type { LevelCheck } from './check-draft.ts';
import '../play/play.css';
import { loadStage } from '../play/stage.ts';

interface SolutionPlayerProps {
  shell: Shell;
  check: LevelCheck;
  moves: string;
  onClose(): void;
}

/** The reason for which the clock waits while the author steps. */
const STEPPING = 'stepping';

/** The share of a recording's pace: slow enough to follow each turn. */
const SPEED = 0.75;

/** The level at its start, with the solution's moves still to come in its log. */
function runOf({ shell: { game }, check, moves }: SolutionPlayerProps): Run {
  const plan = { mode: 'custom', levels: [check.file!], seed: 1, start: check.place };
  const run = startRun(game, plan);
  keepHistory(run);
  run.log = [...expandRepeats(readMoves(game, moves))];
  return run;
}

/** Plays the moves as a recording that is not stored. Throws if it was aborted while the stage loaded. */
async function startSession(props: SolutionPlayerProps, signal: AbortSignal): Promise<Session> {
  const stage = await loadStage();
  signal.throwIfAborted();
  const setup = { shell: props.shell, run: runOf(props), stage, driver: 'recording' } as const;
  const session: Session = new Session({ ...setup, restart: () => goTo(session, 0) });
  session.speed.value = SPEED;
  signal.addEventListener('abort', () => session.end());
  return session;
}

/** Stops the clock and shows the board after `turn` moves. One step forward is animated. */
function goTo(session: Session, turn: number): void {
  const { run } = session;
  session.hold(STEPPING, true);
  if (turn < 0 || turn > run.log.length) return;
  if (turn === run.position + 1) return DRIVERS.recording.step(session);
  seek(run, turn);
  session.changed('jump');
}

/** Whether the clock is making the moves. */
function isPlaying({ run, holds }: Session): boolean {
  return run.position < run.log.length && !holds.value.includes(STEPPING);
}

/** Pauses, or plays on. At the end it starts again. */
function togglePlaying(session: Session): void {
  const wasPlaying = isPlaying(session);
  if (session.run.position === session.run.log.length) goTo(session, 0);
  session.hold(STEPPING, wasPlaying);
}

/** The slider takes the focus, so that the arrows step and Space pauses at once. */
function Controls({ session }: SessionProps): JSX.Element {
  const { position, log } = liveRun(session);
  const playing = isPlaying(session);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    slider.current!.focus({ preventScroll: true });
    slider.current!.parentElement!.scrollIntoView({ block: 'nearest' });
  }, []);
  const lastMove = position > 0 ? (log[position - 1] as string) : 'start';
  const caption = `Turn ${position} of ${log.length}: ${lastMove}`;
  /** Reads the position afresh, since the clock may have moved it. */
  const step = (turns: number): void => goTo(session, session.run.position + turns);
  return (
    <>
      <IconButton icon="stepBack" aria-label="Step back" onClick={() => step(-1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        aria-label={playing ? 'Pause' : 'Play on'}
        onClick={() => togglePlaying(session)}
      />
      <IconButton icon="stepForward" aria-label="Step forward" onClick={() => step(1)} />
      <input
        ref={slider}
        type="range"
        aria-label="Turn"
        aria-valuetext={caption}
        max={log.length}
        value={position}
        onInput={(event) => goTo(session, event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          if (event.key !== ' ') return;
          event.preventDefault();
          togglePlaying(session);
        }}
      />
      <p>{caption}</p>
    </>
  );
}

/** It stands in the place of the game's pane until `onClose`. */
export function SolutionPlayer(props: SolutionPlayerProps): JSX.Element {
  const { onClose } = props;
  const session = useAsync((signal) =>
    startSession(props, signal).catch((error) => {
      if (signal.aborted) return undefined;
      onClose();
      throw error;
    }),
  );
  useShortcuts({ ESCAPE: onClose });
  return (
    <section class="solution-player" aria-label="Solution">
      <div class="solution-board">{session && <Board session={session} />}</div>
      <div class="solution-controls hstack">
        {session && <Controls session={session} />}
        <button type="button" onClick={onClose}>
          Back to drawing<kbd aria-hidden="true">Esc</kbd>
        </button>
      </div>
    </section>
  );
}
