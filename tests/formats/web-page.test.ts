// A pack in a web page of its own.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/text.ts';
import { PACK_SLOT, writeWebPage } from '../../src/formats/web-page.ts';

const TEMPLATE = `<!doctype html><head>${PACK_SLOT}</head><script>start()</script>`;
const PARTS = [
  '</script>',
  '</title>',
  '<!--',
  '<script>',
  '\\',
  '\\u003c',
  '$&',
  '&lt;',
  '"',
  '\n',
  'é',
];
const words = fc.array(fc.constantFrom(...PARTS)).map((parts) => parts.join(''));

test('whatever its words, a pack adds two elements to the page, and is read back without solutions', async () => {
  const property = fc.asyncProperty(words, words, async (name, hint) => {
    const level = { map: ['P.'], name, hint, par: 2 };
    const levels = [{ ...level, solution: 'right*2', $schema: '/home/schema.json' }];
    const page = writeWebPage(TEMPLATE, { name, author: hint, levels });
    expect(page.split('<').length - TEMPLATE.split('<').length).toBe(3);
    const saved = Buffer.from(`\ufeff${page.replaceAll('\n', '\r\n')}`);
    const read = JSON.parse(await decodeText(saved));
    expect(read).toEqual({ format: 1, name, author: hint, levels: [level] });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
