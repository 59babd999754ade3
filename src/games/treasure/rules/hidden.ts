// What Treasure Finder hides from its players, and burying it again so that it fits all that they have seen.
import { add, without, type BitGrid } from '../../../grid/bit-grid.ts';
import { pickSquareWhere } from '../../../grid/sample.ts';
import type { Hidden } from '../../../kernel/game.ts';
import { keyFor, mix } from '../../../kernel/random.ts';
import { allBut, attemptsFor, isFair, isMidway, randomSquares, type HiddenBoard } from './board.ts';
import { constraintsOf } from './bot/risk.ts';
import { mayHoldTreasure, see, type Sight } from './bot/sight.ts';
import { MineLayouts } from './mine-layouts.ts';
import { boardInfoOf, type TreasureLevel } from './schema.ts';
import type { TreasureWorld } from './world.ts';

/** The seen squares that held this letter. */
function found({ seen }: Sight, letter: string): number[] {
  return [...seen].filter(([, square]) => square.letter === letter).map(([square]) => square);
}

/** The `known` squares, and enough of the `free` ones to make `count`. */
function bury(known: readonly number[], count: number, free: BitGrid, key: number): BitGrid {
  const buried = randomSquares(free, count - known.length, key);
  for (const square of known) add(buried, square);
  return buried;
}

/** Gives a function that draws all the mines, by a key. */
function mineDrawer(sight: Sight): (key: number) => BitGrid {
  const { boardInfo, seen } = sight;
  const known = found(sight, 'M');
  const constraints = constraintsOf(sight);
  const squares = boardInfo.width * boardInfo.height - seen.size;
  const layouts = new MineLayouts(constraints, { squares, mines: boardInfo.mines - known.length });
  const elsewhere = allBut(boardInfo, [...seen.keys(), ...constraints.flatMap((c) => c.squares)]);
  return (key) => bury([...known, ...layouts.draw(key)], boardInfo.mines, elsewhere, mix(key + 1));
}

/** Adds the treasure and the paralyzers. The treasure is -1 if the mines leave it no square. */
function boardRound(world: TreasureWorld, sight: Sight, mines: BitGrid, key: number): HiddenBoard {
  const { boardInfo, seen } = sight;
  const free = without(allBut(boardInfo, [...seen.keys()]), mines);
  /** A random board has its treasure about as far from either start. */
  const fits = (square: number): boolean =>
    mayHoldTreasure(sight, square) &&
    (world.level.map !== undefined || isMidway(boardInfo, square));
  const treasure = found(sight, 'T').at(0) ?? pickSquareWhere(free, mix(key + 2), fits);
  const left = without(allBut(boardInfo, [...seen.keys(), Math.max(0, treasure)]), mines);
  const paralyzers = bury(found(sight, 'P'), boardInfo.paralyzers, left, mix(key + 3));
  return { starts: world.hidden.starts, treasure, mines, paralyzers };
}

/** It follows from the sight and the seed alone. Like a real random board it is fair, if that is soon found. */
function guessBoard(world: TreasureWorld): HiddenBoard {
  const sight = see(world);
  const drawMines = mineDrawer(sight);
  let best: HiddenBoard | undefined;
  for (let attempt = 0; attempt < attemptsFor(sight.boardInfo); attempt++) {
    const key = keyFor(world, `guess ${attempt}`);
    const board = boardRound(world, sight, drawMines(key), key);
    if (board.treasure >= 0 && (world.level.map || isFair(board))) return board;
    if (!best || best.treasure < 0) best = board;
  }
  return best!;
}

export const hidden: Hidden<TreasureWorld> = {
  fields: ['hidden'],
  redraw(world, fixedToo) {
    const isSecret = world.status === 'playing' && (fixedToo || !world.level.map);
    if (isSecret) Object.assign(world, { hidden: guessBoard(world) });
  },
};

/** A fixed map is left out, and its size and its counts of traps stand in for it. */
export function describeLevel(level: TreasureLevel): object {
  return { ...level, map: undefined, ...boardInfoOf(level) };
}
