// The screen of a running game: the HUD, the board and what lies over it, and the overlay's dock.
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PlayProps } from '../../ui/game-view.ts';
import { lazy, loadAfterFirstFrame } from '../../ui/lazy.tsx';
import { liveRun } from '../../ui/live-run.ts';
import { QuestionDialog } from '../../ui/question.tsx';
import { inPuzzle } from '../puzzles/commands.ts';
import { PuzzleHeader, PuzzleStats } from '../puzzles/header.tsx';
import { overlayOpen } from '../screen.ts';
import { Badges, Watching } from './badges.tsx';
import { Board } from './board.tsx';
import { EndScreen, ScoreEntry } from './end-screen.tsx';
import type { SessionProps } from './session.ts';
import { PauseMenu } from './pause-menu.tsx';
import { Strip } from './strip.tsx';
import { Toolbar } from './toolbar.tsx';
import { TouchPad } from './touch-pad.tsx';
import './play.css';

const Overlay = lazy(async () => (await import('../overlay/overlay.tsx')).Overlay);
const puzzleEnding = loadAfterFirstFrame(() => import('../puzzles/endings.tsx'));

/** A part of the game's own view. It is drawn again whenever the world changes. */
function ViewPart({
  session,
  Part,
}: SessionProps & { Part?: ComponentType<PlayProps> }): JSX.Element {
  liveRun(session);
  return <>{Part && <Part play={session} presenter={session.presenter} />}</>;
}

/** The pause menu or the end screen, if either is due. */
function PauseOrEnding({ session }: SessionProps): JSX.Element | null {
  const revision = session.revision.value;
  const begun = session.driver === 'player' && session.run.position > 0;
  // After the first move, so that the name field is ready for typing even if the server goes away.
  useEffect(() => {
    if (begun) ScoreEntry.preload();
  }, [begun]);
  if (session.menuOpen.value) return <PauseMenu session={session} />;
  const Ending = inPuzzle(session) ? puzzleEnding.value?.PuzzleEnding : EndScreen;
  return Ending && session.hasEnded() ? <Ending key={revision} session={session} /> : null;
}

/** Lays out the HUD, the board and the overlay. */
export function PlayScreen({ session }: SessionProps): JSX.Element {
  const { Hud, BoardOverlay, IdleStrip, Panel, game } = session.view;
  return (
    <div class="play" data-game={game.id}>
      <main class="game-screen">
        <h1 class="visually-hidden">{game.title}</h1>
        <div class="hud hstack">
          <PuzzleHeader session={session} />
          <div class="hud-stats hstack">
            <PuzzleStats session={session} />
            <ViewPart session={session} Part={Hud} />
          </div>
          <Toolbar session={session} />
        </div>
        <div class="playfield">
          <Badges session={session} />
          <div class="board">
            <Board session={session} />
            <div class="over">
              <ViewPart session={session} Part={BoardOverlay} />
            </div>
          </div>
          <div class="below">
            <Strip session={session}>
              {IdleStrip && <ViewPart session={session} Part={IdleStrip} />}
            </Strip>
            <ViewPart session={session} Part={Panel} />
            {session.driver !== 'player' && <Watching session={session} />}
            <TouchPad session={session} />
          </div>
          <PauseOrEnding session={session} />
        </div>
      </main>
      <QuestionDialog />
      {overlayOpen.value && (
        <div class="dock">
          <Overlay session={session} />
        </div>
      )}
    </div>
  );
}
