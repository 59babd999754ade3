// Text and CSV grids, as people and their programs save them.
import { describe, expect, test } from 'vitest';
import { drawn, mapOf, refusal, ROOM, warningsOf } from './support.ts';

const DIGITS = { '#': '1', '.': '0' };
const EMPTY = { '.': '' };
const text = ROOM.join('\n');
const each = (rows, change) => rows.map(change).join('\n');

describe('gives the clean room', () => {
  test.each(
    Object.entries({
      'every symbol': drawn('', { '#': '█', '.': '_', P: '@', R: 'r' }).join('\n'),
      'w and dashes': drawn('', { '#': 'w', '.': '-', P: 'p' }).join('\n'),
      'digits with no gaps': drawn('', DIGITS).join('\n'),
      'spaces for floor, trimmed': each(drawn('', { '.': ' ' }), (row) => row.trimEnd()),
      'no-break spaces for floor': drawn('', { '.': '\u00a0' }).join('\n'),
      'blank lines round it': `\n \n${text}\n\n  \n`,
      'spaces and tabs at line ends': each(ROOM, (row, y) => row + ' \t '.repeat(y)),
      'an indent of spaces': each(ROOM, (row) => `    ${row}`),
      'an indent of tabs': each(ROOM, (row) => `\t${row}`),
      commas: drawn(',', DIGITS).join('\n'),
      'commas and spaces': drawn(', ', DIGITS).join('\n'),
      'semicolons and empty cells': drawn(';', EMPTY).join('\n'),
      'tabs and empty cells': drawn('\t', EMPTY).join('\n'),
      'short CSV rows': each(drawn(',', EMPTY), (row) => row.replace(/,+$/, '')),
      'quoted cells': each(drawn('","', EMPTY), (row) => `"${row}"`),
      'decimals and text marks': drawn(';', { '#': '1,00', '.': '0,00', P: "'@" }).join('\n'),
      'a separator after every row': each(drawn(','), (row) => `${row},`),
      'a sheet that starts at C3': `,,,\n,,,\n${each(drawn(',', DIGITS), (row) => `,,${row},,`)}\n,,,\n`,
      'rows in one column': each(ROOM, (row) => `,"${row}",,`),
      'quoted rows': each(ROOM, (row) => `"${row}"`),
      'spaces between cells': each(drawn(' '), (row) => `  ${row} `),
      'uneven spaces between cells': each(drawn(' ', DIGITS), (row, y) =>
        row.replace(' ', ' '.repeat(y + 1)),
      ),
      'spaces between cells, some left blank': drawn(' ').join('\n').replace('P . .', 'P    '),
      "Excel's separator line": `sep=;\n${drawn(';', EMPTY).join('\n')}`,
      'a title in a sheet': `"Room, the first",,,,,,,\n${drawn(',', EMPTY).join('\n')}`,
      'a Markdown fence': `\`\`\`text\n${text}\n\`\`\`\n`,
      'full-width symbols': drawn('', { '#': '＃', '.': '０', P: 'Ｐ' }).join('\n'),
      'scientific notation': drawn(',', { '#': '1.00E+00', '.': '0E+00' }).join('\n'),
      'a title and a size': `Level 1\n\n8x5\n${text}`,
      'a size in a sheet': `5,8,,,,,,\n${drawn(',', DIGITS).join('\n')}`,
    }),
  )('%s', async (_name, source) => {
    expect(await mapOf(source)).toEqual(ROOM);
  });

  test.each([
    'Warp',
    'Power up',
    'Room 101',
    'Café noir...',
    '迷路',
    '// first try',
    '# Exported: 2024-05-01\n# Source: Ann',
    '[Level 2]',
    '8 5',
    '8 × 5',
  ])('under the heading %s', async (heading) =>
    expect(await mapOf(`${heading}\n${text}`)).toEqual(ROOM),
  );

  const utf16 = (source) => Buffer.from(source, 'utf16le');
  test.each(
    Object.entries({
      'UTF-8 with a mark': Buffer.from(`\ufeff${ROOM.join('\r\n')}`),
      'UTF-16 LE': utf16(`\ufeff${drawn('\t', EMPTY).join('\r\n')}\r\n`),
      'UTF-16 BE': utf16(`\ufeff${text}`).swap16(),
      'UTF-16 with no mark': utf16(drawn('', { '#': '█' }).join('\n')),
      'UTF-16 BE with no mark': utf16(text).swap16(),
      'Windows-1252': Buffer.from(`Caf\xe9\r\n${ROOM.join('\r\n')}\r\n\x1a`, 'latin1'),
      'carriage returns': Buffer.from(ROOM.join('\r')),
      'doubled carriage returns': Buffer.from(drawn(',').join('\r\r\n')),
    }),
  )('in %s', async (_name, bytes) => expect(await mapOf(bytes)).toEqual(ROOM));
});

test('a size line of ones and zeros is told from a row', async () => {
  const rows = Array(10).fill('1 0 0 0 0 0 0 0 0 1');
  expect(await mapOf(`10 10\n${rows.join('\n')}`)).toEqual(Array(10).fill('#........#'));
  expect(await mapOf('1 1\n1 0')).toEqual(['##', '#.']);
  expect(await mapOf('11 11\n1P  1')).toEqual(['##.##', '#P..#']);
});

test('where an empty cell is the floor, empty rows and columns are floor too', async () => {
  expect(await mapOf(',,\n,#,\n,,\n')).toEqual(['...', '.#.', '...']);
  expect(await mapOf('\t\t\n#\t\t#\n')).toEqual(['...', '#.#']);
  expect(await mapOf('  ##\n  #P')).toEqual(['..##', '..#P']);
});

test('a board that was trimmed, or is not its stated size, gets a warning', async () => {
  expect(await warningsOf('#P R#  \n## ##')).toContain('5 × 2');
  expect(await warningsOf('     \n#P R#\n## ##')).toContain('5 × 2');
  expect(await warningsOf(`9 5\n${text}`)).toContain('9 × 5, but the board was read as 8 × 5');
  expect(await warningsOf('#P R#\n## ##\n')).toBe('');
  expect(await warningsOf(`\n${text}  \n\n`)).toBe('');
});

test('a legend names symbols in either case, and may change built-in ones', async () => {
  const own = drawn('', { '#': 'X', '.': '1', R: 'e' }).join('\n');
  expect(await mapOf(own, { legend: { X: 'wall', 1: 'floor', E: 'robot' } })).toEqual(ROOM);
  const words = drawn(',', { '#': 'Brick', R: '12' }).join('\n');
  expect(await mapOf(words, { legend: { brick: 'wall', 12: 'robot' } })).toEqual(ROOM);
});

test.each([
  ['an unknown letter', text.replace('R', 'E'), /^f:4:6: "E".*--legend/],
  ['one in a CSV', drawn(', ').join('\n').replace('R', 'E'), /^f:4:16: "E"/],
  [
    'every unknown letter',
    text.replace('R', 'E').replace('P', 'S'),
    /^f:2:2: "S" \(×1\), "E" \(×1\).*S=player,E=robot$/,
  ],
  ['a first row with a slip, which is no title', 'WWoW.WWW\nWP....RW', /^f:1:3: "o"/],
  ['a short first row with a slip', 'w..Ew\nWP....RW', /^f:1:4: "E"/],
  ['a word in the first row of a CSV', 'NaN,1,0,1\n1,P,R,1', /^f:1:1: "NaN"/],
  ['a word in a first spaced row', '1 1 door 1\n1 P R 1', /^f:1:5: "d/],
  ['two slips in a first row of digits', '11XY0011\n1P0000R1', /^f:1:3: "X"/],
  ['a first row of another wall', 'XXX..XXX\nWP...R', /^f:1:1: "X"/],
  ['two symbols in a cell', drawn(',', DIGITS).join('\n').replace('R', '10'), /^f:4:11: "10"/],
  ['two in a spaced cell', drawn(' ', DIGITS).join('\n').replace('R', '00'), /^f:4:11: "00"/],
  ['a blank line inside', text.replace('\n', '\n\n'), /^f:2:1: a blank line/],
  ['an invisible character', text.replace('R', '\u200b'), /^f:4:6: .*U\+200B/],
  ['an open quote', '#,"#,.\n#,P,R', /^f:1:3: a quote/],
  ['two players', `Title\n${drawn(';').join('\n').replace('R', 'P')}`, /^f:5:11: two players/],
  ['prose', 'Dear diary,\nnothing today', /no grid/],
  ['nothing', ' \n', /empty/],
  ['a workbook', Buffer.from('PK\x03\x04....'), /save the sheet as CSV/],
])('refuses %s', async (_name, source, message) => {
  expect(await refusal(source)).toMatch(message);
});
