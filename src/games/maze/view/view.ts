// The maze, as the shell sees it.
import type { GameView } from '../../../ui/game-view.ts';
import { firstFrameDrawn, lazy } from '../../../ui/lazy.tsx';
import { maze } from '../rules/game.ts';
import type { MazeWorld } from '../rules/world.ts';
import { levelNoun } from './banners.ts';
import { CONTROLS, controlsIn, OPTIONS } from './controls.ts';
import { UpgradePanel } from './descent/panel.tsx';
import { newLevel } from './editor/new-level.ts';
import { endingOf } from './endings.ts';
import { giveUpEntries } from './give-up.ts';
import { Hud, tools } from './hud.tsx';
import './style.css';
import { BoardOverlay } from './board-overlay.tsx';
import { IdleStrip } from './idle-strip.tsx';
import { MazePresenter } from './presenter.ts';

const MazeMenu = lazy(async () => (await import('./menu.tsx')).MazeMenu);
const Help = lazy(async () => (await import('./help.tsx')).Help);
const Thumbnail = lazy(async () => (await import('./thumbnail.tsx')).Thumbnail);

// The first frame does not wait for these, but they are there by the time that a player asks.
firstFrameDrawn.subscribe((drawn) => drawn && [MazeMenu, Help].forEach((part) => part.preload()));

export const mazeView: GameView<MazeWorld, MazePresenter> = {
  game: maze,
  turnBased: true,
  controls: CONTROLS,
  controlsIn,
  options: OPTIONS,
  touchHelp:
    'Swipe the board, or tap the cross, to step. Fire and Wait have buttons beside the cross. Tap a piece to learn what it does. On a large board, tap the map to look round.',
  squareSize: 1,
  levelNoun,
  tools,
  present: (play, stage) => new MazePresenter(play, stage),
  ending: (play) => endingOf(play.run),
  pauseEntries: giveUpEntries,
  Menu: MazeMenu,
  Help,
  Hud,
  BoardOverlay,
  IdleStrip,
  Panel: UpgradePanel,
  Thumbnail,
  blankLevel: newLevel,
  loadEditor: async () => (await import('./editor/pane.tsx')).MazePane,
};
