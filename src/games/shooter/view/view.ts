// Star Run, as the shell sees it.
import type { GameView } from '../../../ui/game-view.ts';
import { shooter } from '../rules/game.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { CONTROLS } from './controls.ts';
import { endingOf } from './endings.ts';
import { Help } from './help.tsx';
import { Hud } from './hud.tsx';
import { ShooterMenu } from './menu.tsx';
import { BoardOverlay } from './board-overlay.tsx';
import { ShooterPresenter } from './presenter.ts';
import './style.css';

export const shooterView: GameView<ShooterWorld, ShooterPresenter> = {
  game: shooter,
  turnBased: false,
  controls: CONTROLS,
  ownPointer: true,
  touchHelp: 'Drag anywhere to steer: the ship moves as far as your finger does.',
  squareSize: 64,
  present: (play, stage) => new ShooterPresenter(play, stage),
  ending: endingOf,
  Menu: ShooterMenu,
  Help,
  Hud,
  BoardOverlay,
};
