// Explosions, and the chains of them.
import { positionOf } from '../../../../grid/position.ts';
import { squaresTouching, touches, type Point } from '../../../../grid/square.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { destroy, hitPlayer } from '../destroy.ts';
import { emit } from '../events.ts';
import { tag } from '../pieces/trait.ts';
import { playerOf, thingsAt } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const traits = {
  explodes: tag('Explodes', 'When destroyed, it blasts the 3 × 3 squares round it.', {
    forRobots: true,
    needs: { hp: 'nothing could destroy it' },
  }),
};

export const blast: MazeSystem<typeof traits> = {
  name: 'blast',
  summary: 'What was destroyed and explodes blasts the 3 × 3 squares round it, through walls.',
  traits,
  events: ['exploded'],
  usedIn: (level, world) => world.traits.explodes || level.upgrades !== undefined,
  run(world) {
    const { exploding } = world.turn;
    // A blast that destroys something explosive adds it to this very list.
    for (const source of exploding) {
      emit(world, { type: 'exploded', ...source });
      explode(world, source);
    }
    if (exploding.length > 0) exploding.length = 0;
  },
};

/** In the 3 × 3 squares it hits the player, and destroys everything with hp, however much. */
function explode(world: MazeWorld, centre: Point): void {
  const caught = squaresTouching(centre)
    .flatMap((point) => thingsAt(world, point))
    .filter((eid) => hasComponent(world, eid, world.components.Health));
  for (const eid of bySerial(world, caught)) destroy(world, eid, 'blast');
  const player = positionOf(world, playerOf(world));
  if (hasComponent(world, playerOf(world), world.components.Plating)) return;
  if (touches(centre, player)) hitPlayer(world, 'blast', player);
}
