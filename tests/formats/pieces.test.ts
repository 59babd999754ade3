// Pieces in every kind of file: level JSON, grids and Tiled maps.
import { describe, expect, test } from 'vitest';
import { readCampaign, readInOrder } from '../../src/formats/read-campaign.ts';
import { writeLevel } from '../../src/formats/write-level.ts';
import { catalogue } from '../../src/games/rules.ts';
import {
  drawn,
  mapOf,
  objectLayer,
  read,
  refusal,
  tileLayer,
  tmj,
  tmx,
  warningsOf,
} from './support.ts';

const MAP = ['#######', '#P.C.U.', '#####R#'];
const PIECES = { C: 'crate', U: 'pit' };
const GRID = MAP.join('\n');

describe('in level JSON', () => {
  const level = (pieces) => `{ "map": ["P.X"],\n  "pieces": ${pieces} }`;

  test('any letter case and quoted values give the clean file, which is written back whole', async () => {
    const { file } = await read(
      level(
        '{ "C": " Crate", "X": { "HP": "3", "Like": "TANK", "explodes": "true", "gun": "Line", "name": "007" } }',
      ),
    );
    const X = { like: 'tank', hp: 3, explodes: true, gun: 'line', name: '007' };
    expect(file.pieces).toEqual({ C: 'crate', X });
    expect((await read(writeLevel(file))).file).toEqual(file);
  });

  test.each([
    ['{ "X": "crat" }', /^f:2:20: .*no piece "crat"; did you mean "crate"\?[^\n]*$/],
    ['{ "X": { "like": "tnak" } }', /^f:2:30: .*did you mean "tank"\?[^\n]*$/],
    [
      '{ "X": { "hpp": 1, "explodes": true } }',
      /^f:2:22: unknown key "hpp"; did you mean "hp"\?[^\n]*$/,
    ],
    [
      '{ "X": { "Robot": true, "hp": 0 } }',
      /^f:2:43: "pieces.X.hp" is 0, but must be a whole number[^\n]*$/,
    ],
    [
      '{ "X": { "gunn": 1, "hp": "x" } }',
      /^f:2:22: .*"gun".*\nf:2:39: "pieces.X.hp" is "x"[^\n]*$/,
    ],
    [
      '{ "X": { "on": [{ "When": "enter", "by": "plyer", "Do": ["slide"] }] } }',
      /^f:2:28: .*number 1, "by": .*did you mean "player"\?[^\n]*$/,
    ],
    ['{ "X": 7 }', /^f:2:20: .*a piece's name[^\n]*$/],
  ])('%s is refused in its place, and nothing else is blamed', async (pieces, message) => {
    expect(await refusal(level(pieces))).toMatch(message);
  });
});

describe('in a grid', () => {
  const sheet = drawn(';', { '.': '' }, MAP).join('\r\n');

  test.each(
    Object.entries({
      above: `C = crate\nU = pit\n${GRID}`,
      'under a title': `Store room\n\nLegend:\nc=Crate\nu =PIT\n\n${GRID}`,
      below: `${GRID}\n\nKey\n# = wall\nC = crate\n\nU = pit\nB = barrel\n`,
      'on both sides': `C = crate\n${GRID.toLowerCase()}\n'U' = pit`,
      'in one line': `${GRID}\nLegend: C = crate, U = pit`,
      "in a sheet's cells": `"C = crate";;;;;;\r\n${sheet}\r\nU;=;pit;;;;`,
      'in two cells': `${sheet}\r\n;;;;;;\r\nC;crate;;;;;\r\n"U";"Pit";;;;;`,
      'in two columns with heads': `Symbol\tMeaning\nC\tcrate\npit\tU\n${GRID}`,
      'where floor is a space': `${GRID.replace('.C.', ' C ')}\n\nC = crate\nU = pit`,
    }),
  )('a legend may stand %s', async (_name, source) => {
    const { file, warnings } = await read(source);
    expect([file.map, file.pieces, warnings]).toEqual([MAP, PIECES, []]);
  });

  test("an option outranks the file's own legend", async () => {
    const { file } = await read(`C = barrel\nU = pit\n${GRID}`, { legend: { c: 'crate' } });
    expect(file.pieces).toEqual(PIECES);
  });

  test('an entry of the option that matches nothing gets a warning', async () => {
    expect(await warningsOf(GRID, { legend: { ...PIECES, B: 'barrel' } })).toMatch(
      /^"B" in the legend matches nothing; the file's symbols are "#", "P", "\.", "C", "U", "R"$/,
    );
  });

  test('among several files, only one that matches in none does', async () => {
    const files = ['#P.C.R', '#P.U.R'].map((name) => ({ name }));
    const options = { catalogue, legend: { ...PIECES, B: 'barrel' } };
    const campaign = await readInOrder(files, ({ name }) =>
      readCampaign(name, { ...options, name }),
    );
    expect(campaign.warnings.map(({ message }) => message.slice(0, 3))).toEqual(['"B"', '"B"']);
  });

  test('a symbol that cannot be a letter gets a free one', async () => {
    const legend = { box: 'crate', R: 'tank', C: 'pit', c: 'fence' };
    const { file } = await read('P,box,R,C,c,.', { legend });
    expect(file).toMatchObject({
      map: ['PATCF.'],
      pieces: { A: 'crate', T: 'tank', C: 'pit', F: 'fence' },
    });
  });

  test('an unknown name is refused in its place, if the grid needs it', async () => {
    expect(await refusal(`${GRID}\nC = crate\nU = pti`)).toMatch(
      /^f:5:5: .*"pti"; did you mean "pit"[^\n]*$/,
    );
    expect(await refusal(`${GRID}\nC,crate\nU,pitt`)).toMatch(/^f:5:3: .*did you mean "pit"/);
    expect(await refusal(`C = crate\nC = pit\n${GRID}`)).toMatch(/^f:2:5: "C" is already a crate/);
    expect(await warningsOf('P = you\n#P.R')).toContain('no piece "you"');
    expect(await read('Author = Ann\n#P.R')).toMatchObject({
      file: { map: ['#P.R'] },
      warnings: [],
    });
  });
});

describe('in a Tiled map', () => {
  const mapWith = (objects, more = {}) => {
    const walls = tileLayer([1, 0, 0, 0], { name: 'walls', width: 4, height: 1 });
    return tmj([walls, objectLayer(objects)], { width: 4, height: 1, ...more });
  };
  const piece = (value) => ({ properties: [{ name: 'Piece', type: 'string', value }] });

  test("a standard piece's name makes one, and the legend does for any other", async () => {
    const map = mapWith([
      { name: 'crate', x: 24, y: 8 },
      { class: 'Box', x: 40, y: 8 },
    ]);
    expect((await read(map, { unplayable: 'warn' })).file).toEqual({
      format: 1,
      game: 'maze',
      map: ['#C..'],
      pieces: { C: 'crate' },
    });
    const { file } = await read(map, { legend: { box: 'crate' }, unplayable: 'warn' });
    expect(file).toMatchObject({ map: ['#CC.'], pieces: { C: 'crate' } });
  });

  test('so does a property, of an object or of its tile', async () => {
    const tilesets = [{ firstgid: 1, tiles: [{ id: 1, ...piece('brick') }] }];
    const objects = [
      { name: 'robot', x: 24, y: 8, ...piece('Bomber') },
      { gid: 2, x: 32, y: 16 },
    ];
    const { file } = await read(mapWith(objects, { tilesets }));
    expect(file).toMatchObject({ map: ['#BI.'], pieces: { B: 'bomber', I: 'brick' } });
  });

  test('a piece fills its rectangle round other things, unless its layer is the walls', async () => {
    const pit = { name: 'Pit 1', x: 16, y: 0, width: 48, height: 16 };
    const filled = await read(mapWith([pit, { name: 'player', x: 40, y: 8 }]), {
      unplayable: 'warn',
    });
    expect(filled.file).toMatchObject({ map: ['#IPI'], pieces: { I: 'pit' } });
    expect(filled.warnings.at(-1).message).toContain('left off 1 square');
    const walls = objectLayer([{ ...pit, name: 'Fence' }], { name: 'Collisions' });
    expect(await mapOf(tmj([walls], { width: 4, height: 1 }))).toEqual(['.###']);
  });

  test('a painted tile goes by its property, or by the legend for its class, id or layer', async () => {
    const tiles = [
      { id: 1, ...piece('crate') },
      { id: 2, type: 'Chasm' },
    ];
    const layers = [
      tileLayer([1, 2, 3, 4, 0, 0], { name: 'Walls', width: 6, height: 1 }),
      tileLayer([0, 0, 0, 0, 5, 0], { name: 'Hedge', width: 6, height: 1 }),
    ];
    const map = tmj(layers, { width: 6, height: 1, tilesets: [{ firstgid: 1, tiles }] });
    expect(await mapOf(map)).toEqual(['#C##..']);
    const legend = { chasm: 'pit', 4: 'brick', hedge: 'fence', Lava: 'pit' };
    const { file, warnings } = await read(map, { legend, unplayable: 'warn' });
    expect(file).toMatchObject({ map: ['#CIBF.'], pieces: { I: 'pit', B: 'brick', F: 'fence' } });
    expect(warnings[0].message).toMatch(/^"Lava" in the legend matches nothing;.*"Chasm".*"Hedge"/);
  });

  test('an unknown one is refused at its object', async () => {
    const map = tmx(
      '<objectgroup>\n <object><properties><property name="piece" value="barel"/></properties></object></objectgroup>',
    );
    expect(await refusal(map)).toMatch(/^f:4:2: .*"barel"; did you mean "barrel"/);
  });
});

test('the pieces that react can be named in a legend and in a Tiled map', async () => {
  const grid = await read('#P~kLF.R\n\n~ = Ice\nk = key\nL,lock', { legend: { F: 'flag' } });
  expect(grid.file.pieces).toEqual({ '~': 'ice', K: 'key', L: 'lock', F: 'flag' });
  const objects = [
    { name: 'Key' },
    { name: 'Flag', class: 'spawn' },
    { name: 'Guard', class: 'enemy' },
  ];
  const placed = objects.map((object, index) => ({ ...object, x: index * 16 + 8, y: 8 }));
  const wall = objectLayer([{ name: 'Target', x: 48, y: 0, width: 16, height: 16 }], {
    name: 'Solid',
  });
  expect(await mapOf(tmj([objectLayer(placed), wall], { width: 4, height: 1 }))).toEqual(['KPR#']);
});

test('reactions, stacks, text and sprites are written as they were read, a line each', async () => {
  const text = `{
  "map": [
    "P*$.R"
  ],
  "pieces": {
    "C": "crate",
    "T": "target",
    "*": ["T", "C"],
    "$": {
      "on": [
        { "when": "enter", "by": "player", "do": ["give Coin", "remove"] },
        { "when": "turn", "if": "coin 2", "do": ["become C"] }
      ],
      "text": "Worth \\"one\\".",
      "sprite": {
        "rows": [
          ".a ",
          "aAa"
        ],
        "colours": { "a": "gold", "A": "#FFF" }
      }
    }
  }
}
`;
  expect(writeLevel((await read(text)).file)).toBe(text);
});
