// RPS Hero on the screen.
import type { GameView } from '../../../ui/game-view.ts';
import { duel } from '../rules/game.ts';
import type { DuelWorld } from '../rules/world.ts';
import { CONTROLS } from './controls.ts';
import { endingOf } from './endings.ts';
import { DuelPresenter } from './presenter.ts';
import { BoardOverlay } from './board-overlay.tsx';
import { Help } from './help.tsx';
import { Hud } from './hud.tsx';
import { DuelMenu } from './menu.tsx';
import { Story } from './panel.tsx';
import { Picks } from './picks.tsx';
import { STAND } from './scene/motion.ts';
import './style.css';
import { adoptSkin } from './skin.ts';

export const duelView: GameView<DuelWorld, DuelPresenter> = {
  game: duel,
  turnBased: true,
  controls: CONTROLS,
  ownPointer: true,
  touchHelp: 'Tap a pick to play it. Tap the special first to use it with that pick.',
  squareSize: 48,
  placeOf: (components) => ({ x: components.includes('Hero') ? -STAND.x : STAND.x, y: STAND.y }),
  skin: adoptSkin(),
  present: (play, stage) => new DuelPresenter(play, stage),
  ending: endingOf,
  Menu: DuelMenu,
  Help,
  Hud,
  BoardOverlay,
  IdleStrip: Story,
  Panel: Picks,
};
