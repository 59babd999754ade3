import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/formats/json.ts';
import { writeLevel } from '../../../src/formats/write-level.ts';
import { patchJson } from '../../../src/shell/editor/patch-json.ts';

const TEXT = `// Mine
{
  "Name": "Old", // the title
  "map": [
    "p..", // top
    /* bottom */ "..C"
  ],
  "pieces": { "C": "crate" /* heavy */ }, // pushed
  "par": "3" // so far
}
`;
const LEVEL = { name: 'Old', map: ['P..', '..C'], pieces: { C: 'crate' }, par: 3 };

test('only what differs is written again, and comments stay where they were', () => {
  const after = { name: 'New', author: 'Me', map: ['P..', '..#', '###'], par: 3, hint: '// no' };
  expect(patchJson(TEXT, LEVEL, LEVEL)).toBe(TEXT);
  expect(patchJson(TEXT, LEVEL, after)).toBe(`// Mine
{
  "Name": "New", // the title
  "author": "Me",
  "map": [
    "p..", // top
    /* bottom */ "..#",
    "###"
  ],
  /* heavy */
  // pushed
  "par": "3", // so far
  "hint": "// no"
}
`);
});

test('a level that the editor wrote keeps its layout', () => {
  const bare = { name: 'A', room: [1, 2], rules: { lives: 1 } };
  const full = { ...LEVEL, pieces: { C: 'crate', D: { hp: 2 } }, rules: { lives: 2, ammo: 0 } };
  expect(patchJson(writeLevel(bare), bare, full)).toBe(writeLevel(full));
  expect(patchJson(writeLevel(full), full, bare)).toBe(writeLevel(bare));
});

test('any change of any commented text says the new value, and keeps every comment in order', () => {
  const key = fc.constantFrom('a', 'b', 'c', 'map', 'pieces');
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, '//', '/*,'),
      tie('list'),
      tie('object'),
    ),
    list: fc.array(tie('value'), { maxLength: 3 }),
    object: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  }));
  const gaps = fc.infiniteStream(fc.constantFrom('', '', ' ', '\n ', '// ~,]\n', '/* ~,\n// */'));
  const holds = (before, after, gap, hasLastCommas) => {
    let count = 0;
    const json = JSON.stringify(before).replace(/(?<=[^[{])[\]}]/g, hasLastCommas ? ',$&' : '$&');
    const spread = json.replace(/"[^"]*"|./g, (token) => token + gap.next().value);
    const text = spread.replaceAll('~', () => `~${count++}`);
    const patched = patchJson(text, before, after);
    expect(parseJson(patched, 'patched')).toEqual(after);
    expect(patched.match(/~\d+/g)).toEqual(text.match(/~\d+/g));
    expect(patchJson(text, before, before)).toBe(text);
  };
  fc.assert(fc.property(object, object, gaps, fc.boolean(), holds), { seed: 5, numRuns: 200 });
});
