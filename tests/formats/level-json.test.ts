// Level JSON as people type it, and its published schemas.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonSchemaOf } from '../../src/formats/json-schema.ts';
import { writeLevel } from '../../src/formats/write-level.ts';
import { catalogue } from '../../src/games/rules.ts';
import { read, refusal } from './support.ts';

test('any letter case, comments, trailing commas and quoted numbers give the clean file', async () => {
  const { game, file } = await read(`/* mine */ { // by hand
    "RULES": { "Lives": " 4", "TIES": "Horizontal", "wallsense": ["0.5", 1], "friendlyFire": "TRUE", },
    "Map": ["#p.r",], "Game": "Maze", "format": "1", "name": "007" }`);
  expect(game.id).toBe('maze');
  const rules = { lives: 4, ties: 'horizontal', wallSense: [0.5, 1], friendlyFire: true };
  expect(file).toEqual({ format: 1, name: '007', game: 'maze', map: ['#P.R'], rules });
});

test('a long gap moves no place, and changes no text or comment', async () => {
  const gap = ' \t'.repeat(10_000);
  const name = `a\\"${' '.repeat(20_000)}b`;
  const start = `{ /* "${gap}*/ "name": "${name}",${gap}`;
  expect((await read(`${start}// ${gap}\n"room": [0, 0], }`)).file.name).toBe(
    JSON.parse(`"${name}"`),
  );
  expect(await refusal(`${start}"rom": 1 }`)).toContain(`f:1:${start.length + 1}: unknown key`);
});

test.each([
  ['snake', '{ "snakes": [{ "body": [[1, 1]] }] }'],
  ['treasure', '{ "map": ["1.T2"], "rules": { "clues": true } }'],
  ['shooter', '{ "Seconds": "10", "spawns": [] }'],
  ['duel', '{ "boss": { "style": "aggro" } }'],
])('a %s level that does not name its game is told to', async (id, source) => {
  expect(await refusal(source)).toMatch(
    new RegExp(`^f:1:1: .*add "game": "${id}"\n[^]*unknown key`),
  );
});

test('no defaults are filled in', async () => {
  expect((await read('{ "room": ["1", 2] }')).file).toEqual({ room: [1, 2] });
});

test('a file is Windows-1252 even if its first accents could be UTF-8', async () => {
  const text = `{ "name": "CAFÉ» É» É» É»",${' '.repeat(300_000)}"room": [0, 0] } // é`;
  expect((await read(Buffer.from(text, 'latin1'))).file.name).toBe('CAFÉ» É» É» É»');
});

test('Windows-1252 has its own quotes and euro sign', async () => {
  const bytes = Buffer.from('{ "name": "\x93\x80\xe9\x94", "room": [0, 0] }', 'latin1');
  expect((await read(bytes)).file.name).toBe('“€é”');
});

test('every problem is reported, in order, with its place', async () => {
  const lines = [
    '{',
    '"Map": ["#P.R",',
    '  "#\\u0023pR"],',
    '"lives": 2,',
    '"rules": { "moveChance": 2, "tise": 1 }',
    '}',
  ];
  expect((await refusal(lines.join('\r\n'))).split('\n')).toEqual([
    expect.stringMatching(/^f:3:11: two players/),
    expect.stringMatching(/^f:4:1: unknown key "lives"; "lives" belongs inside "rules"/),
    expect.stringMatching(/^f:5:26: "rules.moveChance" is 2, but must be a chance/),
    expect.stringMatching(/^f:5:29: unknown key "tise"; did you mean "ties"/),
  ]);
});

test.each([
  ['{ "name": "a"\n  "room": [0, 0] }', /^f:2:3: a comma is missing/],
  ["{ 'room': [0, 0] }", /^f:1:3: .*double quotes/],
  ['{ "room": [0, 0]', /^f:1:17: a closing }/],
  ['{ "room": [0, 0], "room": [1, 1] }', /^f:1:19: .*twice/],
  ['{ "room": [0, 0], "Room": [1, 1] }', /^f:1:19: .*twice/],
  ['{ "room": [0, 0], "__proto__": {}, }', /^f:1:19: unknown key/],
  ['{ "mpa": ["P.R"] }', /^f:1:3: unknown key "mpa"; did you mean "map"[^\n]*$/],
  ['{ "game": "mase" }', /^f:1:11: .*did you mean "maze"/],
  ['{ "room": [0, 0], "facing": "lfet" }', /did you mean "left"/],
  ['{ "room": [0, 0], "robots": "" }', /^f:1:29: "robots" is "", but must be a whole number/],
  ['{ "room": [0, 0], "rules": { "moveChance": "0,5" } }', /"0,5", but must be a chance/],
  ['{ "format": 2, "room": [0, 0] }', /newer Voltmaze/],
  [
    '{ "format": "one", "room": [0, 0] }',
    /^f:1:13: "format" is "one", but must be the number 1, or be left out$/,
  ],
  ['{ "format": 0, "room": [0, 0] }', /"format" is 0, but must be the number 1/],
  ['{ "game": "shooter", "spawns": [] }', /"seconds" is missing/],
  ['["#P.R"]', /one object/],
])('refuses %s', async (source, message) => {
  expect(await refusal(source)).toMatch(message);
});

test('an unplayable level can be let through with a warning, but an ill-formed one cannot', async () => {
  const { warnings } = await read('{ "map": ["###", "#P#", "###"] }', { unplayable: 'warn' });
  expect(warnings).toMatchObject([{ file: 'f', line: 1, column: 10 }]);
  expect(await refusal('{ "map": ["P.X"] }', { unplayable: 'warn' })).toMatch(/^f:1:14: "X"/);
});

test('a level is written with a row a line', () => {
  expect(
    writeLevel({ name: undefined, map: ['#P', '.R'], room: [1, 2], rules: { lives: 2 } }),
  ).toBe(
    '{\n  "map": [\n    "#P",\n    ".R"\n  ],\n  "room": [1, 2],\n  "rules": { "lives": 2 }\n}\n',
  );
});

test('a level is written with a piece a line', () => {
  expect(writeLevel({ pieces: { C: 'crate', G: { name: 'Gate', gate: 2 } } })).toBe(
    '{\n  "pieces": {\n    "C": "crate",\n    "G": { "name": "Gate", "gate": 2 }\n  }\n}\n',
  );
  expect(writeLevel({ pieces: {} })).toBe('{\n  "pieces": {}\n}\n');
});

test.each(Object.keys(catalogue))(
  'the JSON Schema of %s is current (else: npm run schemas)',
  async (id) => {
    expect(readFileSync(`schemas/${id}.schema.json`, 'utf8')).toBe(
      jsonSchemaOf(await catalogue[id]()),
    );
  },
);
