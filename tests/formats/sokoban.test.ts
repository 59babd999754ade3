// Reading Sokoban boards and collections.
import { describe, expect, test } from 'vitest';
import { readCampaign } from '../../src/formats/read-campaign.ts';
import { catalogue } from '../../src/games/rules.ts';
import { mapOf, read, refusal } from './support.ts';

const SHED = '  ####\n###  #\n#+$* #\n######';
const MAP = ['..BBBB', 'BBB..B', 'B+C*.B', 'BBBBBB'];
const LANE = '#####\n#@$.#\n#####';

const collection = (source, options = {}) =>
  readCampaign(source, { name: 'f', catalogue, ...options });
const slc = (levels) =>
  `<?xml version="1.0"?>\n<SokobanLevels><Title>Set</Title><LevelCollection Copyright="Ann">${levels}</LevelCollection></SokobanLevels>`;
const slcLevel = (board, attributes = '') =>
  `<Level ${attributes}>${board.replaceAll(/.+/g, '<L>$&</L>')}</Level>`;

test('a board becomes a puzzle, with only the letters that it uses', async () => {
  expect(await read(LANE)).toMatchObject({ warnings: [], playable: true });
  expect((await read(`; Lane\n; Author: Ann\n${LANE}`)).file).toEqual({
    format: 1,
    game: 'maze',
    name: 'Lane',
    author: 'Ann',
    puzzle: true,
    map: ['BBBBB', 'BPCTB', 'BBBBB'],
    pieces: { B: 'block', C: 'crate', T: 'target' },
    rules: { goal: 'cover', ammo: 0 },
  });
  expect((await read(SHED)).file.pieces).toMatchObject({ '*': ['T', 'C'], '+': ['T', 'P'] });
});

test.each(
  Object.entries({
    'dashes for floor': '--####\n###__#\n#+$*-#\n######--',
    'an indent and old line ends': SHED.replaceAll(/^/gm, '\t').replaceAll('\n', ' \r'),
    'no-break spaces': SHED.replaceAll(' ', '\u00a0'),
    'run lengths': '2-4#|3#2-#|\n#+$*-#\n2(3#)',
    letters: '--####\n###--#\n#PbB-#\n######',
    XML: slc(slcLevel(SHED)),
  }),
)('a board may be written with %s', async (_name, source) => {
  expect(await mapOf(source)).toEqual(MAP);
});

test('a gap in the walls is closed, so that the player cannot get outside', async () => {
  const { file, warnings } = await read('## ##\n#@$.\n#####');
  expect(file.map).toEqual(['..B...', 'BB.BB.', 'BPCT.B', 'BBBBB.']);
  expect(warnings).toMatchObject([{ line: 1, column: 3 }]);
});

test.each(
  Object.entries({
    'comments above': `; Set\n; Copyright: Ann\n;\n; One\n\n${LANE}\n\n; Two\n; Author: Bo\n\n${LANE}`,
    'keys above': `Title: Set\nAuthor: Ann\n\nTitle: One\n${LANE}\nTitle: Two\nAuthor: Bo\n${LANE}`,
    'keys below': `Set\nAuthor: Ann\n\n${LANE}\nTitle: One\n\n${LANE}\nTitle: Two\nAuthor: Bo`,
    'words below': `Set\nAuthor: Ann\n\n${LANE}\nOne\n\n${LANE}\nTwo\nAuthor: Bo`,
    'notes and solutions': `:: #@$.# ::\nCollection: Set\nAuthor: Ann\n\nOne\n\n${LANE}\nEasy.\n\nSolution\nR\n\nTwo\n\n${LANE}\nAuthor: Bo\nComment:\n${SHED}\nComment-End:`,
    XML: slc(slcLevel(LANE, 'Id="One"') + slcLevel(LANE, 'Id="Two" Copyright="Bo"')),
  }),
)('a collection keeps titles and authors from %s', async (_name, source) => {
  const { pack, levels } = await collection(source);
  expect(pack).toEqual({ name: 'Set', author: 'Ann' });
  expect(levels.map(({ name, author }) => [name, author].join('/'))).toEqual(['One/Ann', 'Two/Bo']);
});

describe('a refusal', () => {
  test.each([
    ['#####\n#@$x#\n#####', /^f:6:4: "x" is not a Sokoban symbol/],
    ['######\n#@$..#\n######', /^f:5:1: .*2 goals, but boxes for only 1/],
    ['####\n#$.#\n####', /^f:5:1: .*no player/],
    ['######\n#@$.@#\n######', /^f:6:5: .*player/],
    ['5#|#@$.#|2(3#', /^f:5:14: .*bracket is unfinished/],
    ['99999(9999#)|#@$.#', /^f:5:12: .*limit of 4096/],
  ])('of the second board %j has its place', async (board, message) => {
    await expect(collection(`${LANE}\n\n${board}`)).rejects.toThrow(message);
  });

  test('of too many boards gives the limit', async () => {
    for (const source of [`${LANE}\n\n`.repeat(1001), slc(slcLevel(LANE).repeat(1001))])
      await expect(collection(source)).rejects.toThrow('1,001 levels are over the limit of 1,000');
  });
});

test('a grid stays a grid: with a legend for the box, or with dots for floor', async () => {
  expect(await mapOf(`${LANE}\n\n$ = battery`)).toEqual(['#####', '#P$.#', '#####']);
  expect(await mapOf(LANE, { legend: { $: 'robot' } })).toEqual(['#####', '#PR.#', '#####']);
  expect(await refusal('######\n#@$...\n######')).toContain('--legend');
});
