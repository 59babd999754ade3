import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  edited,
  historyFrom,
  MOST_REMEMBERED,
  redone,
  undone,
} from '../../../src/shell/editor/edit-history.ts';

test('every edit can be undone, and made again', () => {
  const holds = (texts) => {
    let history = texts
      .slice(1)
      .reduce((sofar, text) => edited(sofar, text), historyFrom(texts[0]));
    for (const text of texts.slice(0, -1).reverse())
      expect((history = undone(history)).text).toBe(text);
    expect(undone(history)).toBe(history);
    for (const text of texts.slice(1)) expect((history = redone(history)).text).toBe(text);
    expect(redone(history)).toBe(history);
  };
  fc.assert(fc.property(fc.uniqueArray(fc.string(), { minLength: 1 }), holds), { seed: 8 });
});

test('joined edits are undone together, and a new edit drops what was undone', () => {
  const typed = edited(edited(historyFrom('a'), 'ab'), 'abc', true);
  expect(undone(typed).text).toBe('a');
  expect(edited(undone(typed), 'z')).toEqual({ past: ['a'], text: 'z', future: [] });
});

test('the oldest texts go when the past is full', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((letter) => letter.repeat(MOST_REMEMBERED / 2));
  const { past } = [b, c, 'd'].reduce((sofar, text) => edited(sofar, text), historyFrom(a));
  expect(past.map((text) => text[0])).toEqual(['b', 'c']);
});
