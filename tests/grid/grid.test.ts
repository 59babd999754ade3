// Bit grids, flood fill, sampling and squares, each against the plain way to do it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  claim,
  count,
  createBitGrid,
  forEachSquare,
  fromRows,
  hasPoint,
  nth,
  removeAll,
  toRows,
  without,
} from '../../src/grid/bit-grid.ts';
import { DIRECTIONS, opposite } from '../../src/grid/direction.ts';
import { reachable } from '../../src/grid/flood.ts';
import { pickSquare, pickSquares, pickSquareWhere } from '../../src/grid/sample.ts';
import {
  distance,
  edgeSquares,
  neighbour,
  onBoard,
  pointOf,
  squareAt,
  squaresAround,
  squaresBeside,
  stepBetween,
} from '../../src/grid/square.ts';
import { mix } from '../../src/kernel/random.ts';

const anyRows = fc
  .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 8 }))
  .chain(([width, height]) =>
    fc.array(
      fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: width, maxLength: width }),
      {
        minLength: height,
        maxLength: height,
      },
    ),
  );

/** Checks, on random boards, `check(grid of the walls, every square, any one square, rows)`. */
const onAnyBoard = (check) =>
  fc.assert(
    fc.property(anyRows, fc.nat(), (rows, pick) => {
      const squares = rows
        .join('')
        .split('')
        .map((_, square) => square);
      check(fromRows(rows, '#'), squares, pick % squares.length, rows);
    }),
    { seed: 1, numRuns: 150 },
  );

function listed(grid, from?, to?) {
  const squares = [];
  forEachSquare(grid, (square) => squares.push(square), from, to);
  return squares;
}

test('a square can be claimed once, if it is free, and no other square changes', () => {
  onAnyBoard((grid, squares, square) => {
    const before = listed(grid);
    expect([claim(grid, square), claim(grid, square)]).toEqual([!before.includes(square), false]);
    expect(listed(grid)).toEqual(squares.filter((at) => at === square || before.includes(at)));
  });
});

test('removeAll takes out the given squares alone, whether they were in or not', () => {
  onAnyBoard((grid, squares, salt) => {
    const gone = squares.filter((square) => mix(square + salt) < 0);
    const kept = listed(grid).filter((square) => !gone.includes(square));
    removeAll(grid, Int32Array.from(gone));
    expect(listed(grid)).toEqual(kept);
  });
});

test('a bit grid holds, counts and lists the squares of its rows', () => {
  onAnyBoard((grid, squares, from, rows) => {
    const walls = squares.filter((square) => rows.join('')[square] === '#');
    expect([listed(grid), count(grid), toRows(grid, '#', '.')]).toEqual([
      walls,
      walls.length,
      rows,
    ]);
    expect(listed(grid, from, from + 9)).toEqual(walls.filter((at) => at >= from && at < from + 9));
    expect([...walls, -1].map((_, rank) => nth(grid, rank))).toEqual([...walls, -1]);
    expect(count(without(grid, grid))).toBe(0);
    expect(hasPoint(grid, { x: grid.width, y: 0 }) || hasPoint(grid, { x: -1, y: 1 })).toBe(false);
  });
});

test('a flood reaches what a walk does', () => {
  onAnyBoard((walls, _, start) => {
    const isFloor = (square) => !hasPoint(walls, pointOf(walls, square));
    const walked = new Set([start].filter(isFloor));
    for (const square of walked)
      for (const next of squaresBeside(walls, square).filter(isFloor)) walked.add(next);
    expect(new Set(listed(reachable(walls, [start])))).toEqual(walked);
  });
});

test('edges, neighbours and surroundings come in reading order, nearest first', () => {
  onAnyBoard((size, squares, square) => {
    const centre = pointOf(size, square);
    const away = (other) => distance(centre, pointOf(size, other));
    const onEdge = (at) =>
      DIRECTIONS.some((way) => !onBoard(size, neighbour(pointOf(size, at), way)));
    expect([...edgeSquares(size)]).toEqual(squares.filter(onEdge));
    expect(squaresBeside(size, square)).toEqual(squares.filter((other) => away(other) === 1));
    expect([...squaresAround(size, centre, 3)].map((point) => squareAt(size, point))).toEqual(
      squares.filter((other) => away(other) <= 3).sort((a, b) => away(a) - away(b)),
    );
  });
});

test.each(DIRECTIONS)('direction %i is undone by its opposite', (direction) => {
  const from = { x: 4, y: 7 };
  const to = neighbour(from, direction);
  expect([stepBetween(from, to), neighbour(to, opposite(direction))]).toEqual([direction, from]);
});

describe('sampling', () => {
  // So few squares among so many that guessing often fails, and the search behind it counts too.
  const sparse = fromRows([`##${'.'.repeat(200)}#.#`], '#');
  function shares(draw) {
    const tally = {};
    for (let i = 0; i < 8000; i++)
      for (const square of [draw(mix(i))].flat()) tally[square] = (tally[square] ?? 0) + 1 / 8000;
    return tally;
  }
  const each = (squares, share) =>
    Object.fromEntries(squares.map((square) => [square, expect.closeTo(share, 1.35)]));

  test('one square: each is as likely as any other', () => {
    expect(shares((key) => pickSquare(sparse, key))).toEqual(each([0, 1, 202, 204], 1 / 4));
    expect(shares((key) => pickSquareWhere(sparse, key, (at) => at > 0))).toEqual(
      each([1, 202, 204], 1 / 3),
    );
  });

  test('several squares: exactly as many as asked, each as likely as any other', () => {
    const three = (key) => {
      const chosen = createBitGrid(sparse);
      expect([pickSquares(sparse, 3, key, chosen), count(chosen)]).toEqual([3, 3]);
      return listed(chosen);
    };
    expect(shares(three)).toEqual(each([0, 1, 202, 204], 3 / 4));
  });

  test('with too few squares, what there is', () => {
    expect(pickSquare(createBitGrid(sparse), 1)).toBe(-1);
    expect(pickSquareWhere(sparse, 1, () => false)).toBe(-1);
    expect(pickSquares(sparse, 9, 1, createBitGrid(sparse))).toBe(4);
  });
});
