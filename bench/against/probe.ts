// One side of a comparison: a process that plays when it is told to, and replies with what that cost.
// This file is copied into the other commit's tree, so it uses only what every release has.
import { maze } from '../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../src/games/maze/rules/horde.ts';
import { advance, perform } from '../../src/kernel/actions.ts';
import type { LevelFile } from '../../src/kernel/game.ts';
import { keepHistory } from '../../src/kernel/history.ts';
import { complete } from '../../src/kernel/job.ts';
import { playLevel } from '../../src/kernel/playtest.ts';
import { startRun, type Run } from '../../src/kernel/run.ts';
import * as time from '../../src/kernel/seek.ts';

export type Order =
  | { task: 'set-up'; robots: number; seed: number }
  | { task: 'play' | 'undo'; turns: number }
  | { task: 'bot'; levels: readonly LevelFile[]; seed: number }
  | { task: 'memory' };

let run: Run;

/** The milliseconds of processor time that `work` takes. Other programs add far less to this than to the clock's. */
function cost(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Starts a horde whose player has lives enough to last. */
function setUp(robots: number, seed: number): void {
  const level = { ...hordeLevel(robots), rules: { lives: 1_000_000 } };
  run = startRun(maze, { mode: 'custom', levels: [level], seed, start: 1 });
}

/** Fires on each turn. */
function play(turns: number): void {
  for (let turn = 0; turn < turns; turn++) perform(run, 'fire');
}

/** The longest stretch of an undo in which a page could not draw. The first release did it in one. */
function longestStepOfUndo(turns: number): number {
  keepHistory(run);
  play(turns);
  const { undo, undoing }: Partial<typeof time> = { ...time };
  if (!undoing) return cost(() => undo!(run));
  const job = undoing(run);
  let longest = 0;
  for (let done = false; !done;) {
    const step = cost(() => (done = job.next().done!));
    longest = Math.max(longest, step);
  }
  return longest;
}

/** The mean cost of a move in a whole run by the bot, with the turn that follows it. */
function costOfBotMove(levels: readonly LevelFile[], seed: number): number {
  run = startRun(maze, { mode: 'custom', levels, seed, start: 1 });
  const total = cost(() => {
    do complete(playLevel(run, maze.bot));
    while (advance(run));
  });
  return total / run.ticks;
}

/** Milliseconds, or for memory the peak in MiB. */
function obey(order: Order): number {
  if (order.task === 'set-up') return cost(() => setUp(order.robots, order.seed));
  if (order.task === 'bot') return costOfBotMove(order.levels, order.seed);
  if (order.task === 'memory') return process.resourceUsage().maxRSS / 1024;
  return order.task === 'play' ? cost(() => play(order.turns)) : longestStepOfUndo(order.turns);
}

process.on('message', (order: Order) => process.send!(obey(order)));
