// The system that does to a player what the square stepped on holds.
import { positionOf } from '../../../../grid/position.ts';
import { squareAt } from '../../../../grid/square.ts';
import type { System } from '../../../../kernel/game.ts';
import { letterAt } from '../board.ts';
import { currentPlayer, setResult } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

const EFFECTS = {
  T: { field: 'won', value: 1, result: 'win' },
  M: { field: 'alive', value: 0, result: 'lose' },
  P: { field: 'paralyzed', value: 1, result: 'paralyzed' },
} as const;

export const squareEffect: System<TreasureWorld> = {
  name: 'square-effect',
  summary: 'The treasure wins, a mine kills and a paralyzer paralyses.',
  run(world) {
    const player = currentPlayer(world);
    const letter = letterAt(world.hidden, squareAt(world.boardInfo, positionOf(world, player)));
    if (world.vars.result !== 'moved' || letter === '-') return;
    const { field, value, result } = EFFECTS[letter];
    world.components.Player[field][player] = value;
    setResult(world, result);
  },
};
