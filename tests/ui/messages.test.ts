// The order in which messages take the strip, and how long they are kept.
import { expect, test } from 'vitest';
import { Messages } from '../../src/ui/messages.ts';

test('one message shows at a time, and all can be read again until the level changes', () => {
  const messages = new Messages();
  const dismissed = [];
  const post = (id, more = {}) =>
    messages.post({ id, text: id, onDismiss: () => dismissed.push(id), ...more });
  const after = (step, times) =>
    Array.from({ length: times }, () => (step(), messages.shown.value?.text));
  messages.follow('1', false);
  post('intro', { waits: true, turns: 2 });
  post('crate', { waits: true });
  post('hint');
  post('hint', { text: 'newer hint' });
  expect(after(() => messages.follow('1', true), 2)).toEqual(['newer hint', 'newer hint']);

  messages.remove('hint');
  expect(after(() => messages.follow('1', true), 3)).toEqual(['intro', 'crate', 'crate']);
  expect(after(() => messages.next(), 4)).toEqual([undefined, 'intro', 'crate', undefined]);
  expect(dismissed).toEqual(['intro', 'crate', 'intro', 'crate']);

  messages.follow('2', false);
  expect(after(() => messages.next(), 1)).toEqual([undefined]);
});
