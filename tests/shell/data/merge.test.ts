// What an import adds to a device.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { settingsSchema } from '../../../src/platform/settings.ts';
import { readExport } from '../../../src/shell/data/export-file.ts';
import { merge } from '../../../src/shell/data/merge.ts';

const record = (value) => ({ format: 1, value });

/** The records of `device` once `file` is imported. A second import must change nothing. */
function imported(device, file) {
  const { changes } = merge(Object.entries(device), Object.entries(file));
  const after = { ...device, ...Object.fromEntries(changes) };
  expect(merge(Object.entries(after), Object.entries(file)).changes).toEqual([]);
  return after;
}

const keptAfter = (key, mine, theirs) =>
  imported({ [key]: record(mine) }, { [key]: record(theirs) })[key].value;

it('keeps both of two saves with one id, each with its own run', () => {
  const save = (id, cell) => ({
    [`saves/${id}`]: record('one label'),
    [`runs/${id}`]: record(Int32Array.of(cell)),
  });
  expect(imported(save('a', 1), save('a', 2))).toEqual({ ...save('a', 1), ...save('a~2', 2) });
  const three = imported(
    { ...save('a', 1), ...save('a~2', 2) },
    { ...save('a', 3), ...save('a~3', 4) },
  );
  expect(three).toEqual({
    ...save('a', 1),
    ...save('a~2', 2),
    ...save('a~3', 3),
    ...save('a~3~2', 4),
  });
});

it('counts each thing once, and only if it is new', () => {
  const file = ['saves/a', 'runs/a', 'scores/b', 'score-recordings/b', 'drafts/c', 'drafts/d'];
  const { added } = merge(
    [['drafts/c', 1]],
    file.map((key) => [key, 1]),
  );
  expect(Object.fromEntries(added)).toEqual({ saves: 1, scores: 1, drafts: 1 });
});

it.each(['kept/settings', 'kept/snake-best', 'drafts/a'])(
  'writes nothing over or into an unreadable %s',
  (key) => {
    const [newer, good] = [{ format: 2, value: { music: 0 } }, record({ music: 1 })];
    expect(imported({ [key]: newer }, { [key]: good })).toEqual({
      [key]: newer,
      [`${key}~2`]: good,
    });
    expect(imported({ [key]: good }, { [key]: newer })).toEqual({
      [key]: good,
      [`${key}~2`]: newer,
    });
  },
);

it('takes the settings that the device never chose', () => {
  const [mine, theirs] = [
    { music: 0.1, keys: { 'maze/fire': ['KeyF'] } },
    { music: 0.2, effects: 0.3, keys: { 'maze/fire': ['KeyG'], 'maze/wait': ['KeyH'] } },
  ].map((chosen) => settingsSchema.parse(chosen));
  const keys = { 'maze/fire': ['KeyF'], 'maze/wait': ['KeyH'] };
  expect(keptAfter('kept/settings', mine, theirs)).toEqual({ ...mine, effects: 0.3, keys });
});

it('takes the further of two progresses', () => {
  expect(keptAfter('kept/shooter/reached', 3, 7)).toBe(7);
  expect(keptAfter('kept/snake-best', { a: 9, b: 1 }, { a: 2, b: 5, c: 4 })).toEqual({
    a: 9,
    b: 5,
    c: 4,
  });
  expect(keptAfter('kept/maze-prompts', ['step'], ['fire', 'step'])).toEqual(['step', 'fire']);
  const mine = { levels: { classic: 2 }, cleared: '9', latest: { run: 'classic 1 1', level: 1 } };
  const theirs = {
    levels: { classic: 11 },
    cleared: '10',
    latest: { run: 'classic 2 1', level: 10 },
  };
  expect(keptAfter('kept/duel-progress', mine, theirs)).toEqual({ ...theirs, latest: mine.latest });
});

it('takes a photo only where the device has none', () => {
  expect(keptAfter('kept/duel-photo', '', 'data:theirs')).toBe('data:theirs');
  expect(keptAfter('kept/duel-photo', 'data:mine', 'data:theirs')).toBe('data:mine');
});

it('lists nothing twice that was only sent, named or opened since the export', () => {
  const file = readExport(readFileSync('tests/fixtures/database-2/export.json', 'utf8'), 'export');
  const [scoreKey, score] = file.find(([key]) => key.startsWith('scores/'));
  const draft = (savedAt) => record({ game: 'maze', text: '{}', savedAt });
  const exported = {
    ...Object.fromEntries(file),
    [scoreKey]: record({ ...score.value, name: '', sent: undefined }),
    [scoreKey.replace('scores', 'outbox')]: record({ name: 'Player Two' }),
    'drafts/a': draft(1),
  };
  const device = file.map(([key, { value }]) => [
    key.replace(/^(saves|runs)\//, '$&opened-'),
    record(key.startsWith('saves/') ? { ...value, savedAt: value.savedAt + 1 } : value),
  ]);
  expect(merge([...device, ['drafts/a', draft(2)]], Object.entries(exported))).toEqual({
    changes: [],
    added: new Map(),
  });
  expect(imported({ [scoreKey]: exported[scoreKey] }, { [scoreKey]: score })).toEqual({
    [scoreKey]: score,
  });
});
