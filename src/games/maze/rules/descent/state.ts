// What upgrades and Descent add to the maze's state, and to its picture in text.
import type { LevelFile } from '../../../../kernel/game.ts';
import { cooldownOf, UPGRADES, upgradesOf } from '../upgrades/list.ts';
import type { MazeWorld } from '../world.ts';
import { isChoosing, isNoTrade, moveFor, type Card, type Exit } from './room.ts';
import { roomFile } from './run.ts';
import type { Prize } from './schema.ts';

export interface DescentState {
  sector: string;
  name: string;
  prize: Prize;
  exits: Exit[];
  /** Only while the choice is open. */
  offer?: Card[];
  /** Only at tick 0: the room as a level file of its own. */
  file?: LevelFile;
}

/** The field `descent` of a drawn room's state. */
export function descentState(world: MazeWorld): DescentState {
  const { level, tick } = world;
  const { sector, route, exits, offer } = level.drawn!;
  const state: DescentState = { sector, name: level.name!, prize: route.prize, exits: [] };
  for (const exit of exits)
    state.exits.push({ ...exit, ...(exit.robots && { robots: [...exit.robots] }) });
  if (isChoosing(world) && world.status === 'playing')
    state.offer = offer.map((card) => ({ ...card }));
  if (tick === 0) state.file = roomFile(level);
  return state;
}

/** One upgrade of an offer, with its number from 1. */
function cardLine(offered: Card, card: number): string {
  const { upgrade, replaces } = offered;
  const trade = isNoTrade(offered) ? ' Keeps all that you have.' : ` Replaces ${replaces}.`;
  const cost = replaces ? trade : '';
  return `  ${card + 1} ${upgrade}: ${UPGRADES[upgrade].summary}${cost}`;
}

/** An open choice, a line for each upgrade and each exit. */
function choiceLines(world: MazeWorld): string[] {
  const { offer, exits } = world.level.drawn!;
  return [
    `Room clear. Choose an upgrade and an exit, as in ${moveFor({ card: 0, side: 'left' })}:`,
    ...offer.map(cardLine),
    ...exits.map(({ side, name = 'the next sector', robots = [], threat, prize }) =>
      [`  ${side}: ${name}`, robots.join(''), `threat +${threat}`, `prize ${prize}`]
        .filter(Boolean)
        .join(', '),
    ),
  ];
}

/** The lines under the board: the player's upgrades, and any open choice. */
export function upgradeLines(world: MazeWorld): string[] {
  const upgrades = world.level.upgrades ? upgradesOf(world) : [];
  const cooldown = cooldownOf(world);
  const readiness =
    cooldown === undefined ? '' : `; use ${cooldown > 0 ? `in ${cooldown}` : 'is ready'}`;
  return [
    ...(upgrades.length > 0 ? [`Upgrades: ${upgrades.join(', ')}${readiness}`] : []),
    ...(isChoosing(world) && world.status === 'playing' ? choiceLines(world) : []),
  ];
}
