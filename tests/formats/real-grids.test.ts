// Grids from other programs: lists of lists, line drawings, Tiled's CSV, sheets with margins, unknown symbols.
import { describe, expect, test } from 'vitest';
import { drawn, mapOf, read, refusal, ROOM, WALLS, warningsOf } from './support.ts';

const digits = (separator) => drawn(separator, { '#': '1', '.': '0' }, WALLS);
const rows = (open, close, between = ',\n', separator = ', ') =>
  digits(separator)
    .map((row) => open + row + close)
    .join(between);

describe('a list of lists', () => {
  test.each(
    Object.entries({
      JSON: `[${rows('[', ']', ',', ',')}]`,
      'JSON with a number a line': JSON.stringify(JSON.parse(`[${rows('[', ']')}]`), undefined, 2),
      Python: `"""A [test]."""\n# 1 = wall (solid)\nMAZE = [\n${rows('  [', ',]', ',  # row [a]\n')},\n]\nprint(len(MAZE), MAZE[0][1])`,
      'Python tuples': `maze = (${rows('(', ')')})`,
      'NumPy source': `import numpy as np\ngrid = np.array([${rows('[', ']')}], dtype=int)`,
      'NumPy output': `[${rows('[', '.]', '\n ', '. ')}]`,
      JavaScript: `// level 1\nexport const level: number[][] = [ /* top */\n${rows('[', ']')},\n];`,
      Java: `private static final int[][] MAP = new int[][] {\n${rows('new int[] {', '}')}\n};`,
      C: `#include <stdio.h>\n#define H 5\nconst int map[5][8] =\n{\n${rows('\t{ ', ' }')}\n};\nint main(void) { return map[0][0]; }`,
      'braces alone': `{${rows('{', '}')}}`,
      'rows alone': `${rows('[', ']')},\n`,
      'rows under a title': `Boiler room\n${rows('{', '}', '\n')}`,
      'a spreadsheet, with semicolons': rows('{', '}', ';\n', ';'),
      'a spreadsheet, with quotes': rows('"{', '}"', ',""\n', '","'),
      'a spreadsheet, with a title': `Cellar,,,\n${rows('{', '}')}`,
      'a script in strict mode': `"use strict";\nvar m = [${rows('[', ']')}];`,
      'rows under a size line': `8 5\n[${rows('[', ']')}]`,
      'quoted cells': `{${rows("{'", "'}", ',', "','").replaceAll('1', '#').replaceAll('0', ' ')}}`,
      'truth values': `m = [${rows('[', ']').replaceAll('1', 'True').replaceAll('0', 'False')}]`,
    }),
  )('from %s', async (_name, source) => {
    expect(await read(source)).toMatchObject({ file: { game: 'maze', map: WALLS }, warnings: [] });
  });

  test('other numbers need a legend, and are shown in their place', async () => {
    const source = 'm = [\n  [1, 0, 1],\n  [1, 2, 1],\n]';
    expect(await refusal(source)).toMatch(/^f:3:7: "2" \(×1\)/);
    expect(await mapOf(source, { legend: { 2: 'player' } })).toEqual(['#.#', '#P#']);
  });

  test.each([
    '[[1] * 3, [1, 0, 1], [1, 0, 1]]',
    'm = [[1, 0, 1], [1, 0, 1], [1] * 3]',
    'm = [[1, 0, 1] for _ in range(3)]',
    'm = [[1, 0, 1], [1, 0, 1]] + [[1] * 3]',
    'm = [[1, 0, 1], [1, 0, 1], [1, 1',
  ])('%s is refused, not cut short', async (source) => {
    expect(await refusal(source)).toContain('never run');
  });

  test('a short row or a second list gets a warning, and a list of points is no map', async () => {
    const lax = { unplayable: 'warn' };
    expect(await warningsOf('[[1, 0, 1], [1, 0]]', lax)).toContain(
      '2 squares where the longest has 3',
    );
    expect(await warningsOf(`a = [[1,0,1],[1,0,1]]\nb = [${rows('[', ']')}]`)).toContain('2 lists');
    expect(await warningsOf(`moves = [(0, 1), (-1, 0)]\nb = [${rows('[', ']')}]`)).toBe('');
    expect(await mapOf(`Doors at (3, 0), (0, 3)\n${ROOM.join('\n')}`)).toEqual(ROOM);
  });
});

describe('a maze drawn in lines', () => {
  const lines = ['+-+ +-+', '|P  | |', '+ +-+ +', '|    R|', '+-+-+-+'];
  const map = ['### ###', '#P  # #', '# ### #', '#    R#', '#######'].map((row) =>
    row.replaceAll(' ', '.'),
  );

  test.each(
    Object.entries({
      'with + at the corners': lines.join('\n'),
      'with o': lines.join('\r\n').replaceAll('+', 'o'),
      'with dots for floor': lines.join('\n').replaceAll(' ', '.'),
      'indented, under a title': `My maze\n\n${lines.map((line) => `   ${line} `).join('\n')}`,
    }),
  )('%s', async (_name, source) => {
    expect(await read(source)).toMatchObject({ file: { map }, warnings: [] });
  });

  test('a legend outranks it, and elsewhere a dash is floor', async () => {
    expect(await mapOf('+-+\n|P|', { legend: { '-': 'floor' } })).toEqual(['#.#', '#P#']);
    expect(await mapOf('|--|\n|o-o', { legend: { '|': 'wall', o: 'robot' } })).toEqual([
      '#..#',
      '#R.R',
    ]);
  });
});

test("in Tiled's CSV export -1 is floor and any other id a wall, unless the options say", async () => {
  const source = '0,-1,7\n-2147483641,-1,1\n';
  expect(await mapOf(source)).toEqual(['#.#', '#.#']);
  expect(await mapOf('1.2E+01,\u22121,-1.00')).toEqual(['#..']);
  expect(await refusal('NaN,12,58\n12,-1,12')).toMatch(/^f:1:1: "NaN"/);
  expect(await mapOf('0;-1\n0;-1')).toEqual(['#.', '#.']);
  expect(await mapOf(source, { wallTiles: [7] })).toEqual(['..#', '#..']);
  expect(await mapOf(source, { legend: { 0: 'player' } })).toEqual(['P.#', '#.#']);
  expect(await mapOf('-1,0,1', { legend: { '-1': 'robot' } })).toEqual(['R.#']);
});

describe('a sheet whose floor is empty cells', () => {
  const sheet = drawn(',', { '.': '' });

  test.each(
    Object.entries({
      "a title's spacer row": ['Cellar,,,,,,,', ',,,,,,,', ...sheet],
      'empty rows at the end': [...sheet, ',,,,,,,', ',,,,,,,'],
      'thousands of them': [...sheet, ...Array(5000).fill(',,,,,,,')],
      'a separator after each row': sheet.map((row) => `${row},`),
      'an empty first row and column, in tabs': [',,,,,,,,', ...sheet.map((row) => `,${row}`)].map(
        (row) => row.replaceAll(',', '\t'),
      ),
    }),
  )('loses %s, with a warning', async (_name, lines) => {
    expect(await mapOf(lines.join('\n'))).toEqual(ROOM);
    expect(await warningsOf(lines.join('\n'))).toContain('read as 8 × 5');
  });

  test('keeps its size if it is an open field, a small room or of a stated size', async () => {
    expect(await mapOf('#,,,,\n,P,,,\n,,,R,\n,,,,')).toEqual(['#....', '.P...', '...R.', '.....']);
    expect(await mapOf('#,#,\n#,#,')).toEqual(['##.', '##.']);
    expect(await mapOf(['8,6', ...sheet, ',,,,,,,'].join('\n'))).toEqual([...ROOM, '........']);
    expect(await warningsOf(sheet.join('\n'))).toBe('');
  });
});

test.each([
  [{ '#': 'X', '.': 'o' }, '', /^f:1:1: "X" \(×19\), "o" \(×19\) .*--legend X=wall,o=floor$/],
  [{ '#': '*', R: 'G' }, ' ', /^f:1:1: "\*" \(×19\), "G" \(×1\) .*--legend '\*=wall,G=robot'$/],
  [
    { '#': 'rock', '.': 'sand' },
    ',',
    /^f:1:1: "rock" \(×19\), "sand" .*--legend rock=wall,sand=floor$/,
  ],
])('the unknown symbols %o get one message, with a legend', async (symbols, separator, message) => {
  expect(await refusal(drawn(separator, symbols).join('\n'))).toMatch(message);
});

test.each([
  ['{ "ogmoVersion": "3.4.0", "layers": [] }', /Ogmo.*export/],
  ['<level width="64" height="64"><walls/></level>', /Ogmo/],
  ['{ "jsonVersion": "1.5.3", "levels": [] }', /LDtk.*export/],
  ['{ "identifier": "Hall", "layerInstances": [] }', /LDtk/],
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', /picture.*export/],
  [
    Buffer.from(
      '89504e470d0a1a0a0000000d494844520000000100000001080000000000000000000000004944415400000000',
      'hex',
    ),
    /picture/,
  ],
  [Buffer.from('GIF89a\x01\0\x01\0\0\0\0;', 'latin1'), /picture/],
  [Buffer.from('ffd8ffe000104a46494600010100', 'hex'), /picture/],
  [
    '(A test)\nRULES\n[ > Player | Box ] -> [ > Player | > Box ]\nWINCONDITIONS\nLEVELS\n#P.',
    /PuzzleScript/,
  ],
  [Buffer.from('{\\rtf1 #P.R}'), /rich text/],
])('another format is named in one line (%#)', async (source, message) => {
  const said = await refusal(source);
  expect(said).toMatch(message);
  expect(said).not.toContain('\n');
});

test('a Moving AI map has its own symbols, and states its size', async () => {
  const map = (height) => `type octile\nheight ${height}\nwidth 4\nmap\nTTO@\nG.SW\n`;
  expect(await mapOf(map(2))).toEqual(['####', '...#']);
  expect(await mapOf(map(2), { legend: { S: 'player' } })).toEqual(['####', '..P#']);
  expect((await read(map(3), { unplayable: 'warn' })).warnings[0].message).toContain('4 × 3');
});

test.each(['BMX park', 'GIFT shop'])('the title %s is no picture', async (title) => {
  expect(await mapOf(Buffer.from([title, ...ROOM].join('\n')))).toEqual(ROOM);
});
