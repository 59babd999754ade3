import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { resolvePiece } from '../../../../../src/games/maze/rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../../../../../src/games/maze/rules/pieces/standard.ts';
import { TRAIT_NAMES } from '../../../../../src/games/maze/rules/pieces/traits.ts';
import { describeSpawns, rowsOfLevel } from '../../../../../src/games/maze/view/editor/board.ts';
import { nounOf, pieceBrushes } from '../../../../../src/games/maze/view/editor/brushes.ts';
import { definitionsOf } from '../../../../../src/games/maze/view/editor/definitions.ts';
import { withDrawing } from '../../../../../src/games/maze/view/editor/drawing.ts';
import { newLevel } from '../../../../../src/games/maze/view/editor/new-level.ts';
import { PiecePalette } from '../../../../../src/games/maze/view/editor/palette.ts';
import {
  draftProblems,
  isImplied,
  makerOf,
  withoutPiece,
  withPiece,
  withReactions,
  withTrait,
} from '../../../../../src/games/maze/view/editor/piece-edits.ts';
import { levelProblems } from '../../../../../src/kernel/level.ts';
import { resizeRows } from '../../../../../src/ui/editor/rows.ts';
import { applyStroke, mirrorHalf } from '../../../../../src/ui/editor/stroke.ts';

const paletteOf = (file) => new PiecePalette(definitionsOf(file));
const pieceFault = (file, draft) => draftProblems(file, draft)[0]?.message;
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
  return withDrawing(file, applyStroke(rowsOf(file), stroke, palette.letters), palette);
}

/** Changes the rows of `file` by `change`, which also gets what the letters mean. */
function redraw(file, change) {
  const palette = paletteOf(file);
  return withDrawing(file, change(rowsOf(file), palette.letters), palette);
}

/** Turns the first square. */
const turn = (file) => redraw(file, ([row], { turned }) => [turned(row[0]) + row.slice(1)]);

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
  expect(pieceBrushes(paletteOf(file)).at(-1).label).toBe('Pit Q');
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

test('a level with all its letters taken refuses another piece', () => {
  const own = Array.from({ length: 64 }, (_, i) => [
    String.fromCharCode(0x2580 + i),
    { hp: i + 1 },
  ]);
  const draft = { key: 'A', letter: 'A', piece: {} };
  expect(pieceFault({ pieces: Object.fromEntries(own) }, draft)).toContain('at most 64');
});

test('a mirrored belt, arrow or guard faces the mirrored way, in a stack too', () => {
  expect(paint({ map: ['.P.'] }, 'belt', 0, true)).toEqual({
    map: ['>P<'],
    pieces: { '>': 'belt', '<': { like: 'belt', facing: 'left' } },
  });
  const art = { text: 'slash', sprite: { rows: ['a.'], colours: { a: 'red' } } };
  const pieces = {
    A: { like: 'arrow', facing: 'up', ...art },
    N: 'guard',
    1: 'teleporter',
    2: 'teleporter',
  };
  const file = { map: ['*2..', '....'], pieces: { ...pieces, '*': ['A', 'N'] } };
  const whole = ['leftRight', 'topBottom'].reduce(
    (half, axis) => redraw(half, (rows, letters) => mirrorHalf(rows, axis, letters)),
    file,
  );
  const corners = whole.map.flatMap((row) => [row[0], row[3]]);
  expect(corners.map((unit) => nounOf(paletteOf(whole), unit))).toEqual([
    'guard facing right on arrow facing up',
    'guard facing left on arrow facing up',
    'guard facing right on arrow facing down',
    'guard facing left on arrow facing down',
  ]);
  expect(whole.map.map((row) => row.slice(1, 3))).toEqual(['22', '22']);
  expect(whole.pieces.V).toEqual({ like: 'arrow', facing: 'down', ...art });
});

test('four turns bring a piece round, and leave no letters or buttons behind', () => {
  for (const piece of ['belt', { like: 'guard', name: 'Ward' }]) {
    const file = { map: ['>P'], pieces: { '>': piece } };
    expect(turn(file).pieces[turn(file).map[0][0]].facing).toBe('down');
    expect(paletteOf(turn(file)).listed).toHaveLength(paletteOf(file).listed.length);
    expect(turn(turn(turn(turn(file))))).toEqual(file);
  }
});

test('a crate or the player on a target makes a stack, which goes with its last square', () => {
  const floor = paint(paint({ map: ['..P'] }, 'target', 0), 'target', 1);
  const stacked = paint(paint(floor, 'crate', 0), 'P', 1);
  expect(stacked).toEqual({
    map: ['*+.'],
    pieces: { E: 'target', C: 'crate', '*': ['E', 'C'], '+': ['E', 'P'] },
  });
  expect(describeSpawns(maze.schema.parse(stacked), rowsOf(stacked), 1)).toContain(
    'Player: placed',
  );
  expect(paint(stacked, 'P', 2).map).toEqual(['*EP']);
  expect(paint(paint(stacked, 'P', 2), 'pit', 0)).toEqual({
    map: ['UEP'],
    pieces: { E: 'target', U: 'pit' },
  });
});

test('whatever is drawn over whatever, no stack is refused and there is one player', () => {
  const brush = fc.constantFrom(
    ...STANDARD_NAMES.map((name) => (name === 'robot' ? 'R' : name)),
    'P',
    'P',
    '#',
  );
  const holds = (strokes) => {
    const file = strokes.reduce((drawn, stroke) => paint(drawn, ...stroke), { map: ['..'] });
    const messages = levelProblems(maze, file).map(({ message }) => message);
    expect(messages.join()).not.toMatch(/stack|mover|two players|unknown|letter/);
  };
  const strokes = fc.array(fc.tuple(brush, fc.nat(1), fc.boolean()), { minLength: 5 });
  fc.assert(fc.property(strokes, holds), { seed: 5, numRuns: 25 });
});

test('a piece that an action makes outlasts its squares, and follows its maker to the next level', () => {
  const pieces = { C: 'crate', U: 'pit', $: { on: [{ when: 'turn', do: ['spawn c'] }] } };
  const { U: _pit, ...needed } = pieces;
  expect(redraw({ map: ['CU$P'], pieces }, () => ['..$P']).pieces).toEqual(needed);
  expect(newLevel([{ pieces }, { pieces: { $: { hp: 1 }, '*': ['$', 'R'] } }]).pieces).toEqual(
    needed,
  );
  expect(makerOf({ pieces: { ...pieces, $: { ...pieces.$, name: 'Mill' } } }, 'C')).toBe('Mill');
});

test('the form writes only what differs from `like`', () => {
  expect(withTrait({ like: 'crate' }, 'pushable')).toEqual({ like: 'crate', pushable: false });
  expect(withTrait({ like: 'crate', pushable: false }, 'pushable', true)).toEqual({
    like: 'crate',
  });
  expect(withTrait({ like: 'crate', hp: 3 }, 'hp')).toEqual({ like: 'crate' });
  expect(withReactions({ like: 'ice', on: [] }, [{ do: ['slide'], when: 'enter' }])).toEqual({
    like: 'ice',
  });
  expect(withReactions({ like: 'vent', every: 3 }, [])).toEqual({ like: 'vent', on: false });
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
    const refused = levelProblems(maze, withPiece(file, { key: 'I', letter, piece })).length > 0;
    expect(pieceFault(file, { key: 'I', letter, piece }) !== undefined).toBe(refused);
  };
  const letter = fc.constantFrom('q', 'Q', '🧱', 'p', '', 'AB');
  fc.assert(fc.property(fc.constantFrom(...STANDARD_NAMES), ticks, letter, agrees), { seed: 5 });
});

test('a piece keeps its squares under a new letter, and leaves floor when it is deleted', () => {
  const file = { map: ['qQUP'], pieces: { q: 'crate', U: 'pit' } };
  const draft = { letter: '$', key: 'q', piece: { like: 'barrel' } };
  expect(withPiece(file, draft)).toEqual({ map: ['$$UP'], pieces: { $: 'barrel', U: 'pit' } });
  expect(pieceFault(file, { ...draft, letter: 'u' })).toContain('given twice');
  expect(withoutPiece(file, 'q')).toEqual({ map: ['..UP'], pieces: { U: 'pit' } });
});

test('an edit reaches the stacks, the actions and the other facings of its piece', () => {
  const mill = (letter) => ({ on: [{ when: 'turn', do: [`spawn ${letter} around`, 'give n'] }] });
  const pieces = {
    N: 'guard',
    '<': { like: 'guard', facing: 'left' },
    E: 'target',
    '*': ['E', 'n'],
  };
  const file = { map: ['N<*MP'], pieces: { ...pieces, M: mill('n') } };
  const piece = { like: 'guard', hp: 2 };
  expect(withPiece(file, { key: 'N', letter: 'g', piece })).toEqual({
    map: ['G<*MP'],
    pieces: {
      G: piece,
      '<': { ...piece, facing: 'left' },
      E: 'target',
      '*': ['E', 'G'],
      M: mill('G'),
    },
  });
  expect(withoutPiece({ map: ['N<*P'], pieces }, 'N')).toEqual({
    map: ['..EP'],
    pieces: { E: 'target' },
  });
});
