// Searches a 10 × 10 puzzle in a process of its own, and prints the time and memory that it took as JSON.
import { maze } from '../../src/games/maze/rules/game.ts';
import { complete } from '../../src/kernel/job.ts';
import { searchSpace, spaceOf, worldAt } from '../../src/kernel/solver/solve.ts';
import { timed } from '../statistics.ts';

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

/** The bytes that live objects take now. */
function liveBytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Searches to the limit. */
function measure(): Record<string, number> {
  const before = liveBytes();
  const space = spaceOf(maze, worldAt(maze, { file: LEVEL }), {});
  const milliseconds = timed(() => complete(searchSpace(space)));
  const mebibytes = (liveBytes() - before) / 2 ** 20;
  const peakMebibytes = process.resourceUsage().maxRSS / 2 ** 10;
  const microseconds = (1000 * milliseconds) / space.played;
  return { states: space.size, microseconds, mebibytes, peakMebibytes };
}

console.log(JSON.stringify(measure()));
