// Each limit is refused by name, under the 512 MiB heap that the command is given here.
// @module-tag soak
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tileLayer, tmj, tmx, zstd } from '../formats/support.ts';
import { workspace } from './support.ts';

const bomb = zstd(...Array(16_000).fill(2 ** 17)).toString('base64');
const packed = (size) => tileLayer(bomb, { encoding: 'base64', compression: 'zstd', ...size });
const full = { width: 4096, height: 4096 };
const chunks = [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
const crowd = Array(1600).fill('#'.repeat(1600));
const orchard = `${'2,'.repeat(4000)}\n`.repeat(4000);
const BACKUP = '1,3\n3\n[(0, 0)]\n0\n1,0,2';

test.each([
  ['a wide grid', () => '.'.repeat(4097), '4096'],
  ['a high grid', () => '.\r\n'.repeat(2_000_000), '4096'],
  ['a wide list', () => `m = [[${'1,'.repeat(4097)}], [1, 0]]`, '4096'],
  ['a high list', () => `[${'[1,0],'.repeat(4097)}]`, '4096'],
  ['a wide level', () => JSON.stringify({ map: ['.'.repeat(4097)] }), '4096'],
  ['a wide map', () => tmx('', { width: 1e9 }), '4096'],
  ['far-flung chunks', () => tmj([tileLayer(undefined, { chunks })], { infinite: true }), '4096'],
  ['a crowded grid', () => crowd.join('\n'), '2,500,000'],
  ['a crowded level', () => JSON.stringify({ map: crowd }), '2,500,000'],
  ['deep JSON', () => `{"map":${'['.repeat(1e6)}`, 'limit of 32'],
  ['deep XML', () => tmx('<group>'.repeat(1e6)), 'limit of 32'],
  ['a flood of objects', () => `[${'{},'.repeat(2e6)}0]`, '2,000,000'],
  ['a flood of escapes', () => tmx('&lt;'.repeat(3e6)), '2,000,000'],
  ['an endless snake', () => `1,3\n3\n[${'(0,0),'.repeat(1e7)}]\n0\n1,0,2`, '1,000,000'],
  ['an orchard', () => `4000,4000\n3\n[(0,0)]\n0\n1${orchard.slice(1)}`, '1,000,000 apples'],
  ['a backup of endless rows', () => BACKUP + '\n0'.repeat(3e7), 'far more rows'],
  ['a backup with an endless row', () => BACKUP + ',0'.repeat(3e7), 'far more columns'],
  ['a bomb', () => tmj([packed({})]), '128 MiB'],
  ['too many full layers', () => tmj(Array(3).fill(packed(full)), full), '128 MiB'],
])('import refuses %s', (_name, make, limit) => {
  const result = workspace({ big: make() }).voltmaze('import big');
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(limit) });
});

test.each([
  ['JSON', ' ', '{ "room": [0, 0],~}'],
  ['a grid', '\n', 'P.R~'],
  ['a grid with old Mac line ends', '\r', 'P.R~'],
  ['a backup', '\n', `${BACKUP}~`],
])('%s padded to just under 64 MiB is read', (_name, blank, text) => {
  const big = text.replace('~', blank.repeat(2 ** 26 - text.length));
  expect(workspace({ big }).voltmaze('check big')).toMatchObject({ status: 0, stderr: '' });
});

test('a file over 64 MiB is refused', () => {
  const { voltmaze, at } = workspace({ big: '' });
  truncateSync(at('big'), 2 ** 26 + 1);
  expect(voltmaze('check big')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('64 MiB'),
  });
});

test('a recording of too many ticks is refused', () => {
  const plan = {
    format: 1,
    game: 'maze',
    rulesVersion: 1,
    mode: 'custom',
    seed: 1,
    start: 1,
    assists: [],
  };
  const big = JSON.stringify({
    ...plan,
    levels: [{ map: ['P.R'] }],
    inputs: ['wait*10000001'],
    hash: '',
  });
  const result = workspace({ big }).voltmaze('replay big');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('10,000,000') });
});

test('a million faults give a hundred messages', () => {
  const result = workspace({ big: `{"map":[${'0,'.repeat(999_999)}0]}` }).voltmaze('check big');
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(100);
});
