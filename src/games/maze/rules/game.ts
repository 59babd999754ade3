// The maze: all that the kernel asks of a game. Its turn is in systems/list.ts.
import type { Game } from '../../../kernel/game.ts';
import { LEVEL_FORMAT } from '../../../kernel/level-fields.ts';
import type { Origin } from '../../../kernel/world.ts';
import { bot } from './bot/bot.ts';
import { playtesting } from './bot/playtesting.ts';
import { checkLevel } from './check.ts';
import { sizeOf, tickWork } from './cost.ts';
import { describeLevel } from './describe.ts';
import { levelAt } from './descent/run.ts';
import { optionalComponents, refuseEdit } from './edits.ts';
import { movesIn, readMove } from './moves.ts';
import { pieceWarnings } from './pieces/check.ts';
import { kindsOf } from './pieces/kinds.ts';
import { STANDARD_NAMES } from './pieces/standard.ts';
import { noteTraits } from './pieces/traits.ts';
import { populate } from './populate.ts';
import { next, standing } from './progress.ts';
import { indexUpdates, reindexBoard, reindexWalls } from './reindex.ts';
import { levelSchema, type MazeLevel } from './schema.ts';
import { fromSokoban } from './sokoban.ts';
import { solving } from './solving.ts';
import { drawMaze, mazeState } from './state.ts';
import { rulesVersion } from './stored.ts';
import { systems } from './systems/list.ts';
import { beginTick, endTick } from './turn.ts';
import { createMazeWorld, type Carry, type MazeWorld } from './world.ts';

/** The last turn's trail may be of another line of play, so it goes. */
function reindex(world: MazeWorld): void {
  noteTraits(world);
  reindexWalls(world);
  reindexBoard(world);
  world.trail.count = world.trail.roundStart = 0;
}

export const maze: Game<MazeWorld> = {
  id: 'maze',
  title: 'Voltmaze',
  rulesVersion,
  modes: [
    { id: 'campaign', label: 'Campaign', path: 'maze' },
    { id: 'overdrive', label: 'Overdrive', path: 'maze-overdrive' },
    { id: 'endless', label: 'Endless', path: 'maze-endless.json' },
    { id: 'descent', label: 'Descent', path: 'maze-descent' },
    { id: 'daily', label: 'Daily', path: 'maze-descent', daily: true },
    { id: 'puzzles', label: 'Puzzles', path: 'maze-puzzles', ranked: 'never' },
  ],
  systems,
  eventTypes: systems.flatMap(({ events = [] }) => events),

  schema: levelSchema,
  check: checkLevel,
  warnings: pieceWarnings,
  pieceNames: STANDARD_NAMES,
  fromGrid(map, pieces = {}) {
    const file = { format: LEVEL_FORMAT, game: 'maze', map };
    return Object.keys(pieces).length > 0 ? { ...file, pieces } : file;
  },
  fromSokoban,

  createWorld: (origin: Origin<MazeLevel, Carry>) =>
    createMazeWorld({ ...origin, level: levelAt(origin) }),
  populate,
  reindex,
  indexUpdates,
  optionalComponents,
  entityName: ({ level }, { Piece }) => Piece && kindsOf(level)[Piece.letter].name,
  refuseEdit,

  moves: movesIn,
  movesHelp:
    'up, down, left, right, fire or wait; with upgrades, use; in Descent, take-1-left to take-3-right',
  readMove,
  beginTick,
  endTick,
  pace: () => 0,
  next,
  standing,

  state: mazeState,
  draw: drawMaze,
  bot,
  describeLevel,
  playtesting,
  sizeOf,
  tickWork,
  solving,
};
