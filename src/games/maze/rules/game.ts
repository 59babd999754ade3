// The maze: its systems, and all else that the kernel asks of a game.
import { STILL } from '../../../grid/direction.ts';
import type { Game } from '../../../kernel/game.ts';
import { LEVEL_FORMAT } from '../../../kernel/level-fields.ts';
import { bot } from './bot/bot.ts';
import { playtesting } from './bot/playtesting.ts';
import { MOVES } from './bot/sight.ts';
import { checkLevel } from './check.ts';
import { removeStrayShots } from './entities.ts';
import { EVENT_TYPES } from './events.ts';
import { refuseEdit, reindex } from './indexes.ts';
import { populate } from './populate.ts';
import { next, standing } from './progress.ts';
import { levelSchema } from './schema.ts';
import { drawMaze, mazeState } from './state.ts';
import { collision } from './systems/collision.ts';
import { exitWrap } from './systems/exit-wrap.ts';
import { hunter } from './systems/hunter.ts';
import { input } from './systems/input.ts';
import { robotMove } from './systems/robot-move.ts';
import { scoring } from './systems/scoring.ts';
import { shootDecision } from './systems/shoot-decision.ts';
import { shotAdvance } from './systems/shot-advance.ts';
import { createMazeWorld, type MazeWorld } from './world.ts';

/** The maze's turn, in order. The hunter joins only in levels that ask for it. */
export const systems = [
  input,
  shootDecision,
  robotMove,
  hunter,
  shotAdvance,
  collision,
  scoring,
  exitWrap,
];

export const maze: Game<MazeWorld> = {
  id: 'maze',
  title: 'Voltmaze',
  rulesVersion: 1,
  modes: [
    { id: 'campaign', label: 'Campaign', path: 'maze' },
    { id: 'endless', label: 'Endless', path: 'maze-endless.json' },
    { id: 'daily', label: 'Daily', path: 'maze-endless.json', daily: true },
  ],
  systems,
  eventTypes: EVENT_TYPES,

  schema: levelSchema,
  check: checkLevel,
  fromGrid: (map) => ({ format: LEVEL_FORMAT, game: 'maze', map }),

  createWorld: createMazeWorld,
  populate,
  reindex,
  refuseEdit,

  movesHelp: 'up, down, left, right, fire or wait',
  readMove: (text) => MOVES.find((move) => move === text),
  beginTick: (world) => world.components.Step.direction.fill(STILL),
  endTick(world) {
    removeStrayShots(world); // so that they go even while collision is off
    world.lists.crashed.length = 0;
  },
  pace: () => 0,
  next,
  standing,

  state: mazeState,
  draw: drawMaze,
  bot,
  playtesting,
};
