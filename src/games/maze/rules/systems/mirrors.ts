// Shots turning on mirrors.
import { DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { BIT, STRAY } from '../components.ts';
import { emit } from '../events.ts';
import { anyPieceHas } from '../pieces/kinds.ts';
import { has, hasAt, piecesAt, shotsOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

/** For each of the slants `/` and `\`, the heading that each heading becomes. */
const TURNS: readonly Record<number, number>[] = [
  { [RIGHT]: UP, [UP]: RIGHT, [LEFT]: DOWN, [DOWN]: LEFT },
  { [RIGHT]: DOWN, [DOWN]: RIGHT, [LEFT]: UP, [UP]: LEFT },
];

export const mirrors: MazeSystem = {
  name: 'mirrors',
  summary: 'A shot on a mirror turns, and from then on harms the player and every robot.',
  events: ['shot-turned'],
  usedIn: anyPieceHas('turnsShots'),
  run(world) {
    const arrived = shotsOf(world).filter((shot) =>
      hasAt(world, positionOf(world, shot), BIT.Mirror),
    );
    for (const shot of bySerial(world, arrived)) turn(world, shot);
  },
};

/** The shot's new heading, a quarter turn by the mirror's slant. */
export function reflect(world: MazeWorld, mirror: number, heading: number): number {
  return TURNS[world.components.Mirror.slant[mirror]][heading];
}

/** Turns a shot that is on a mirror. Of two mirrors on one square, `/` is the one that acts. */
function turn(world: MazeWorld, shot: number): void {
  const { Shot, Mirror } = world.components;
  const place = positionOf(world, shot);
  const [mirror] = piecesAt(world, place)
    .filter((piece) => has(world, piece, BIT.Mirror))
    .sort((a, b) => Mirror.slant[a] - Mirror.slant[b]);
  Shot.heading[shot] = reflect(world, mirror, Shot.heading[shot]);
  Shot.owner[shot] = STRAY;
  emit(world, { type: 'shot-turned', ...place, dir: DIRECTION_NAMES[Shot.heading[shot]] });
}
