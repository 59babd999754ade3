// Star Run, as the shell sees it.
import { headingControls } from '../../../platform/input/controls.ts';
import type { GameView } from '../../../ui/game-view.ts';
import { shooter } from '../rules/game.ts';
import type { ShooterWorld } from '../rules/world.ts';
import { GO_ON, ShooterPresenter } from './presenter.ts';
import { Help } from './screens/help.tsx';
import { Hud } from './screens/hud.tsx';
import { ShooterMenu } from './screens/menu.tsx';
import { Over } from './screens/over.tsx';
import './screens/shooter.css';
import { ending } from './words.ts';

export const shooterView: GameView<ShooterWorld, ShooterPresenter> = {
  game: shooter,
  turnBased: false,
  controls: [
    ...headingControls(),
    { id: GO_ON, label: 'Leave a message', keys: ['Enter', 'Space'], buttons: [0] },
  ],
  ownPointer: true,
  touchHelp: 'Drag anywhere to steer: the ship moves as far as your finger does.',
  squareSize: 64,
  present: (play, stage) => new ShooterPresenter(play, stage),
  ending,
  Menu: ShooterMenu,
  Help,
  Hud,
  Over,
};
