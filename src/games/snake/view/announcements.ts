// How a game of Snake stands, for a screen reader.
import { bearing } from '../../../ui/wording.ts';
import { toPoint } from '../rules/layout.ts';
import { state } from '../rules/state.ts';
import type { SnakeWorld } from '../rules/world.ts';

/** The scores and, for one player, the way to the apple. */
export function announcementOf(world: SnakeWorld): string {
  const { snakes, apples } = state(world);
  if (snakes.length > 1)
    return snakes.map(({ score }, i) => `Player ${i + 1}: ${score}`).join('. ');
  const way = apples.length > 0 ? bearing(toPoint(snakes[0].body[0]), toPoint(apples[0])) : 'none';
  return `Score ${world.score}. Heading ${snakes[0].dir}. Apple ${way}`;
}
