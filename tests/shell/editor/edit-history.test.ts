import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openText, singleLevel } from '../../../src/shell/editor/draft-state.ts';
import {
  edited,
  historyFrom,
  MOST_REMEMBERED,
  redone,
  undone,
} from '../../../src/shell/editor/edit-history.ts';

const start = (text) => historyFrom(singleLevel(text));
const typed = (history, text, joins = false) => edited(history, singleLevel(text), joins);
const textOf = (history) => openText(history.present);

test('every edit can be undone, and made again', () => {
  const holds = (texts) => {
    let history = texts.slice(1).reduce((sofar, text) => typed(sofar, text), start(texts[0]));
    for (const text of texts.slice(0, -1).reverse())
      expect(textOf((history = undone(history)))).toBe(text);
    expect(undone(history)).toBe(history);
    for (const text of texts.slice(1)) expect(textOf((history = redone(history)))).toBe(text);
    expect(redone(history)).toBe(history);
  };
  fc.assert(fc.property(fc.uniqueArray(fc.string(), { minLength: 1 }), holds), { seed: 8 });
});

test('joined edits are undone together, and a new edit drops what was undone', () => {
  const burst = typed(typed(start('a'), 'ab'), 'abc', true);
  expect(textOf(undone(burst))).toBe('a');
  expect(typed(undone(burst), 'z')).toEqual({
    past: [singleLevel('a')],
    present: singleLevel('z'),
    future: [],
  });
});

test('the oldest texts go when the past is full', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((letter) => letter.repeat(MOST_REMEMBERED / 2));
  const { past } = [b, c, 'd'].reduce((sofar, text) => typed(sofar, text), start(a));
  expect(past.map((state) => openText(state)[0])).toEqual(['b', 'c']);
});

test('opening another level is no step, and undo opens the level that was edited', () => {
  const pack = { levels: ['a', 'b'], index: 0, pack: {} };
  const changed = edited(historyFrom(pack), { ...pack, levels: ['A', 'b'] });
  const moved = edited(changed, { ...changed.present, index: 1 });
  expect(moved.past).toEqual([pack]);
  expect(undone(moved).present).toEqual(pack);
});
