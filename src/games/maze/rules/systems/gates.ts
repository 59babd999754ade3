// Plates, and the gates that they open.
import { flag } from '../../../../kernel/components.ts';
import { query } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { about } from '../entities.ts';
import { emit } from '../events.ts';
import { amount } from '../pieces/trait.ts';
import { hasRobot, moverSortOf, somethingOn, squareOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const traits = {
  plate: amount('Plate', 'number', 'Weight on it opens the gates of this number.'),
  gate: amount('Gate', 'number', 'The plates of this number open it.', {
    fields: { open: flag() },
    shows: { open: 'open' },
  }),
};

export const gates: MazeSystem<typeof traits> = {
  name: 'gates',
  summary: 'A gate is open while there is weight on it, or on a plate of its number.',
  traits,
  events: ['gate-opened', 'gate-closed'],
  usedIn: (_, world) => world.traits.gate,
  run(world) {
    if (world.status === 'lost') return;
    const { Gate, Plate } = world.components;
    const held = query(world, [Plate]).filter((plate) => isHeldDown(world, plate));
    const numbers = new Set(held.map((plate) => Plate.number[plate]));
    const changing = query(world, [Gate]).filter((gate) => {
      const open = numbers.has(Gate.number[gate]) || isHeldDown(world, gate);
      return open !== (Gate.open[gate] === 1);
    });
    for (const gate of bySerial(world, changing)) toggle(world, gate);
  },
};

/** Whether it is the player, a robot or a pushable piece. */
function isMover(world: MazeWorld, eid: number): boolean {
  return moverSortOf(world, eid) !== undefined;
}

/** Whether a mover is on the piece's square. */
export function isHeldDown(world: MazeWorld, piece: number): boolean {
  const square = squareOf(world, piece);
  return hasRobot(world, square) || somethingOn(world, square, isMover);
}

/** Opens a closed gate, or closes an open one. */
function toggle(world: MazeWorld, gate: number): void {
  const { open } = world.components.Gate;
  open[gate] = 1 - open[gate];
  emit(world, { type: open[gate] ? 'gate-opened' : 'gate-closed', ...about(world, gate) });
}
