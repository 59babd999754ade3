// Running the built command in a scratch folder.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const COMMAND = path.resolve('dist/cli/voltmaze.js');

/** A folder with `files` in it, and a function that runs the command there, under a 512 MiB heap. */
export function workspace(files = {}) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), content);
  }
  const voltmaze = (args, input = '') => {
    const words = [
      '--max-old-space-size=512',
      COMMAND,
      ...(Array.isArray(args) ? args : args.split(' ')),
    ];
    return spawnSync(process.execPath, words, { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  };
  return { cwd, voltmaze, at: (name) => path.join(cwd, name) };
}

export const statesIn = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
