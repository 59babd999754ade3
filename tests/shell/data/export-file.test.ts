// The export file: it gives back what went in, however it is saved again, and shows any damage.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeText } from '../../../src/formats/text.ts';
import { InputError } from '../../../src/kernel/problems.ts';
import { readExport, writeExport } from '../../../src/shell/data/export-file.ts';

const ENTRIES = [
  ['drafts/a', { format: 1, value: { name: 'Käse “3” 🤖', text: '{\r\n\t"map": \\ \0 \ud800' } }],
  [
    'later/b',
    { format: 7, columns: [Float64Array.of(0.1, -0, NaN), Int16Array.of(1, -2, 3).subarray(1)] },
  ],
  ['runs/c', 'not even an object'],
];
const FILE = writeExport(ENTRIES);
const read = (text) => readExport(text, 'data.json');

it('gives back any records', () => {
  const column = fc.oneof(fc.uint8Array(), fc.int32Array(), fc.uint32Array(), fc.float64Array());
  const json = fc
    .jsonValue()
    .map((value) => JSON.parse(JSON.stringify(value).replaceAll('__proto__', 'p')));
  const records = fc.array(
    fc.record({ json, columns: fc.array(column) }, { noNullPrototype: true }),
  );
  const roundTrip = fc.property(records, (list) => {
    const entries = list.map((record, index) => [`shelf/${index}`, record]);
    expect(read(writeExport(entries))).toEqual(entries);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 60 });
});

it('holds a column of millions', () => {
  const column = Int32Array.from({ length: 2_000_000 }, (_, index) => index);
  const [[, back]] = read(writeExport([['runs/a', column]]));
  expect(Buffer.from(back.buffer).equals(Buffer.from(column.buffer))).toBe(true);
});

const reordered = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

it.each(
  Object.entries({
    'as it is': FILE,
    'with a byte order mark and CRLF': Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`),
    'in UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le'),
    'indented, with its keys sorted': JSON.stringify(JSON.parse(FILE), reordered, 4),
    'on one line': JSON.stringify(JSON.parse(FILE)),
  }),
)('reads a copy %s', async (_how, copy) => {
  expect(read(await decodeText(copy))).toEqual(ENTRIES);
});

it('refuses the file cut at any place', () => {
  for (let length = 0; length < FILE.trimEnd().length; length++) {
    expect(() => read(FILE.slice(0, length)), `cut at ${length}`).toThrow(/nothing has changed/);
  }
});

it('refuses the file with any one letter or digit changed', () => {
  for (const { 0: letter, index } of FILE.matchAll(/[a-z\d]/gi)) {
    const altered = FILE.slice(0, index) + (letter === '4' ? '5' : '4') + FILE.slice(index + 1);
    expect(() => read(altered), `changed at ${index}`).toThrow(InputError);
  }
});

it('names a newer format, whatever else it holds', () => {
  expect(() => read('{ "about": "Voltmaze export", "format": 2, "parts": [] }')).toThrow(
    'data.json: this export is in format 2, newer than the format 1',
  );
});

it('reads a long export whose keys were put in another order', () => {
  const entries = [['drafts/long', 'x'.repeat(5000)]];
  const reversed = Object.entries(JSON.parse(writeExport(entries))).reverse();
  expect(read(JSON.stringify(Object.fromEntries(reversed)))).toEqual(entries);
});
