// A bare game of Snake under the record's rules, for the yardsticks: no entities, events or history.
import { mix, rollBelow } from '../../src/kernel/random.ts';

export const SIDE = 30;
export const AREA = SIDE * SIDE;
const START = (SIDE / 2) * SIDE + SIDE / 2;

export interface PlainGame {
  /** Tail first. */
  body: number[];
  filled: Uint8Array;
  apple: number;
}

export interface Outcome {
  steps: number;
  won: boolean;
}

/** A game that has not ended after this many steps never will. */
const MOST_STEPS = AREA * AREA;

/** Every empty square is as likely. */
function nextApple({ body, filled }: PlainGame, seed: number): number {
  let rank = rollBelow(AREA - body.length, mix(seed), body.length);
  return filled.findIndex((full) => !full && rank-- === 0);
}

/** `choose` gives the head's next square. */
export function playPlain(seed: number, choose: (game: PlainGame) => number): Outcome {
  const game = { body: [START], filled: new Uint8Array(AREA).fill(1, START, START + 1), apple: 0 };
  game.apple = nextApple(game, seed);
  for (let steps = 1; steps < MOST_STEPS; steps++) {
    const square = choose(game);
    if (game.filled[square] !== 0) return { steps, won: false };
    game.filled[square] = 1;
    if (game.body.push(square) === AREA && square === game.apple) return { steps, won: true };
    if (square === game.apple) game.apple = nextApple(game, seed);
    else game.filled[game.body.shift()!] = 0;
  }
  return { steps: MOST_STEPS, won: false };
}

/** Down the first column, and up the rest in rows. */
export function fixedCycle({ body }: PlainGame): number {
  const head = body.at(-1)!;
  const x = head % SIDE;
  const y = Math.floor(head / SIDE);
  if (x === 0) return y === SIDE - 1 ? head + 1 : head + SIDE;
  if (y % 2 === 1) return x === SIDE - 1 ? head - SIDE : head + 1;
  return x === 1 && y > 0 ? head - SIDE : head - 1;
}
