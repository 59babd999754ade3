// Snake: its tick, its modes, and the rest of what the kernel asks of a game.
import { nextInCampaign, type Game, type Mode } from '../../../kernel/game.ts';
import { readBackup } from './backup/read.ts';
import { bot, tickWork } from './bot/bot.ts';
import { checkLevel } from './check.ts';
import { levelSchema, sizeOf } from './schema.ts';
import { createWorld, populate, refuseEdit, reindex } from './spawn.ts';
import { draw, state } from './state.ts';
import { appleSpawn } from './systems/apple-spawn.ts';
import { autopilot } from './systems/autopilot.ts';
import { collision } from './systems/collision.ts';
import { eat } from './systems/eat.ts';
import { move } from './systems/move.ts';
import { outcome } from './systems/outcome.ts';
import { steer } from './systems/steer.ts';
import type { SnakeWorld } from './world.ts';

/** Snake's tick, in order. */
export const systems = [steer, autopilot, collision, move, eat, appleSpawn, outcome];

const OPEN_FIELD = 'snake/01-open-field.json';

/** The boards of single play. Each is a mode, so that each has its own ranking. */
export const boards: readonly Mode[] = [
  { id: 'single', label: 'Single play', path: OPEN_FIELD },
  { id: 'pillars', label: 'Pillars', path: 'snake/02-pillars.json' },
  { id: 'four-rooms', label: 'Four rooms', path: 'snake/03-four-rooms.json' },
  { id: 'pinwheel', label: 'Pinwheel', path: 'snake/04-pinwheel.json' },
];

const SINGLE_MOVES = ['up', 'down', 'left', 'right', 'wait'];
const DUAL_MOVES = SINGLE_MOVES.flatMap((first) =>
  SINGLE_MOVES.map((second) => `${first}/${second}`),
);
const MOVES = new Set([...SINGLE_MOVES, ...DUAL_MOVES]);

export const snake: Game<SnakeWorld> = {
  id: 'snake',
  title: 'Snake',
  rulesVersion: 1,
  modes: [
    ...boards,
    { id: 'dual', label: 'Dual play', path: OPEN_FIELD, patch: { mode: 'dual' }, ranked: 'never' },
    { id: 'auto', label: 'Auto play', path: OPEN_FIELD, patch: { mode: 'auto' }, ranked: 'never' },
  ],
  systems,
  eventTypes: ['eat', 'apple', 'death', 'won', 'lost'],
  schema: levelSchema,
  check: checkLevel,
  fromText: readBackup,
  createWorld,
  populate,
  reindex,
  refuseEdit,
  moves: (level) => (level.mode === 'dual' ? DUAL_MOVES : SINGLE_MOVES),
  movesHelp: 'up, down, left, right or wait; in dual play one for each player, as in up/left',
  readMove: (text) => (MOVES.has(text) ? text : undefined),
  pace: (world) => world.level.rules.ticksPerSecond,
  next: (world, levelCount) => nextInCampaign(world, levelCount, world.score),
  standing: (world, ticks) => [world.score, -ticks],
  state,
  draw,
  bot,
  sizeOf(level) {
    const { width, height } = sizeOf(level);
    return { squares: width * height, entities: 0 };
  },
  tickWork,
};
