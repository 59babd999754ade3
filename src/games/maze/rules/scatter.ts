// The board of a `scatter`, which is the same under every seed.
import { directionNamed, DX, DY } from '../../../grid/direction.ts';
import type { Point, Size } from '../../../grid/square.ts';
import { mixText, odds, passes } from '../../../kernel/random.ts';
import type { Start } from './pieces/kinds.ts';
import { upperCase } from './pieces/letters.ts';
import { usesFacing } from './pieces/piece.ts';

export interface Scatter extends Size {
  readonly wallChance: number;
  /** For some of the level's letters, the share of the squares that have it. */
  readonly shares?: Readonly<Record<string, number>>;
}

/** A piece that points somewhere, such as a belt, lies in runs of this many squares along that way. */
const RUN = 16;

const FLOOR = '.'.charCodeAt(0);
const WALL = '#'.charCodeAt(0);
const WALL_KEY = mixText('scatter');

/** The player starts in the middle. */
export function middleOf({ width, height }: Size): Point {
  return { x: width >> 1, y: height >> 1 };
}

/** A test for the squares that have a wall. */
export function wallTest({ wallChance }: Scatter): (square: number) => boolean {
  const limit = odds(wallChance);
  return (square) => passes(limit, WALL_KEY, square) === 1;
}

/** The low bits of x and y that a letter's roll leaves out, so that it lies in runs. */
function runOf({ kinds }: Start): Point {
  const pointing = kinds.find((kind) => !kind.traits.robot && usesFacing(kind));
  const way = directionNamed(pointing?.traits.facing ?? '');
  return { x: DX[way] === 0 ? 0 : RUN - 1, y: DY[way] === 0 ? 0 : RUN - 1 };
}

/** Writes a letter on its share of the squares that are still floor. */
function strew(units: Uint16Array, { width, height }: Size, start: Start, share: number): void {
  const run = runOf(start);
  const limit = odds(share);
  const key = mixText(`scatter ${start.letter}`);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isChosen = passes(limit, key, (y & ~run.y) * width + (x & ~run.x));
      if (isChosen && units[y * width + x] === FLOOR)
        units[y * width + x] = start.unit.charCodeAt(0);
    }
  }
}

/** A scatter with `shares` as a map, with one unit for each square. Where two letters want a square, the first by code wins. */
export function scatteredRows(scatter: Scatter, starts: readonly Start[]): string[] {
  const { width, height, shares = {} } = scatter;
  const isWall = wallTest(scatter);
  const units = new Uint16Array(width * height).map((_, at) => (isWall(at) ? WALL : FLOOR));
  for (const key of Object.keys(shares).sort()) {
    const start = starts.find(({ letter, hasPlayer }) => letter === upperCase(key) && !hasPlayer);
    if (start) strew(units, scatter, start, shares[key]);
  }
  const { x, y } = middleOf(scatter);
  units[y * width + x] = 'P'.charCodeAt(0);
  return Array.from({ length: height }, (_, row) =>
    String.fromCharCode(...units.subarray(row * width, (row + 1) * width)),
  );
}
