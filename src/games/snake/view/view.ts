// Snake, as the shell sees it.
import type { GameView } from '../../../ui/game-view.ts';
import { snake } from '../rules/game.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { CONTROLS, controlsIn } from './controls.ts';
import { endingOf } from './endings.ts';
import { Help } from './help.tsx';
import { Hud } from './hud.tsx';
import { pauseMenu, SnakeMenu } from './menu.tsx';
import { BoardOverlay } from './board-overlay.tsx';
import { Panel } from './panel.tsx';
import { SnakePresenter } from './presenter.ts';
import { newBests } from './progress.ts';
import './style.css';

export const snakeView: GameView<SnakeWorld, SnakePresenter> = {
  game: snake,
  turnBased: false,
  controls: CONTROLS,
  controlsIn,
  touchHelp:
    'Swipe the board, or tap the cross, to turn. In dual play each player has a cross, and half of the board to swipe.',
  squareSize: 1,
  skin: 'snake',
  present: (play, stage) => new SnakePresenter(play, stage),
  ending: ({ run }) => endingOf(run.world, newBests.has(run.world)),
  pauseMenu,
  Menu: SnakeMenu,
  Help,
  Hud,
  BoardOverlay,
  Panel,
};
