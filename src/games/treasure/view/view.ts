// Treasure Finder, as the shell sees it.
import { headingControls } from '../../../platform/input/controls.ts';
import type { GameView } from '../../../ui/game-view.ts';
import { treasure } from '../rules/game.ts';
import type { TreasureWorld } from '../rules/world.ts';
import { Help } from './help.tsx';
import { Hud, Panel } from './hud.tsx';
import { TreasureMenu } from './menu.tsx';
import { TreasurePresenter } from './presenter.ts';
import './treasure.css';
import { endingOf } from './words.ts';

export const treasureView: GameView<TreasureWorld, TreasurePresenter> = {
  game: treasure,
  turnBased: true,
  controls: [
    ...headingControls(),
    { id: 'quit', label: 'Quit', keys: ['KeyQ'], byLetter: true, buttons: [3] },
  ],
  touchHelp: 'Swipe the board, or tap the cross or a square next to you, to step.',
  squareSize: 1,
  skin: 'treasure',
  present: (play, stage) => new TreasurePresenter(play, stage),
  ending: (play) => endingOf(play.run.world),
  Menu: TreasureMenu,
  Help,
  Hud,
  Panel,
};
