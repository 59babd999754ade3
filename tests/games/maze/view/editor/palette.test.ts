import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { resolvePiece } from '../../../../../src/games/maze/rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../../../../../src/games/maze/rules/pieces/standard.ts';
import { TRAIT_NAMES } from '../../../../../src/games/maze/rules/pieces/traits.ts';
import { describeSpawns, rowsOfLevel } from '../../../../../src/games/maze/view/editor/board.ts';
import { pieceBrushes } from '../../../../../src/games/maze/view/editor/brushes.ts';
import {
  definitionsOf,
  piecePalette,
  withDrawing,
} from '../../../../../src/games/maze/view/editor/palette.ts';
import {
  isImplied,
  pieceFault,
  withoutPiece,
  withPiece,
  withTrait,
} from '../../../../../src/games/maze/view/editor/piece-edits.ts';
import { levelProblems } from '../../../../../src/kernel/level.ts';
import { resizeRows } from '../../../../../src/ui/editor/rows.ts';
import { applyStroke } from '../../../../../src/ui/editor/stroke.ts';

const paletteOf = (file) => piecePalette(definitionsOf(file));
const rowsOf = (file) => rowsOfLevel(maze.schema.parse(file));

/** Paints the piece called `name`, or else that letter, on square `x` of the first row. */
function paint(file, name, x, leftRight = false) {
  const palette = paletteOf(file);
  const letter = palette.listed.find((entry) => entry.name === name)?.unit ?? name;
  const stroke = {
    tool: 'paint',
    letter,
    path: [{ x, y: 0 }],
    symmetry: { leftRight, topBottom: false },
  };
  const letters = { blank: '.', single: 'P', mirrorImages: palette.mirrorImages };
  return withDrawing(file, applyStroke(rowsOf(file), stroke, letters), palette);
}

test('every standard piece can be drawn, and makes a playable level', () => {
  const names = STANDARD_NAMES.filter((name) => name !== 'robot');
  const blank = { map: [`${'.'.repeat(names.length)}P`] };
  expect(paletteOf(blank).listed.map(({ name }) => name)).toEqual(names);
  const file = names.reduce((drawn, name, x) => paint(drawn, name, x), blank);
  expect(Array.from(file.map[0].slice(0, -1), (letter) => file.pieces[letter])).toEqual(names);
  expect(levelProblems(maze, file)).toEqual([]);
  expect(describeSpawns(maze.schema.parse(file), rowsOf(file), 1)).toContain('Robots: 7 placed');
});

test('a standard piece is in the file only while it is on the board', () => {
  const drawn = paint({ map: ['..P'] }, 'crate', 0);
  expect(drawn).toEqual({ map: ['C.P'], pieces: { C: 'crate' } });
  expect(paint(drawn, '.', 0)).toEqual({ map: ['..P'] });
});

test("a level's own letters are used and kept, and the palette steps round them", () => {
  const file = {
    map: ['c..P'],
    pieces: { c: 'pit', 7: 'tank', Q: { like: 'pit', colour: 'red' } },
  };
  expect(paint(paint(file, 'crate', 1), 'tank', 2)).toEqual({
    map: ['CI7P'],
    pieces: { ...file.pieces, I: 'crate' },
  });
  expect(pieceBrushes(paletteOf(file).listed).at(-1).label).toBe('Pit Q');
});

test('an emoji is one square, through a stroke and a resize', () => {
  const file = paint({ map: ['🧱..P'], pieces: { '🧱': 'brick' } }, 'brick', 2);
  expect(file.map).toEqual(['🧱.🧱P']);
  const cut = resizeRows(rowsOf(file), { width: 3, height: 2 }, '.');
  expect(withDrawing(file, cut, paletteOf(file)).map).toEqual(['🧱.🧱', '...']);
});

test("a mirrored stroke flips a mirror, a level's own too", () => {
  expect(paint({ map: ['.P.'] }, 'slash', 0, true)).toEqual({
    map: ['/PL'],
    pieces: { '/': 'slash', L: 'backslash' },
  });
  const glass = { like: 'slash', pushable: true, name: 'Glass' };
  const drawn = paint({ map: ['..P..'], pieces: { '*': glass } }, 'Glass', 0, true);
  expect(drawn).toEqual({
    map: ['*.P.I'],
    pieces: { '*': glass, I: { ...glass, like: 'backslash' } },
  });
  expect(paint(drawn, 'Glass', 1, true)).toEqual({ ...drawn, map: ['**PII'] });
});

test('a full level of mirrors still has a letter for every offer', () => {
  const own = Array.from({ length: 64 }, (_, i) => [
    String.fromCharCode(0x2580 + i),
    { turnsShots: '/', hp: i + 1 },
  ]);
  const { entries } = piecePalette(Object.fromEntries(own));
  expect(new Set(entries.map(({ unit }) => unit)).size).toBe(64 + 34 + 64);
  expect(pieceFault({ pieces: Object.fromEntries(own) }, { letter: 'A', piece: {} })).toContain(
    'at most 64',
  );
});

test('the form writes only what differs from `like`', () => {
  expect(withTrait({ like: 'crate' }, 'pushable')).toEqual({ like: 'crate', pushable: false });
  expect(withTrait({ like: 'crate', pushable: false }, 'pushable', true)).toEqual({
    like: 'crate',
  });
  expect(withTrait({ like: 'crate', hp: 3 }, 'hp')).toEqual({ like: 'crate' });
  expect(isImplied({ like: 'tank' }, 'hp')).toBe(true);
  expect(isImplied({ like: 'brick' }, 'hp')).toBe(false);
});

test('the form refuses just the pieces that the level would', () => {
  const values = {
    hp: 2,
    turnsShots: '/',
    plate: 1,
    gate: 1,
    ammo: 1,
    gun: 'line',
    moveChance: 0,
    wallSense: 1,
    facing: 'up',
    moves: 'flee',
    on: [{ when: 'turn', do: ['signal tick'] }],
    every: 2,
  };
  const ticks = fc.array(fc.tuple(fc.constantFrom(...TRAIT_NAMES), fc.boolean()), { maxLength: 4 });
  const agrees = (like, changes, letter) => {
    const piece = changes.reduce(
      (sofar, [trait, on]) => withTrait(sofar, trait, on ? (values[trait] ?? true) : undefined),
      { like },
    );
    const [trait, on] = changes.at(-1) ?? [];
    if (trait) expect(trait in resolvePiece(piece).traits).toBe(on || isImplied(piece, trait));
    const file = { map: ['P.'], robots: 0 };
    const refused = levelProblems(maze, withPiece(file, { letter, piece })).length > 0;
    expect(pieceFault(file, { letter, piece }) !== undefined).toBe(refused);
  };
  const letter = fc.constantFrom('q', 'Q', '🧱', 'p', '', 'AB');
  fc.assert(fc.property(fc.constantFrom(...STANDARD_NAMES), ticks, letter, agrees), { seed: 5 });
});

test('a piece keeps its squares under a new letter, and leaves floor when it is deleted', () => {
  const file = { map: ['qQUP'], pieces: { q: 'crate', U: 'pit' } };
  const draft = { letter: '$', replaces: 'q', piece: { like: 'barrel' } };
  expect(withPiece(file, draft)).toEqual({ map: ['$$UP'], pieces: { $: 'barrel', U: 'pit' } });
  expect(pieceFault(file, { ...draft, letter: 'u' })).toContain('given twice');
  expect(withoutPiece(file, 'q')).toEqual({ map: ['..UP'], pieces: { U: 'pit' } });
});
