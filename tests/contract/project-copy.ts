// A copy of the project in which a page of the manual has been followed.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

const FILE_BLOCK = /^```(\w+) (\S+)\n([^]*?)^```/gm;

/** `text` with the added lines of `diff`, whose other lines must be in it. */
function patched(text, diff) {
  const lines = diff.trimEnd().split('\n');
  const join = (some) => some.map((line) => `${line.slice(1)}\n`).join('');
  const before = join(lines.filter((line) => !line.startsWith('+')));
  if (text.includes(join(lines))) return text; // a reader has followed the page in this checkout
  const at = text.lastIndexOf(before);
  if (at < 0) throw new Error(`The page shows lines that are not in the file:\n${before}`);
  return text.slice(0, at) + join(lines) + text.slice(at + before.length);
}

/**
 * Follows `page` in a temporary folder that has copies of `copied` and links to `linked`.
 * What is linked is the project's own module, so a game there shares one kernel with the tests.
 */
export function followPage(page, { copied, linked }) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'voltmaze-page-')));
  afterAll(() => fs.rmSync(root, { recursive: true }));
  const inCopy = (name) => {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    return path.join(root, name);
  };
  for (const name of linked) fs.symlinkSync(path.resolve(name), inCopy(name), 'junction');
  for (const name of ['package.json', 'tsconfig.json', ...copied]) {
    fs.cpSync(name, inCopy(name), { recursive: true });
  }
  for (const [, kind, name, text] of fs.readFileSync(page, 'utf8').matchAll(FILE_BLOCK)) {
    const file = inCopy(name);
    fs.writeFileSync(file, kind === 'diff' ? patched(fs.readFileSync(file, 'utf8'), text) : text);
  }
  /** What the type checker says of `entry` and all that it imports; nothing if all is well. */
  const typeErrors = (entry) => {
    const config = { extends: './tsconfig.json', include: [entry] };
    fs.writeFileSync(inCopy('checked.json'), JSON.stringify(config));
    const args = ['node_modules/typescript/bin/tsc', '-p', inCopy('checked.json')];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return status === 0 ? stdout + stderr : `exit ${status}: ${stdout}${stderr}`;
  };
  return { inCopy, typeErrors };
}
