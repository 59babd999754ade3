// The system that takes the chosen step.
import { STILL } from '../../../../grid/direction.ts';
import { neighbour, onBoard } from '../../../../grid/square.ts';
import { positionOf } from '../../../../grid/position.ts';
import type { System } from '../../../../kernel/game.ts';
import { currentPlayer, setResult } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

export const move: System<TreasureWorld> = {
  name: 'move',
  summary: 'The player steps. With no direction, or off the board, the move is invalid.',
  run(world) {
    const { Position } = world.components;
    const { step, result } = world.vars;
    if (result) return;
    const player = currentPlayer(world);
    const to = neighbour(positionOf(world, player), step);
    if (step === STILL || !onBoard(world.boardInfo, to)) return setResult(world, 'invalid');
    Position.x[player] = to.x;
    Position.y[player] = to.y;
    setResult(world, 'moved');
  },
};
