import { expect, test } from 'vitest';
import { readLevel } from '../../../src/formats/read-level.ts';
import { catalogue } from '../../../src/games/rules.ts';
import { readBackup } from '../../../src/games/snake/rules/backup/read.ts';
import { writeBackup } from '../../../src/games/snake/rules/backup/write.ts';
import { snake } from '../../../src/games/snake/rules/game.ts';
import { playing } from '../play.ts';

const { start, make, after } = playing(snake);
const LINES = ['3,5', '3', '[(1, 2), (1, 1), (1, 0)]', '20', '0,0,0,0,3', '1,1,1,0,2', '0,0,0,0,0'];
const CLEAN = `${LINES.join('\n')}\n`;
const read = async (text) => (await readLevel(text, { name: 'backup.txt', catalogue })).file;
const withLine = (number, text) => LINES.with(number - 1, text).join('\n');

test('a backup loads as the game it holds, and is written back the same', async () => {
  const run = start(await read(CLEAN));
  expect(make(run, '')).toMatchObject({ score: 20, apples: [[4, 1]], snakes: [{ dir: 'right' }] });
  expect(writeBackup(run.world)).toBe(CLEAN);
});

test('a game in progress comes back from its backup', async () => {
  const run = start({ mode: 'auto' });
  const { snakes, apples, score } = make(run, 'wait*500');
  expect(after(await read(writeBackup(run.world)), '')).toMatchObject({ snakes, apples, score });
});

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', Buffer.from(`\uFEFF${CLEAN}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['extra spaces', CLEAN.replaceAll(/[,()\n]/g, ' $&\t ')],
  ['no spaces', CLEAN.replaceAll(' ', '')],
  ['blank lines', `\n${CLEAN.replaceAll('\n', '\n\n')}`],
])('one with %s reads like a clean one', async (_, text) => {
  expect(await read(text)).toEqual(await read(CLEAN));
});

test.each([
  [withLine(1, '3;5'), 1, 'rows and the columns'],
  [withLine(1, '3,5000'), 1, 'over the limit of 4096'],
  [withLine(1, '4,5'), 7, 'the map has 3 rows, but the first line says 4'],
  [withLine(1, '2,5'), 7, 'the map has 3 rows, but the first line says 2'],
  [withLine(2, '5'), 2, 'direction must be'],
  [withLine(2, '4'), 2, 'own neck'],
  [withLine(3, '[(1, 2), (1, 0)]'), 3, 'a gap between (1, 2) and (1, 0)'],
  [withLine(3, '[(1, 2), (1, 1), (1, 2)]'), 3, '(1, 2) is in the body twice'],
  [withLine(3, '[(3, 0)]'), 3, '(3, 0) is off the board'],
  [withLine(3, '[(1, 2), (1, 1), (1,'), 3, 'must be a list'],
  [withLine(3, '[]'), 3, 'must be a list'],
  [withLine(4, '-5'), 4, 'the score must be'],
  [withLine(5, '0,0,0,0'), 5, 'has 4 columns, but the first line says 5'],
  [withLine(5, '0,0,7,0,0'), 5, 'value 3, "7"'],
  [withLine(5, '1,0,0,0,0'), 5, 'has 1 at (0, 0), but the body is not there'],
  [withLine(6, '1,0,1,0,2'), 6, 'has 0 at (1, 1), but the body is there'],
  [LINES.slice(0, 3).join('\n'), 3, 'ends before the score'],
  ['1,4\n3\n[(0, 0)]\n0\n1,0,3,2', 5, 'walls cut the apple at (0, 3) off'],
  ['1,2\n3\n[(0, 1), (0, 0)]\n0\n1,1', 3, 'fills the board'],
])('damage %# is refused with its line and cause', async (text, line, cause) => {
  await expect(read(text)).rejects.toMatchObject({
    problems: [{ file: 'backup.txt', line, message: expect.stringContaining(cause) }],
  });
});

test.each(['0,0,0\n0,P,0\n1,1,1', '{\n"apples":\n[[1, 2]] }'])('%j is not a backup', (text) => {
  expect(readBackup(text)).toBeUndefined();
});
