// The upgrades that act on the move `use`, and then cool down. A player holds one at a time.
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { squaresAround, type Point } from '../../../../grid/square.ts';
import { idOf } from '../entities.ts';
import { moveTo } from '../movement.ts';
import type { MazeWorld } from '../world.ts';
import { isOpen, launch, lineAhead, robotsAt, stun, wound } from './effects.ts';
import type { Upgrade } from './upgrade.ts';

/** The square so many steps ahead of the player. */
function stepsAhead(world: MazeWorld, player: number, steps: number): Point {
  const facing = world.components.Player.facing[player];
  const { x, y } = positionOf(world, player);
  return { x: x + steps * DX[facing], y: y + steps * DY[facing] };
}

const dash: Upgrade = {
  title: 'Dash',
  summary: 'Leap up to three squares ahead, over anything, and stab the robots in between.',
  cooldown: 4,
  use(world, player) {
    const length = [3, 2, 1].find((steps) => isOpen(world, stepsAhead(world, player, steps))) ?? 0;
    const passed = Array.from({ length }, (_, i) => stepsAhead(world, player, i + 1));
    const robots = robotsAt(world, passed);
    if (length > 0) moveTo(world, player, passed[length - 1], 'slide');
    for (const robot of robots) wound(world, robot);
    return length > 0;
  },
};

const swap: Upgrade = {
  title: 'Swap',
  summary: 'Trade places with the first robot ahead, and stun it for two turns.',
  cooldown: 3,
  use(world, player) {
    const [robot] = robotsAt(world, lineAhead(world, player));
    if (!robot) return false;
    const here = positionOf(world, player);
    stun(world, [robot], 2);
    moveTo(world, player, positionOf(world, robot), 'teleport');
    moveTo(world, robot, here, 'teleport');
    return true;
  },
};

const nova: Upgrade = {
  title: 'Nova',
  summary: 'Fire four free shots, one each way.',
  cooldown: 6,
  use(world, player) {
    for (const heading of DIRECTIONS) launch(world, positionOf(world, player), heading);
    return true;
  },
};

const freeze: Upgrade = {
  title: 'Freeze',
  summary: 'Stun every robot within three steps, for three turns.',
  cooldown: 7,
  use(world, player) {
    const near = [...squaresAround(world, positionOf(world, player), 3)];
    return stun(world, robotsAt(world, near), 3);
  },
};

const beam: Upgrade = {
  title: 'Beam',
  summary: 'Hit every robot in the line ahead, at once.',
  cooldown: 5,
  use(world, player) {
    const robots = robotsAt(world, lineAhead(world, player));
    for (const robot of robots) wound(world, robot);
    return robots.length > 0;
  },
};

const grenade: Upgrade = {
  title: 'Grenade',
  summary: 'Lob a blast onto the second square ahead. It goes off after the robots step.',
  cooldown: 9,
  use(world, player) {
    world.turn.exploding.push({ id: idOf(world, player), ...stepsAhead(world, player, 2) });
    return true;
  },
};

export const abilities = { dash, swap, nova, freeze, beam, grenade };
