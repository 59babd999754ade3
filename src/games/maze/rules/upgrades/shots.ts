// The upgrades that change what the player's shots do.
import { DIRECTIONS, opposite, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, squaresTouching, touches } from '../../../../grid/square.ts';
import type { Point } from '../../../../grid/square.ts';
import { addComponent, hasComponent } from '../../../../kernel/ecs.ts';
import { BY_PLAYER } from '../components.ts';
import { idOf } from '../entities.ts';
import { happened } from '../events.ts';
import { robotAt, shotsOf, thingsAt } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import { launch, robotsAt, sidesOf, stun } from './effects.ts';
import type { Impact, Upgrade } from './upgrade.ts';

/**
 * Launches a shot that an impact has set off. It meets nothing until it flies, in the next turn.
 * Two that would be alike are one, since a player could not tell them apart.
 */
function relaunch(world: MazeWorld, point: Point, heading: number, isSecondary: boolean): true {
  const { Shot, Secondary } = world.components;
  /** Whether a thing on that square is such a shot, from this turn. */
  const isAlike = (eid: number): boolean =>
    world.turn.turned.has(eid) &&
    Shot.owner[eid] === BY_PLAYER &&
    Shot.heading[eid] === heading &&
    hasComponent(world, eid, Secondary) === isSecondary;
  if (thingsAt(world, point).some(isAlike)) return true;
  const shot = launch(world, point, heading);
  if (isSecondary) addComponent(world, shot, world.components.Secondary);
  world.turn.turned.add(shot);
  return true;
}

/** Whether a flying shot, not a mine, has struck a robot. */
function flewIntoRobot({ cause, heading }: Impact): boolean {
  return cause === 'robot' && heading !== STILL;
}

const pierce: Upgrade = {
  title: 'Pierce',
  summary: 'Your shots fly on through robots.',
  onImpact: (world, _, impact) =>
    flewIntoRobot(impact) && relaunch(world, impact.at, impact.heading, impact.isSecondary),
};

const bounce: Upgrade = {
  title: 'Bounce',
  summary: 'A shot that hits a wall or a block comes back, once.',
  onImpact: (world, _, { at, heading, cause, isSecondary }) =>
    (cause === 'wall' || cause === 'piece') &&
    heading !== STILL &&
    !isSecondary &&
    relaunch(world, at, opposite(heading), true),
};

const fork: Upgrade = {
  title: 'Fork',
  summary: 'A shot that hits a robot splits in two, sideways, once.',
  onImpact: (world, _, impact) =>
    flewIntoRobot(impact) &&
    !impact.isSecondary &&
    sidesOf(impact.heading).every((side) => relaunch(world, impact.target, side, true)),
};

const shock: Upgrade = {
  title: 'Shock',
  summary: 'A robot that you shoot, and those round it, lose their next turn.',
  onImpact: (world, _, { cause, target }) =>
    cause === 'robot' && stun(world, robotsAt(world, squaresTouching(target)), 2),
};

const warhead: Upgrade = {
  title: 'Warhead',
  summary: 'A robot that you shoot dead explodes, unless that would hurt you.',
  onImpact(world, player, { cause, target }) {
    const isSafe =
      !touches(target, positionOf(world, player)) ||
      hasComponent(world, player, world.components.Plating);
    if (cause !== 'robot' || robotAt(world, target) || !isSafe) return false;
    world.turn.exploding.push({ id: idOf(world, player), ...target });
    return true;
  },
};

/** Turns a shot toward a robot beside it, unless it is about to hit one. A mine leaps any way. */
function seek(world: MazeWorld, shot: number): boolean {
  const { heading } = world.components.Shot;
  const here = positionOf(world, shot);
  if (robotAt(world, here) || robotAt(world, neighbour(here, heading[shot]))) return false;
  const ways = heading[shot] === STILL ? DIRECTIONS : sidesOf(heading[shot]);
  const way = ways.find((direction) => robotAt(world, neighbour(here, direction)));
  if (way !== undefined) heading[shot] = way;
  return way !== undefined;
}

const seeker: Upgrade = {
  title: 'Seeker',
  summary: 'Your shots swerve into a robot that they pass.',
  beforeFlight(world) {
    const own = shotsOf(world).filter((shot) => world.components.Shot.owner[shot] === BY_PLAYER);
    return own.filter((shot) => seek(world, shot)).length > 0;
  },
};

const deflect: Upgrade = {
  title: 'Deflect',
  summary: 'A shot that comes at your face flies back as yours.',
  beforeFlight(world, player) {
    const { Shot, Player } = world.components;
    const facing = Player.facing[player];
    const here = positionOf(world, player);
    /** Whether the shot is on the player's square or the one ahead, and heads for the player. */
    const isOncoming = (shot: number): boolean =>
      Shot.owner[shot] !== BY_PLAYER &&
      Shot.heading[shot] === opposite(facing) &&
      [here, neighbour(here, facing)].some((at) => distance(at, positionOf(world, shot)) === 0);
    const oncoming = shotsOf(world).filter(isOncoming);
    for (const shot of oncoming) [Shot.owner[shot], Shot.heading[shot]] = [BY_PLAYER, facing];
    return oncoming.length > 0;
  },
};

const tailgun: Upgrade = {
  title: 'Tail gun',
  summary: 'Each time you fire, a free shot goes backward too.',
  afterMove(world, player) {
    if (!happened(world, 'player-fired')) return false;
    launch(world, positionOf(world, player), opposite(world.components.Player.facing[player]));
    return true;
  },
};

export const shots = { pierce, bounce, fork, shock, warhead, deflect, seeker, tailgun };
