// One round of a comparison: two fresh processes do the same work by turns.
import { fork, type ChildProcess } from 'node:child_process';
import { maze } from '../../src/games/maze/rules/game.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { LONG_GAME_FROM, OPENING } from '../maze/product.ts';
import type { Order } from './probe.ts';

/** For each measure, by its name: our figure, then theirs. */
export type Figures = Record<string, number[]>;

/** Has both sides obey an order, and gives their replies. */
type AskBoth = (order: Order) => Promise<number[]>;

export type PlayRound = (askBoth: AskBoth) => Promise<Figures>;

export interface Round {
  robots: number;
  turns: number;
  seed: number;
}

/** A smaller horde has died out before a long game ends, and its undo takes no time. */
const LARGE = 10_000;
/** The turns that one side plays in a large world before the other does. */
const STRETCH = 5;
/** With far fewer, the compiler is still at work after the warm-up, and its time is counted. */
const SHORT_GAMES = 200;
const BOT_RUNS = 4;

/** The reply of `child` to `order`. Throws if it stops first. */
function ask(child: ChildProcess, order: Order): Promise<number> {
  return new Promise((resolve, reject) => {
    child.removeAllListeners('exit');
    child.once('exit', () => reject(new Error('--against: one side stopped with the error above')));
    child.once('message', resolve).send(order);
  });
}

/** Asks one side at a time. They swap places on each order, since going first may cost more or less. */
function byTurns(children: ChildProcess[]): AskBoth {
  const sides = [0, 1];
  return async (order) => {
    const replies: number[] = [];
    for (const side of sides.reverse()) replies[side] = await ask(children[side], order);
    return replies;
  };
}

/** Each side's total over `replies`, shared among `count`. */
function perItem(replies: number[][], count: number): number[] {
  return [0, 1].map((side) => replies.reduce((sum, both) => sum + both[side], 0) / count);
}

/** Many short games, since one is too quick to time. As many again come first, to warm up. */
async function smallRound(askBoth: AskBoth, { robots, seed }: Round): Promise<Figures> {
  const setUps: number[][] = [];
  const plays: number[][] = [];
  for (let game = 0; game < 2 * SHORT_GAMES; game++) {
    setUps.push(await askBoth({ task: 'set-up', robots, seed: (seed + game) >>> 0 }));
    plays.push(await askBoth({ task: 'play', turns: OPENING }));
  }
  return {
    'set-up (ms)': perItem(setUps.slice(SHORT_GAMES), SHORT_GAMES),
    [`a turn, 1 to ${OPENING} (ms)`]: perItem(plays.slice(SHORT_GAMES), SHORT_GAMES * OPENING),
    'peak memory (MiB)': await askBoth({ task: 'memory' }),
  };
}

/** One long game; then a short one, and an undo of its last move. */
async function largeRound(askBoth: AskBoth, { robots, turns, seed }: Round): Promise<Figures> {
  const figures: Figures = { 'set-up (ms)': await askBoth({ task: 'set-up', robots, seed }) };
  const plays: number[][] = [];
  while (plays.length * STRETCH < Math.max(turns, OPENING)) {
    plays.push(await askBoth({ task: 'play', turns: STRETCH }));
  }
  const late = plays.slice(LONG_GAME_FROM / STRETCH);
  const lateName = `a turn, ${LONG_GAME_FROM} to ${plays.length * STRETCH} (ms)`;
  figures[`a turn, 1 to ${OPENING} (ms)`] = perItem(plays.slice(0, OPENING / STRETCH), OPENING);
  figures[lateName] = perItem(late, late.length * STRETCH);
  figures['peak memory (MiB)'] = await askBoth({ task: 'memory' });
  await askBoth({ task: 'set-up', robots, seed });
  figures['longest step of an undo (ms)'] = await askBoth({ task: 'undo', turns: OPENING });
  return figures;
}

/** Fires into a horde, in the way that suits its size. */
export function hordeRound(askBoth: AskBoth, round: Round): Promise<Figures> {
  return (round.robots < LARGE ? smallRound : largeRound)(askBoth, round);
}

/** Some runs of the campaign by each side's bot, after one to warm up. */
export async function botRound(askBoth: AskBoth, seed: number): Promise<Figures> {
  const { campaign: levels } = await shippedLevels(maze);
  const moves: number[][] = [];
  for (let run = 0; run <= BOT_RUNS; run++) {
    moves.push(await askBoth({ task: 'bot', levels, seed: (seed + run) >>> 0 }));
  }
  return { "the bot's move (ms)": perItem(moves.slice(1), BOT_RUNS) };
}

/** Starts a process for each of the two probes' `scripts`, and ends them once the round is played. */
export async function playRound(scripts: string[], play: PlayRound): Promise<Figures> {
  const children = scripts.map((script) =>
    fork(script, { execArgv: ['--max-old-space-size=4096'] }),
  );
  try {
    return await play(byTurns(children));
  } finally {
    for (const child of children) child.removeAllListeners('exit').kill();
  }
}
