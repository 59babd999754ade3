// Treasure Finder: its turn, its modes, and the rest of what the kernel asks of a game.
import { STILL } from '../../../grid/direction.ts';
import { entityCount } from '../../../kernel/entities.ts';
import { nextInCampaign, type Game } from '../../../kernel/game.ts';
import { bot } from './bot/bot.ts';
import { checkLevel } from './check.ts';
import { describeLevel, hidden } from './hidden.ts';
import { isAutomaticTurn } from './players.ts';
import { boardInfoOf, levelSchema } from './schema.ts';
import { createWorld, populate, refuseEdit } from './spawn.ts';
import { draw, state } from './state.ts';
import { computer } from './systems/computer.ts';
import { gameOver } from './systems/game-over.ts';
import { input } from './systems/input.ts';
import { move } from './systems/move.ts';
import { paralysis } from './systems/paralysis.ts';
import { reveal } from './systems/reveal.ts';
import { squareEffect } from './systems/square-effect.ts';
import { turnOrder } from './systems/turn-order.ts';
import type { TreasureWorld } from './world.ts';

/** Treasure Finder's turn, in order. */
export const systems = [
  paralysis,
  input,
  computer,
  move,
  reveal,
  squareEffect,
  gameOver,
  turnOrder,
];

const MOVES = ['up', 'down', 'left', 'right', 'quit', 'wait'];
const CLUES = 'treasure/01-clues.json';
const BLIND = 'treasure/02-blind.json';

/** Ticks a second while nobody's input is needed: a short pause before each. */
const AUTOMATIC_PACE = 2;

export const treasure: Game<TreasureWorld> = {
  id: 'treasure',
  title: 'Treasure Finder',
  rulesVersion: 1,
  modes: [
    { id: 'clues', label: 'Clues, against the computer', path: CLUES },
    { id: 'clues-versus', label: 'Clues, two players', path: CLUES, patch: { mode: 'versus' } },
    { id: 'blind', label: 'Blind, against the computer', path: BLIND },
    { id: 'blind-versus', label: 'Blind, two players', path: BLIND, patch: { mode: 'versus' } },
  ],
  systems,
  eventTypes: 'moved win lose paralyzed skipped invalid quit inactive won lost'.split(' '),
  schema: levelSchema,
  check: checkLevel,
  createWorld,
  populate,
  refuseEdit,
  moves: () => MOVES,
  movesHelp: 'up, down, left, right, quit or wait',
  readMove: (text) => MOVES.find((known) => known === text),
  beginTick(world) {
    world.vars.step = STILL;
    world.vars.result = null;
  },
  pace: (world) => (isAutomaticTurn(world) ? AUTOMATIC_PACE : 0),
  next: (world, levelCount) => nextInCampaign(world, levelCount, undefined),
  state,
  draw,
  bot,
  hidden,
  describeLevel,
  sizeOf(level) {
    const { width, height } = boardInfoOf(level);
    return { squares: width * height, entities: 0 };
  },
  // The bot fits its estimates to every clue seen so far.
  tickWork: (world) => 50 + 40 * entityCount(world),
};
