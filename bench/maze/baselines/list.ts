// The baselines, by name.
import { floorSwarm } from './floor.ts';
import { kootaSwarm } from './koota.ts';
import { miniplexSwarm } from './miniplex.ts';
import type { SwarmMaker } from './swarm.ts';

export const BASELINES: Readonly<Record<string, SwarmMaker>> = {
  floor: floorSwarm,
  koota: kootaSwarm,
  miniplex: miniplexSwarm,
};
