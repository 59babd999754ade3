import { expect, test } from 'vitest';
import { parseJson } from '../../../src/formats/json.ts';
import { writePack } from '../../../src/formats/pack.ts';
import { writeLevel } from '../../../src/formats/write-level.ts';
import {
  singleLevel,
  withLevelDeleted,
  withLevelMoved,
  withLevelsAdded,
  withPackPasted,
} from '../../../src/shell/editor/draft-state.ts';
import {
  joinPack,
  nameInText,
  splitPack,
  withTopKey,
} from '../../../src/shell/editor/draft-text.ts';

const LEVELS = [
  { name: 'One', map: ['P.R'] },
  { name: 'Two', map: ['P.C'], pieces: { C: 'crate' } },
];
const PACK = { name: 'A "pack"', author: 'Me', levels: LEVELS };
const ABC = { levels: ['a', 'b', 'c'], index: 1, pack: { name: 'Mine' } };

test('a pack splits into the files of its levels, and joins into the same text', () => {
  const state = {
    levels: LEVELS.map(writeLevel),
    index: 0,
    pack: { name: PACK.name, author: 'Me' },
  };
  expect(splitPack(writePack(PACK))).toEqual(state);
  expect(splitPack(JSON.stringify(PACK))).toEqual(state);
  expect(joinPack(state)).toBe(writePack(PACK));
});

test("comments, mistakes and the pack's game go with each level", () => {
  const text = `{ "Game": "snake", "LEVELS": [
    // First, a comma
    {
      "nmae": "x" // mine
    },
    /* Second */ { "game": "snake" },
  ] }`;
  const state = splitPack(text);
  expect(state.levels).toEqual([
    '// First, a comma\n{\n  "game": "snake",\n  "nmae": "x" // mine\n}\n',
    '/* Second */\n{\n  "game": "snake"\n}\n',
  ]);
  expect(splitPack(joinPack(state))).toEqual(state);
});

test('comments after a level, and among the keys of the pack, stay in their places', () => {
  const text = `// Head
{
  "name": "Old", // title
  "levels": [
    { "par": 1 }, // one
    // before two
    { "par": 2 } /* two */,
    { "par": 3 } // three
    // end
  ] // foot
}`;
  const state = splitPack(text);
  expect(state.levels).toEqual([
    '{\n  "par": 1\n} // one\n',
    '// before two\n{\n  "par": 2\n} /* two */\n',
    '{\n  "par": 3\n} // three\n// end\n',
  ]);
  const levels = [...state.levels.toReversed(), '{\n  "par": 4\n}\n\n/* below */\n'];
  const saved = joinPack({ ...state, levels, pack: { ...state.pack, name: 'New' } });
  expect(saved).toMatch(/^\/\/ Head\n{\n {2}"name": "New", \/\/ title\n[^]*\] \/\/ foot\n}$/);
  expect(splitPack(saved).levels).toEqual(levels);
});

test('a last comment, or a level that is no JSON, does not break the file', () => {
  const text = joinPack({ levels: ['{ "par": 1 } // a {note}', '', '{}'], index: 0, pack: {} });
  expect(parseJson(text, 'pack').levels).toEqual([{ par: 1 }, '', {}]);
});

test.each([
  '{ "map": ["P.R"] }',
  '{ "levels": [] }',
  '{ "levels": 3 }',
  '{ "levels": [{}, {} }',
  '{ "format": 2, "levels": [{}] }',
  '{ "auhtor": "Me", "levels": [{}] }',
  `{ "levels": [${'{},'.repeat(1001)}] }`,
])('text %# stays whole, for the reader to explain', (text) => {
  expect(splitPack(text)).toBeUndefined();
});

test('renaming changes nothing else in the text', () => {
  const text = '// Mine\n{ "pieces": { "C": { "name": "Box" } }, "Name": "Old" }';
  expect(withTopKey(text, 'name', '$& "new"')).toBe(text.replace('"Old"', () => '"$& \\"new\\""'));
  expect(withTopKey('{\n  "map": []\n}', 'name', 'New')).toBe(
    '{\n  "name": "New",\n  "map": []\n}',
  );
  expect(withTopKey('P.R', 'name', 'New')).toBe('P.R');
});

test('a broken level still has its name', () => {
  expect(nameInText('{ "Name": "Half done", "map": [')).toBe('Half done');
  for (const text of ['{ "name"', '{ , : }', 'P.R', '']) expect(nameInText(text)).toBeUndefined();
});

test('adding, moving and deleting keep the right level open', () => {
  expect(withLevelsAdded(singleLevel('a'), ['b'])).toEqual({
    levels: ['a', 'b'],
    index: 1,
    pack: {},
  });
  expect(withLevelsAdded(ABC, ['x', 'y'])).toMatchObject({
    levels: ['a', 'b', 'x', 'y', 'c'],
    index: 2,
  });
  expect(withLevelMoved(ABC, 2)).toMatchObject({ levels: ['a', 'c', 'b'], index: 2 });
  expect(withLevelMoved(ABC, -1)).toBe(ABC);
  expect(withLevelDeleted({ ...ABC, index: 2 })).toMatchObject({ levels: ['a', 'b'], index: 1 });
  expect(withLevelDeleted(singleLevel('a')).levels).toEqual(['a']);
  expect(withPackPasted(singleLevel('x'), ABC)).toEqual({ ...ABC, index: 0 });
  expect(withPackPasted(ABC, { levels: ['x', 'y'], index: 0, pack: {} })).toEqual({
    ...ABC,
    levels: ['a', 'x', 'y', 'c'],
  });
});
