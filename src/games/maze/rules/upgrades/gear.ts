// The upgrades that pay for kills and for wrapping, and the one that shields from blasts.
import { positionOf } from '../../../../grid/position.ts';
import { touches } from '../../../../grid/square.ts';
import { eventsOf, happened } from '../events.ts';
import { robotsOf } from '../queries.ts';
import { reload } from '../reload.ts';
import type { MazeWorld } from '../world.ts';
import { stun } from './effects.ts';
import type { Upgrade } from './upgrade.ts';

/** How many robots have died in this turn. */
function kills(world: MazeWorld): number {
  return world.events.filter(({ type }) => type === 'robot-died').length;
}

const scavenger: Upgrade = {
  title: 'Scavenger',
  summary: 'Each robot that dies reloads one shot.',
  needs: 'ammo',
  afterTurn: (world, player) => reload(world, player, kills(world)),
};

const siphon: Upgrade = {
  title: 'Siphon',
  summary: 'Each robot that dies takes three turns off your cooldown.',
  needs: 'ability',
  afterTurn(world, player) {
    const { turns } = world.components.Cooldown;
    const saved = Math.min(turns[player], 3 * kills(world));
    turns[player] -= saved;
    return saved > 0;
  },
};

const surge: Upgrade = {
  title: 'Surge',
  summary: 'Wrapping through a door costs every robot its next turn.',
  afterTurn: (world) => happened(world, 'wrapped') && stun(world, robotsOf(world), 1),
};

/** The blast system spares a player who has it. The hook only reports that. */
const plating: Upgrade = {
  title: 'Plating',
  summary: 'Blasts cannot hurt you.',
  afterTurn: (world, player) =>
    eventsOf(world).some(
      (event) => event.type === 'exploded' && touches(event, positionOf(world, player)),
    ),
};

export const gear = { scavenger, siphon, surge, plating };
