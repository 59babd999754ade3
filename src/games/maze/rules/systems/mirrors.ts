// Shots turning on mirrors.
import { DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { STRAY } from '../components.ts';
import { emit } from '../events.ts';
import { oneOf } from '../pieces/trait.ts';
import { findOn, shotsOf, squareOf, thingsOn } from '../queries.ts';
import { noteShot } from '../reactions/triggers.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const SLANTS = ['/', '\\'] as const;

/** For each of the slants, the heading that each heading becomes. */
const TURNS: readonly Record<number, number>[] = [
  { [RIGHT]: UP, [UP]: RIGHT, [LEFT]: DOWN, [DOWN]: LEFT },
  { [RIGHT]: DOWN, [DOWN]: RIGHT, [LEFT]: UP, [UP]: LEFT },
];

const traits = {
  turnsShots: oneOf('Mirror', 'slant', SLANTS, 'It turns shots, which then harm everyone.'),
};

export const mirrors: MazeSystem<typeof traits> = {
  name: 'mirrors',
  summary: 'A shot on a mirror turns, and from then on harms the player and every robot.',
  traits,
  events: ['shot-turned'],
  usedIn: (_, world) => world.traits.turnsShots,
  run(world) {
    const { Mirror } = world.components;
    const arrived = shotsOf(world).filter((shot) => findOn(world, squareOf(world, shot), Mirror));
    for (const shot of bySerial(world, arrived)) turn(world, shot);
  },
};

/** The shot's new heading, a quarter turn by the mirror's slant. */
export function reflect(world: MazeWorld, mirror: number, heading: number): number {
  return TURNS[world.components.Mirror.slant[mirror]][heading];
}

/** Turns a shot that is on a mirror. Where both slants share a square, only `/` acts. */
function turn(world: MazeWorld, shot: number): void {
  const { Shot, Mirror } = world.components;
  const here = thingsOn(world, squareOf(world, shot)).filter((eid) =>
    hasComponent(world, eid, Mirror),
  );
  const slant = Math.min(...here.map((mirror) => Mirror.slant[mirror]));
  for (const mirror of here) if (Mirror.slant[mirror] === slant) noteShot(world, mirror);
  Shot.heading[shot] = TURNS[slant][Shot.heading[shot]];
  Shot.owner[shot] = STRAY;
  world.turn.turned.add(shot);
  const dir = DIRECTION_NAMES[Shot.heading[shot]];
  emit(world, { type: 'shot-turned', ...positionOf(world, shot), dir });
}
