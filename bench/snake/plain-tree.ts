// A plain build of the record's method, as a yardstick: one search and one flood on every step.
import { lanesOf, NOWHERE } from '../../src/games/snake/rules/bot/lanes.ts';
import { AREA, SIDE, type PlainGame } from './plain-game.ts';

const [{ exits, posts }] = lanesOf({ width: SIDE, height: SIDE });
const UNUSED = -1;
const ROOT = -2;

/** For each block, the one that the body entered it from; and for each square, whether it is body. */
const parents = new Int32Array(AREA);
const filled = new Uint8Array(AREA);
/** For each square that the last search reached, the one before it; and those squares, nearest first. */
const before = new Int32Array(AREA);
const queue = new Int32Array(AREA);

/** Blocks are 2 × 2 squares. */
function blockOf(square: number): number {
  return posts[2 * square + 1];
}

/** Fills `parents` and `filled` from a body that is listed tail first. */
function outline(body: readonly number[]): void {
  parents.fill(UNUSED);
  filled.fill(0);
  for (let i = 0, last = ROOT; i < body.length; i++) {
    const block = blockOf(body[i]);
    if (parents[block] === UNUSED) parents[block] = last;
    filled[body[i]] = 1;
    last = block;
  }
}

/** A step may stay in its block, enter an unused one, or go back to the parent block. */
function allowed(from: number, to: number): boolean {
  if (to === NOWHERE || filled[to]) return false;
  const here = blockOf(from);
  const there = blockOf(to);
  return here === there || parents[there] === UNUSED || parents[here] === there;
}

/** Breadth first, filling `before` and `queue`. Returns the number of squares reached. */
function search(head: number, goal: number): number {
  before.fill(NOWHERE);
  queue[0] = head;
  let end = 1;
  for (let next = 0; next < end && queue[next] !== goal; next++) {
    for (let exit = 2 * queue[next]; exit < 2 * queue[next] + 2; exit++) {
      if (!allowed(queue[next], exits[exit]) || before[exits[exit]] !== NOWHERE) continue;
      before[exits[exit]] = queue[next];
      queue[end++] = exits[exit];
    }
  }
  return end;
}

/** The shortest allowed path to the nearest goal; empty if there is none. */
function pathTo({ body }: PlainGame, goal: number, isGoal: (square: number) => boolean): number[] {
  const head = body.at(-1)!;
  outline(body);
  const path = [];
  const found = queue.subarray(1, search(head, goal)).find(isGoal);
  for (let square = found ?? head; square !== head; square = before[square]) path.push(square);
  return path.reverse();
}

/** A flag for each square that the path would cut off; nothing if there are none. */
function cutOff({ body }: PlainGame, path: number[]): Uint8Array | undefined {
  const after = body.concat(path).slice(-body.length - 1);
  outline(after);
  if (search(after.at(-1)!, NOWHERE) - 1 + after.length === AREA) return undefined;
  return filled.map((full, square) => Number(!full && before[square] === NOWHERE));
}

/** Heads for the apple, or first for the squares that doing so would cut off. */
export function plainTree(game: PlainGame): number {
  const toApple = pathTo(game, game.apple, (square) => square === game.apple);
  const lost = toApple.length > 0 ? cutOff(game, toApple) : undefined;
  const detour = lost ? pathTo(game, NOWHERE, (square) => lost[square] === 1) : [];
  return detour.at(0) ?? toApple.at(0) ?? pathTo(game, NOWHERE, () => true).at(0) ?? NOWHERE;
}
