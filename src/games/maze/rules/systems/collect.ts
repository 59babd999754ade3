// Picking up ammo.
import { positionOf } from '../../../../grid/position.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { about, removePiece } from '../entities.ts';
import { emit } from '../events.ts';
import { anyPieceHas } from '../pieces/kinds.ts';
import { has, piecesAt, playerOf } from '../queries.ts';
import type { MazeSystem } from '../world.ts';

export const collect: MazeSystem = {
  name: 'collect',
  summary: "Ammo on the player's square is picked up.",
  events: ['ammo-collected'],
  usedIn: anyPieceHas('ammo'),
  run(world) {
    const { Ammo, Pickup } = world.components;
    const player = playerOf(world);
    for (const piece of bySerial(world, piecesAt(world, positionOf(world, player)))) {
      if (!has(world, piece, BIT.Pickup)) continue;
      if (has(world, player, BIT.Ammo)) Ammo.shots[player] += Pickup.ammo[piece];
      emit(world, { type: 'ammo-collected', ...about(world, piece), ammo: Pickup.ammo[piece] });
      removePiece(world, piece);
    }
  },
};
