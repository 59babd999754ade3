// The check of the built site against the oldest browsers. `npm run test:compat` runs it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.ts';
import { tooNew } from '../../scripts/too-new.ts';

test('finds globals, static functions, methods and styles that are too new, and no others', () => {
  const script = `URL.canParse(a); new Intl.Segmenter(); new Float16Array(1); a.isSubsetOf(b);
    a.toSorted(); structuredClone(a); navigator.clipboard; ({ union() {} }).union()`;
  const found = tooNew([script], ['a:has(b){field-sizing:content;color:light-dark(red,blue)}']);
  expect([...found.keys()].sort()).toEqual([
    '.canParse()',
    '.isSubsetOf()',
    'Float16Array',
    'Intl.Segmenter',
    'URL.canParse',
    'css:field-sizing',
    'css:light-dark',
  ]);
  expect(found.get('Intl.Segmenter')).toEqual(['firefox 121']);
});

test.each(['README.md', 'index.html'])('%s names the browsers that are checked', (file) => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  const names = new RegExp(`Chrome or Edge ${chrome}, Firefox ${firefox}(,| or) Safari ${safari}`);
  expect(readFileSync(file, 'utf8').replaceAll(/\s+/g, ' ')).toMatch(names);
});
