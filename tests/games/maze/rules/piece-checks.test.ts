// The pieces and puzzles that are refused, and what is said of each.
import { expect, test } from 'vitest';
import { readLevel } from '../../../../src/formats/read-level.ts';
import { catalogue } from '../../../../src/games/rules.ts';
import { problems } from './support.ts';

const withPiece = (piece) => problems({ map: ['PX.'], pieces: { X: piece } }).join('\n');

test.each([
  ['crat', /no piece "crat"; did you mean "crate"/],
  [{ like: 'tnak' }, /did you mean "tank"/],
  [{ soild: true }, /no trait "soild"; did you mean "solid"/],
  [{ hp: 0 }, /X.hp: must be a whole number from 1/],
  [{ colour: 'ornge' }, /must be a colour/],
  [7, /must be a piece's name/],
  [{ deadly: true, solid: true }, /"deadly" with "solid" has no meaning/],
  [{ like: 'block', turnsShots: '/' }, /"stopsShots" with "turnsShots"/],
  [{ like: 'crate', plate: 1 }, /"pushable" with "plate"/],
  [{ like: 'crate', gate: 1 }, /"pushable" with "gate"/],
  [{ like: 'crate', solid: false }, /"pushable" needs "solid"/],
  [{ explodes: true }, /"explodes" needs "hp"/],
  [{ moveChance: 1 }, /"moveChance" needs "robot"/],
  [{ like: 'tank', solid: true }, /a robot cannot have "solid"/],
  ['gate', /gate 1 has no plate/],
])('%j is refused', (piece, message) => {
  expect(withPiece(piece)).toMatch(message);
  expect(withPiece(piece)).toMatch(/^pieces\.X/);
});

test.each([
  [{ r: 'tank' }, /"r" always means a robot/],
  [{ XY: 'tank' }, /one printable character/],
  [{ '❤️': 'tank' }, /an emoji made of several characters/],
  [{ '🇬🇧': 'tank' }, /an emoji made of several characters/],
  [{ ' ': 'tank' }, /one printable character/],
  [{ c: 'crate', C: 'pit' }, /"C" is given twice/],
  [
    Object.fromEntries(
      Array.from({ length: 65 }, (_, i) => [String.fromCharCode(0x4e00 + i), 'pit']),
    ),
    /limit of 64/,
  ],
])('the letters of %j are refused', (pieces, message) => {
  expect(problems({ map: ['P..'], pieces }).join()).toMatch(message);
});

test('a letter with no piece is told its place and a likely piece', async () => {
  const text = '{\n  "map": ["P.C."]\n}';
  await expect(readLevel(text, { name: 'a.json', catalogue })).rejects.toThrow(
    /^a\.json:2:14: "C" .*"C": "crate"/,
  );
});

test('pieces count toward the limit on walls and robots', () => {
  const map = ['P'.padEnd(1600, '.'), ...Array(1600).fill('C'.repeat(1600))];
  expect(problems({ map, robots: 0, pieces: { C: 'crate' } }).join()).toMatch(
    /2,560,000 walls, robots and pieces/,
  );
});

test.each([
  [{ map: ['...'] }, /put a P on the map/],
  [{ room: [1, 1], map: undefined }, /needs a "map"/],
  [{ robots: 1 }, /set "robots" to 0/],
  [{ rules: { moveChance: 0.5 } }, /"moveChance" brings in chance/],
  [{ rules: { shootChance: 0.1 } }, /"shootChance"/],
  [{ rules: { ties: 'random' } }, /"ties"/],
  [{ rules: { wallSense: [0, 1] } }, /"wallSense"/],
  [{ rules: { lives: 2 } }, /"lives"/],
  [{ pieces: { Z: { like: 'robot', wallSense: 0.5 } } }, /"wallSense" of piece "Z"/],
])('a puzzle with %j is refused', (keys, message) => {
  expect(problems({ puzzle: true, map: ['P....'], ...keys }).join()).toMatch(message);
});
