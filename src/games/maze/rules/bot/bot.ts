// An autoplayer that looks one turn ahead: it takes the least risky move, and explores when it can.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { directionNamed } from '../../../../grid/direction.ts';
import { distance, neighbour, type Point } from '../../../../grid/square.ts';
import type { Bot } from '../../../../kernel/game.ts';
import { mazeState, type MazeState } from '../state.ts';
import type { MazeWorld } from '../world.ts';

type Seen = MazeState & { walls: BitGrid };

/** How dangerous it looks, in `seen`, to end the turn on `point`. */
function risk({ walls, robots, shots, hunter }: Seen, point: Point): number {
  const near = [...robots, ...(hunter ? [hunter] : [])].filter((foe) => distance(foe, point) <= 1);
  const coming = shots.filter(
    ({ owner, dir, ...shot }) =>
      owner === 'robot' &&
      [shot, neighbour(shot, directionNamed(dir))].some((at) => distance(at, point) === 0),
  );
  return (hasPoint(walls, point) ? 10 : 0) + near.length + 2 * coming.length;
}

/** The best move in `seen`, for a player who has made `visits` to each square. */
function choose(seen: Seen, visits: Map<string, number>): string {
  const moves = ['up', 'down', 'left', 'right', ...(seen.robots.length > 0 ? ['fire'] : [])];
  const options = moves.map((move) => {
    const point = neighbour(seen.player, directionNamed(move));
    const place = `${point.x},${point.y}`;
    return { move, place, cost: 1000 * risk(seen, point) + (visits.get(place) ?? 0) };
  });
  const [best] = options.sort((a, b) => a.cost - b.cost);
  visits.set(best.place, (visits.get(best.place) ?? 0) + 1);
  return best.move;
}

export const bot: Bot<MazeWorld, Seen> = {
  see: (world) => ({ ...mazeState(world), walls: world.walls }),
  create() {
    const visits = new Map<string, number>();
    return { choose: (seen) => choose(seen, visits) };
  },
};
