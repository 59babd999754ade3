// Star Run's rules: its systems in order, and how it meets the kernel.
import { nextInCampaign, type Game } from '../../../kernel/game.ts';
import { bot, tickWork } from './bot/bot.ts';
import { describeLevel, hidden } from './hidden.ts';
import { checkLevel, levelSchema } from './schema.ts';
import { DIRECTIONS, readMove } from './moves.ts';
import { populate } from './spawn.ts';
import { draw, livesOf, state } from './state.ts';
import { arrive } from './systems/arrive.ts';
import { blast } from './systems/blast.ts';
import { bossAttack } from './systems/boss-attack.ts';
import { bossMove } from './systems/boss-move.ts';
import { burn } from './systems/burn.ts';
import { charge } from './systems/charge.ts';
import { collect } from './systems/collect.ts';
import { collide } from './systems/collide.ts';
import { cull } from './systems/cull.ts';
import { dive } from './systems/dive.ts';
import { expire } from './systems/expire.ts';
import { fire } from './systems/fire.ts';
import { home } from './systems/home.ts';
import { judge } from './systems/judge.ts';
import { move } from './systems/move.ts';
import { reap } from './systems/reap.ts';
import { snipe } from './systems/snipe.ts';
import { steer } from './systems/steer.ts';
import { strike } from './systems/strike.ts';
import { weave } from './systems/weave.ts';
import { TICKS_PER_SECOND } from './tuning.ts';
import { createWorld, reindex, type ShooterWorld } from './world.ts';

/** One tick, in order. */
const systems = [
  // Everything decides on its step,
  arrive,
  expire,
  bossMove,
  steer,
  fire,
  weave,
  dive,
  snipe,
  bossAttack,
  charge,
  home,
  // takes it,
  move,
  // and bears the consequences.
  collect,
  strike,
  burn,
  blast,
  reap,
  collide,
  cull,
  judge,
];

export const shooter: Game<ShooterWorld> = {
  id: 'shooter',
  title: 'Star Run',
  rulesVersion: 1,
  modes: [{ id: 'campaign', label: 'Campaign', path: 'shooter' }],
  systems,
  eventTypes: ['fired', 'destroyed', 'blocked', 'collected', 'hurt', 'won', 'lost'],
  schema: levelSchema,
  check: checkLevel,
  createWorld,
  populate,
  reindex,
  moves: () => [...DIRECTIONS.keys()],
  movesHelp: 'wait, or up, down, left and right, joined by + as in up+left',
  readMove,
  pace: () => TICKS_PER_SECOND,
  next: (world, levelCount) =>
    nextInCampaign(world, levelCount, { score: world.score, lives: livesOf(world) }),
  standing: (world) => [world.score, livesOf(world)],
  state,
  draw,
  bot,
  hidden,
  describeLevel,
  tickWork,
};
