import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizeRows } from '../../../src/ui/editor/rows.ts';
import { line } from '../../../src/ui/editor/shapes.ts';
import { mirrorHalf, applyStroke } from '../../../src/ui/editor/stroke.ts';

const ALPHABET = {
  blank: '.',
  single: 'P',
  mirrorImage: (one) => ({ '/': 'L', L: '/' })[one] ?? one,
};
const PLAIN = { leftRight: false, topBottom: false };
const EMPTY = ['.....', '.....', '.....', '.....'];

function draw(rows, tool, letter, squares, symmetry = PLAIN) {
  const path = squares.map(([x, y]) => ({ x, y }));
  return applyStroke(rows, { tool, letter, path, symmetry }, ALPHABET).join(' ');
}

// prettier-ignore
test.each([
  ['paint', [[0, 0], [3, 0], [3, 2]], '####. ...#. ...#. .....'],
  ['line', [[0, 0], [4, 0], [3, 3]], '#.... .#... ..#.. ...#.'],
  ['rectangle', [[4, 3], [1, 1]], '..... .#### .#..# .####'],
  ['block', [[2, 2], [1, 0]], '.##.. .##.. .##.. .....'],
  ['rectangle', [[2, 2]], '..... ..... ..#.. .....'],
])('%s through %j', (tool, squares, expected) => {
  expect(draw(EMPTY, tool, '#', squares)).toBe(expected);
});

test('a fill stops at other letters, and does not leak through corners', () => {
  expect(draw(['..#..', '.#...', '#...P'], 'fill', 'R', [[0, 0]])).toBe('RR#.. R#... #...P');
  expect(draw(['##.#', '.#.#'], 'fill', '.', [[0, 0]])).toBe('...# ...#');
});

test('a stroke is reflected both ways, but the player is only moved', () => {
  const both = { leftRight: true, topBottom: true };
  expect(draw(EMPTY, 'paint', 'R', [[1, 0]], both)).toBe('.R.R. ..... ..... .R.R.');
  expect(draw(['P..', '..P'], 'fill', 'P', [[1, 0]], both)).toBe('.P. ...');
});

test('copying a half keeps the one player where it stands', () => {
  expect(mirrorHalf(['#PR..', '.#..#'], 'leftRight', ALPHABET)).toEqual(['#PR.#', '.#.#.']);
  expect(mirrorHalf(['##', 'R.', '.P'], 'topBottom', ALPHABET)).toEqual(['##', 'R.', '#P']);
});

test('a reflection leans the other way, but not after two, and not on the axis', () => {
  const both = { leftRight: true, topBottom: true };
  expect(draw(EMPTY, 'paint', '/', [[1, 0]], both)).toBe('./.L. ..... ..... .L./.');
  expect(draw(EMPTY, 'paint', '/', [[2, 0]], both)).toBe('../.. ..... ..... ..L..');
  expect(draw(['.#.'], 'fill', '/', [[0, 0]], both)).toBe('/#L');
  expect(draw(['...'], 'fill', '/', [[0, 0]], both)).toBe('///');
  expect(mirrorHalf(['/L/..'], 'leftRight', ALPHABET)).toEqual(['/L//L']);
  expect(mirrorHalf(['/L#', '...'], 'topBottom', ALPHABET)).toEqual(['/L#', 'L/#']);
});

test('resizing cuts and pads at the right and the bottom', () => {
  expect(resizeRows(['#P#', '###'], { width: 2, height: 3 }, '.')).toEqual(['#P', '##', '..']);
});

const point = fc.record({ x: fc.nat(8), y: fc.nat(5) });

test('a line joins its ends with no gap', () => {
  const joins = (from, to) => {
    const squares = line(from, to);
    expect([squares[0], squares.at(-1)]).toEqual([from, to]);
    squares.slice(1).forEach(({ x, y }, i) => {
      expect(Math.max(Math.abs(x - squares[i].x), Math.abs(y - squares[i].y))).toBe(1);
    });
  };
  fc.assert(fc.property(point, point, joins), { seed: 3 });
});

test('any strokes keep the size of the board, and one player at most', () => {
  const stroke = fc.record({
    tool: fc.constantFrom('paint', 'line', 'rectangle', 'block', 'fill'),
    letter: fc.constantFrom('#', '.', 'R', 'P'),
    symmetry: fc.record({ leftRight: fc.boolean(), topBottom: fc.boolean() }),
    path: fc.array(point, { minLength: 1 }),
  });
  const start = resizeRows([], { width: 9, height: 6 }, '.');
  const holds = (strokes) => {
    const rows = strokes.reduce((map, next) => applyStroke(map, next, ALPHABET), start);
    expect(rows.join(' ')).toMatch(/^([#.RP]{9} ){5}[#.RP]{9}$/);
    expect(rows.join('').split('P').length).toBeLessThanOrEqual(2);
  };
  fc.assert(fc.property(fc.array(stroke), holds), { seed: 3 });
});
