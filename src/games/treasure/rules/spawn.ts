// Setting a Treasure Finder level up.
import { STILL } from '../../../grid/direction.ts';
import { onBoard, pointOf } from '../../../grid/square.ts';
import { spawn } from '../../../kernel/entities.ts';
import type { Edit } from '../../../kernel/game.ts';
import { keyFor } from '../../../kernel/random.ts';
import { newWorld, type Origin } from '../../../kernel/world.ts';
import { boardOf } from './board.ts';
import { boardInfoOf, type TreasureLevel } from './schema.ts';
import { uncover } from './systems/reveal.ts';
import { specs, type TreasureWorld, type Vars } from './world.ts';

/** The board is buried here, by the seed, and has nobody on it yet. */
export function createWorld(origin: Origin<TreasureLevel>): TreasureWorld {
  const boardInfo = boardInfoOf(origin.level);
  const area = { left: 0, top: 0, right: boardInfo.width - 1, bottom: boardInfo.height - 1 };
  const vars: Vars = { turn: 1, step: STILL, result: null, area };
  const world = newWorld(origin, { specs, vars });
  return Object.assign(world, { boardInfo, hidden: boardOf(origin.level, keyFor(world, 'board')) });
}

/** Both starts are uncovered. */
export function populate(world: TreasureWorld): void {
  const starts = world.hidden.starts.map((square) => pointOf(world.boardInfo, square));
  starts.forEach((Position, i) => spawn(world, { Position, Player: { number: i + 1, alive: 1 } }));
  for (const start of starts) uncover(world, start, STILL);
}

/** An edit may not move anything off the board, or renumber a player. */
export function refuseEdit(world: TreasureWorld, _eid: number, edit: Edit): string | undefined {
  const { component, field, value } = edit;
  if (field === 'number') return "A player's number cannot be changed.";
  const staysOn = onBoard(world.boardInfo, { x: 0, y: 0, [field]: value });
  return component === 'Position' && !staysOn ? 'That is off the board.' : undefined;
}
