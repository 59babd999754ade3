// A solution played in the editor by the game's own view, with steps back and forth.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { LevelFile } from '../../kernel/game.ts';
import { keepHistory } from '../../kernel/history.ts';
import { readMoves } from '../../kernel/moves.ts';
import { startRun, type Run } from '../../kernel/run.ts';
import { seek } from '../../kernel/seek.ts';
import { Icon } from '../../ui/editor/icon.tsx';
import { useShortcuts } from '../../ui/editor/shortcuts.ts';
import { showError } from '../attempt.ts';
import { Board } from '../play/board.tsx';
import { DRIVERS } from '../play/drivers.ts';
import { LiveSession } from '../play/live-session.ts';
import '../play/play.css';
import { liveRun, type Session, type SessionProps } from '../play/session.ts';
import { loadStage } from '../play/stage.ts';
import type { LoadedGame } from '../screen.ts';

interface SolutionPlayerProps {
  loadedGame: LoadedGame;
  file: LevelFile;
  place: number;
  moves: string;
  onClose(): void;
}

/** The reason for which the clock waits while the author steps. */
const STEPPING = 'stepping';

/** The share of a recording's pace: slow enough to follow each turn. */
const SPEED = 0.75;

const ICONS = {
  back: 'M2 2h2v8H2zM10 2v8L4 6z',
  play: 'M3 1v10l8-5z',
  pause: 'M2 2h3v8H2zM7 2h3v8H7z',
  forward: 'M8 2h2v8H8zM2 2v8l6-4z',
};

/** The level at its start, with the solution's moves still to come in its log. */
function runOf({ loadedGame, file, place, moves }: SolutionPlayerProps): Run {
  const { game } = loadedGame.view;
  const run = startRun(game, { mode: 'custom', levels: [file], seed: 1, start: place });
  keepHistory(run);
  run.log = readMoves(game, moves).flatMap(({ move, count }) => Array<string>(count).fill(move));
  return run;
}

/** Starts playing the moves, as a recording that is not stored. Nothing if it was called off meanwhile. */
async function startSession(
  props: SolutionPlayerProps,
  abort: AbortSignal,
): Promise<Session | undefined> {
  const stage = await loadStage();
  if (abort.aborted) return undefined;
  const setup = {
    loadedGame: props.loadedGame,
    run: runOf(props),
    stage,
    driver: 'recording',
  } as const;
  const session: Session = new LiveSession({ ...setup, restart: () => goTo(session, 0) });
  session.speed.value = SPEED;
  abort.addEventListener('abort', () => session.end());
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
  return (
    <>
      <button
        type="button"
        aria-label="Step back"
        onClick={() => goTo(session, session.run.position - 1)}
      >
        <Icon path={ICONS.back} />
      </button>
      <button
        type="button"
        aria-label={playing ? 'Pause' : 'Play on'}
        onClick={() => togglePlaying(session)}
      >
        <Icon path={playing ? ICONS.pause : ICONS.play} />
      </button>
      <button
        type="button"
        aria-label="Step forward"
        onClick={() => goTo(session, session.run.position + 1)}
      >
        <Icon path={ICONS.forward} />
      </button>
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
  const [session, setSession] = useState<Session>();
  useShortcuts({ ESCAPE: onClose });
  useEffect(() => {
    const life = new AbortController();
    startSession(props, life.signal).then(setSession, (error: unknown) => {
      showError(error);
      onClose();
    });
    return () => life.abort();
  }, []);
  return (
    <section class="solution-player" aria-label="Solution">
      <div class="solution-board">{session && <Board session={session} />}</div>
      <div class="solution-controls">
        {session && <Controls session={session} />}
        <button type="button" onClick={onClose}>
          Back to drawing<kbd aria-hidden="true">Esc</kbd>
        </button>
      </div>
    </section>
  );
}
