// The command writes a file whole or not at all.
import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMAND, workspace } from './support.ts';

const LARGE = ['P.R', ...Array(200).fill('.'.repeat(100))].join('\n');
const shell = (cwd, line) =>
  spawnSync('sh', ['-c', line, process.execPath, COMMAND], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('a file', () => {
  test.each(['import a.txt -o a.txt', 'run a.txt --seed 1 --record a.txt'])(
    'stays as it was when there is no room for what `%s` writes',
    (args) => {
      const { cwd, at } = workspace({ 'a.txt': LARGE });
      const result = shell(cwd, `ulimit -f 8; exec "$0" "$1" ${args}`);
      expect(result).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^a.txt: .*larger/),
      });
      expect([readdirSync(cwd), readFileSync(at('a.txt'), 'utf8')]).toEqual([['a.txt'], LARGE]);
    },
  );

  test('keeps its mode and the link to it', () => {
    const { voltmaze, at } = workspace({ 'a.txt': 'P.R' });
    chmodSync(at('a.txt'), 0o640);
    symlinkSync('a.txt', at('link'));
    expect(voltmaze('import link -o link').status).toBe(0);
    expect(JSON.parse(readFileSync(at('a.txt'), 'utf8')).map).toEqual(['P.R']);
    expect([statSync(at('a.txt')).mode & 0o777, lstatSync(at('link')).isSymbolicLink()]).toEqual([
      0o640,
      true,
    ]);
  });

  test('that is a pipe is written to, not replaced', () => {
    const { cwd, at } = workspace({ 'a.txt': 'P.R' });
    const { stdout } = shell(cwd, 'mkfifo pipe; cat pipe & "$0" "$1" import a.txt -o pipe; wait');
    expect([JSON.parse(stdout).map, statSync(at('pipe')).isFIFO()]).toEqual([['P.R'], true]);
  });
});
