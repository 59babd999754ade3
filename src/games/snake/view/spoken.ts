// How a game of Snake stands, for a screen reader.
import { state } from '../rules/state.ts';
import type { SnakeWorld } from '../rules/world.ts';

/** Where the first apple of `world` is from the first head, as in "3 left, 5 up". */
function wayToApple(world: SnakeWorld): string {
  const { snakes, apples } = state(world);
  if (apples.length === 0) return 'none';
  const [head] = snakes[0].body;
  const dx = apples[0][0] - head[0];
  const dy = apples[0][1] - head[1];
  const across = dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`;
  const down = dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`;
  return [across, down].filter(Boolean).join(', ');
}

/** The scores in `world` and, for one player, the way to the apple. */
export function spoken(world: SnakeWorld): string {
  const { snakes } = state(world);
  if (snakes.length > 1)
    return snakes.map(({ score }, i) => `Player ${i + 1}: ${score}`).join('. ');
  return `Score ${world.score}. Heading ${snakes[0].dir}. Apple ${wayToApple(world)}`;
}
