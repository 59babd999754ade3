// Plays one trial in a process of its own, and prints its peak memory and its garbage as JSON.
import { perform } from '../../src/kernel/actions.ts';
import { median } from '../statistics.ts';
import { startTrial, type Trial } from './product.ts';

export interface Memory {
  peakBytes: number;
  /** In a median turn. */
  garbageBytes: number;
  deaths: number;
  /** It is timed here because a command, too, sets a level up in a fresh process. */
  setUpMs: number;
}

/** The bytes that live objects and garbage take now. */
function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const trial = JSON.parse(process.argv[2]) as Trial;
const started = performance.now();
const run = startTrial(trial);
const setUpMs = performance.now() - started;
const turns = Array.from({ length: trial.turns }, () => {
  const before = bytesInUse();
  perform(run, 'fire');
  const garbage = bytesInUse() - before;
  return { garbage, deaths: run.world.events.filter(({ type }) => type === 'robot-died').length };
});
// A turn in which the collector ran shows a fall, and says nothing of what it made.
const undisturbed = turns.filter(({ garbage }) => garbage >= 0);
const memory: Memory = {
  peakBytes: process.resourceUsage().maxRSS * 1024,
  garbageBytes: median(undisturbed.map(({ garbage }) => garbage)),
  deaths: median(undisturbed.map(({ deaths }) => deaths)),
  setUpMs,
};
console.log(JSON.stringify(memory));
