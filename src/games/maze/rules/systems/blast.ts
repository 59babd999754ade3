// Explosions, and the chains of them.
import { positionOf } from '../../../../grid/position.ts';
import { squaresTouching, touches, type Point } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT } from '../components.ts';
import { destroy, hitPlayer } from '../destroy.ts';
import { emit } from '../events.ts';
import { anyPieceHas } from '../pieces/kinds.ts';
import { has, playerOf, standingAt } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const blast: MazeSystem = {
  name: 'blast',
  summary: 'What was destroyed and explodes blasts the 3 × 3 squares round it, through walls.',
  events: ['exploded'],
  usedIn: anyPieceHas('explodes'),
  run(world) {
    // A blast that destroys something explosive adds it to this very list.
    for (const source of world.exploding) {
      emit(world, { type: 'exploded', ...source });
      explode(world, source);
    }
  },
};

/** In the 3 × 3 squares it hits the player, and destroys everything with hp, however much. */
function explode(world: MazeWorld, centre: Point): void {
  const caught = squaresTouching(centre)
    .flatMap((point) => standingAt(world, point))
    .filter((eid) => has(world, eid, BIT.Health));
  for (const eid of bySerial(world, caught)) destroy(world, eid, 'blast');
  const player = positionOf(world, playerOf(world));
  if (touches(centre, player)) hitPlayer(world, 'blast', player);
}
