// Picking up ammo.
import { hasComponent } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { about, removePiece } from '../entities.ts';
import { emit } from '../events.ts';
import { amount } from '../pieces/trait.ts';
import { findOn, playerOf, squareOf, thingsOn } from '../queries.ts';
import type { MazeSystem } from '../world.ts';

const traits = { ammo: amount('Pickup', 'ammo', 'The player picks it up for this many shots.') };

export const collect: MazeSystem<typeof traits> = {
  name: 'collect',
  summary: "Ammo on the player's square is picked up.",
  traits,
  events: ['ammo-collected'],
  usedIn: (_, world) => world.traits.ammo,
  run(world) {
    const { Ammo, Pickup } = world.components;
    const player = playerOf(world);
    const square = squareOf(world, player);
    if (!findOn(world, square, Pickup)) return;
    for (const piece of bySerial(world, thingsOn(world, square))) {
      if (!hasComponent(world, piece, Pickup)) continue;
      if (hasComponent(world, player, Ammo)) Ammo.shots[player] += Pickup.ammo[piece];
      emit(world, { type: 'ammo-collected', ...about(world, piece), ammo: Pickup.ammo[piece] });
      removePiece(world, piece);
    }
  },
};
