// Searches a 10 × 10 puzzle in a process of its own, and prints the time and memory that it took as JSON.
import { maze } from '../../src/games/maze/rules/game.ts';
import { perform } from '../../src/kernel/actions.ts';
import { readMoves } from '../../src/kernel/moves.ts';
import { startRun } from '../../src/kernel/run.ts';
import { DEFAULT_MAX_STATES, Search } from '../../src/kernel/solver/search.ts';
import { worldAt } from '../../src/kernel/solver/solve.ts';
import { median, timed } from '../statistics.ts';

/** It cannot be won, since no shot or blast gets to the robot in the corner, and it has millions of states. */
const LEVEL = {
  puzzle: true,
  map: [
    '##########',
    '#P.....BR#',
    '#..C...BB#',
    '#.....C..#',
    '#.C..U...#',
    '#....=.C.#',
    '#./....K.#',
    '#...C..BB#',
    '#+.....GT.',
    '##########',
  ],
  pieces: {
    B: 'block',
    C: 'crate',
    U: 'pit',
    '=': 'plate',
    G: 'gate',
    K: 'brick',
    T: 'tank',
    '/': 'slash',
    '+': 'battery',
  },
  rules: { ammo: 2 },
};

/** Ordinary turns that come back to where they began, and never end the game. */
const LAP = 'right right wait left left down up fire';
const TURNS_PER_ROUND = 4000;
const STATES_PER_ROUND = 1000;

/** A function that gives the milliseconds of one ordinary turn of the level, as a game plays it. */
function turnTimer(): () => number {
  const run = startRun(maze, { mode: 'custom', levels: [LEVEL], seed: 1, start: 1 });
  const lap = readMoves(maze, LAP).map(({ move }) => move);
  /** Plays one round of turns. */
  const play = (): void => {
    for (let turn = 0; turn < TURNS_PER_ROUND; turn++) {
      if (!perform(run, lap[turn % lap.length])) throw new Error('The game ended.');
    }
  };
  return () => timed(play) / TURNS_PER_ROUND;
}

/** Tries the moves of one round of states. Returns whether the search goes on. */
function expandRound(search: Search): boolean {
  for (let state = 0; state < STATES_PER_ROUND; state++) {
    if (search.expand(DEFAULT_MAX_STATES)) return false;
  }
  return true;
}

/** The bytes that live objects take now. */
function liveBytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Searches to the limit, in rounds that take turns with ordinary play. */
function measure(): Record<string, number> {
  const timeTurn = turnTimer();
  const before = liveBytes();
  const search = new Search(maze, worldAt(maze, { file: LEVEL }));
  const rounds: { turn: number; state: number }[] = [];
  for (let goesOn = true; goesOn;) {
    const state = timed(() => (goesOn = expandRound(search))) / STATES_PER_ROUND;
    if (goesOn) rounds.push({ state, turn: timeTurn() });
  }
  const mebibytes = (liveBytes() - before) / 2 ** 20;
  const turnsPerState = median(rounds.map(({ turn, state }) => state / turn));
  const microseconds = 1000 * median(rounds.map(({ state }) => state));
  const peakMebibytes = process.resourceUsage().maxRSS / 2 ** 10;
  return { states: search.states, microseconds, turnsPerState, mebibytes, peakMebibytes };
}

console.log(JSON.stringify(measure()));
