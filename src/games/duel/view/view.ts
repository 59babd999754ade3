// RPS Hero on the screen.
import type { GameView } from '../../../ui/game-view.ts';
import { duel } from '../rules/game.ts';
import type { DuelWorld } from '../rules/world.ts';
import { controls } from './controls.ts';
import { ending } from './ending.ts';
import { DuelPresenter } from './presenter.ts';
import { Bars } from './ui/bars.tsx';
import { Help } from './ui/help.tsx';
import { Hud } from './ui/hud.tsx';
import { DuelMenu } from './ui/menu.tsx';
import { Panel } from './ui/panel.tsx';
import { adoptSkin } from './ui/skin.ts';

export const duelView: GameView<DuelWorld, DuelPresenter> = {
  game: duel,
  turnBased: true,
  controls,
  ownPointer: true,
  touchHelp: 'Tap a pick to play it. Tap the special first to use it with that pick.',
  squareSize: 1,
  skin: adoptSkin(),
  present: (play, stage) => new DuelPresenter(play, stage),
  ending,
  Menu: DuelMenu,
  Help,
  Hud,
  Over: Bars,
  Panel,
};
