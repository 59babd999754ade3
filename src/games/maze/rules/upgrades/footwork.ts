// The upgrades that change what a step, a shot or a wait does to the player's own place and aim.
import { across, directionNamed, opposite, STILL, upOrDown } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour } from '../../../../grid/square.ts';
import { addComponent, hasComponent, removeComponent } from '../../../../kernel/ecs.ts';
import { happened } from '../events.ts';
import { obstacleTo, step } from '../movement.ts';
import { canStandAt, hasAt, robotAt, robotsOf, squareAhead, squareOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import { isOpen, launch, stun, wound } from './effects.ts';
import type { Upgrade } from './upgrade.ts';

/** Whether the player's move was a step, and nothing stopped it. */
function hasWalked(world: MazeWorld, player: number): boolean {
  return directionNamed(world.input) !== STILL && world.components.Step.direction[player] !== STILL;
}

const shove: Upgrade = {
  title: 'Shove',
  summary: 'Step at a robot to push it back and stun it. Against a block, it is hurt.',
  insteadOfStep(world, player, direction) {
    const robot = robotAt(world, neighbour(positionOf(world, player), direction));
    if (!robot) return false;
    stun(world, [robot], 1);
    if (obstacleTo(world, robot, squareAhead(world, robot, direction), direction))
      wound(world, robot);
    else step(world, robot, direction, 'push');
    return true;
  },
};

const vault: Upgrade = {
  title: 'Vault',
  summary: 'Step at a pit, a block or a wall to leap over it.',
  insteadOfStep(world, player, direction) {
    const over = neighbour(positionOf(world, player), direction);
    if (canStandAt(world, over) || hasAt(world, over, world.components.Pushable)) return false;
    if (!isOpen(world, neighbour(over, direction))) return false;
    step(world, player, direction);
    step(world, player, direction);
    return true;
  },
};

const lunge: Upgrade = {
  title: 'Lunge',
  summary: 'A step that ends facing a robot beside you stabs it.',
  afterMove(world, player) {
    const ahead = neighbour(positionOf(world, player), world.components.Player.facing[player]);
    const robot = hasWalked(world, player) && robotAt(world, ahead);
    if (robot) wound(world, robot);
    return Boolean(robot);
  },
};

const recoil: Upgrade = {
  title: 'Recoil',
  summary: 'Firing throws you one square back, if that is safe floor.',
  afterMove(world, player) {
    const back = opposite(world.components.Player.facing[player]);
    const behind = neighbour(positionOf(world, player), back);
    if (!happened(world, 'player-fired') || !isOpen(world, behind)) return false;
    if (obstacleTo(world, player, squareAhead(world, player, back), back)) return false;
    step(world, player, back, 'push');
    return true;
  },
};

const mines: Upgrade = {
  title: 'Mine trail',
  summary: 'After you fire, your next step leaves a mine that harms only robots.',
  afterMove(world, player) {
    const { Primed, Step } = world.components;
    if (happened(world, 'player-fired')) addComponent(world, player, Primed);
    const stepped = Step.direction[player];
    if (stepped === STILL || !hasComponent(world, player, Primed)) return false;
    removeComponent(world, player, Primed);
    const { fromX: x, fromY: y } = world.trail.legs.find(({ eid }) => eid === player)!;
    launch(world, { x, y }, STILL);
    return true;
  },
};

const swivel: Upgrade = {
  title: 'Swivel',
  summary: 'Waiting turns you to face the nearest robot, without a step.',
  afterTurn(world, player) {
    if (world.input !== 'wait' || robotsOf(world).length === 0) return false;
    const here = positionOf(world, player);
    /** The nearest robot has the lowest, and of equals the first in reading order. */
    const rank = (robot: number): number =>
      distance(here, positionOf(world, robot)) * world.board.outside + squareOf(world, robot);
    const nearest = robotsOf(world).reduce((a, b) => (rank(b) < rank(a) ? b : a));
    const { x, y } = positionOf(world, nearest);
    const isAcross = Math.abs(x - here.x) > Math.abs(y - here.y);
    const way = isAcross ? across(x - here.x) : upOrDown(y - here.y);
    if (way === STILL || way === world.components.Player.facing[player]) return false;
    world.components.Player.facing[player] = way;
    return true;
  },
};

export const footwork = { shove, vault, lunge, recoil, mines, swivel };
