// Treasure Finder, as the shell sees it.
import type { GameView } from '../../../ui/game-view.ts';
import { treasure } from '../rules/game.ts';
import type { TreasureWorld } from '../rules/world.ts';
import { CONTROLS } from './controls.ts';
import { endingOf } from './endings.ts';
import { Help } from './help.tsx';
import { Hud } from './hud.tsx';
import { TreasureMenu } from './menu.tsx';
import { Legend, Panel } from './panel.tsx';
import { TreasurePresenter } from './presenter.ts';
import './style.css';

export const treasureView: GameView<TreasureWorld, TreasurePresenter> = {
  game: treasure,
  turnBased: true,
  controls: CONTROLS,
  touchHelp: 'Swipe the board, or tap the cross or a square next to you, to step.',
  squareSize: 1,
  skin: 'treasure',
  present: (play, stage) => new TreasurePresenter(play, stage),
  ending: (play) => endingOf(play.run.world),
  Menu: TreasureMenu,
  Help,
  Hud,
  IdleStrip: Legend,
  Panel,
};
