// Plates, and the gates that they open.
import { positionOf } from '../../../../grid/position.ts';
import { distance } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { about } from '../entities.ts';
import { emit } from '../events.ts';
import { anyPieceHas } from '../pieces/kinds.ts';
import { hasAt, playerOf, queryFor, robotAt } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const platesOf = queryFor('Plate');
const gatesOf = queryFor('Gate');

export const gates: MazeSystem = {
  name: 'gates',
  summary: 'A gate is open while there is weight on it, or on a plate of its number.',
  events: ['gate-opened', 'gate-closed'],
  usedIn: anyPieceHas('gate'),
  run(world) {
    if (world.status === 'lost') return;
    const { Gate, Plate } = world.components;
    const held = platesOf(world).filter((plate) => isHeldDown(world, plate));
    const numbers = new Set(held.map((plate) => Plate.number[plate]));
    const changing = gatesOf(world).filter((gate) => {
      const open = numbers.has(Gate.number[gate]) || isHeldDown(world, gate);
      return open !== (Gate.open[gate] === 1);
    });
    for (const gate of bySerial(world, changing)) toggle(world, gate);
  },
};

/** By the player, a robot or a pushable piece. */
export function isHeldDown(world: MazeWorld, piece: number): boolean {
  const place = positionOf(world, piece);
  if (distance(place, positionOf(world, playerOf(world))) === 0) return true;
  return robotAt(world, place) !== undefined || hasAt(world, place, BIT.Pushable);
}

/** Opens a closed gate, or closes an open one. */
function toggle(world: MazeWorld, gate: number): void {
  const { open } = world.components.Gate;
  open[gate] = 1 - open[gate];
  emit(world, { type: open[gate] ? 'gate-opened' : 'gate-closed', ...about(world, gate) });
}
