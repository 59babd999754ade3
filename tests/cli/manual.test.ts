// The manual's commands work as written, on the files that it shows, and its links lead somewhere.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './support.ts';

const BLOCK = /^```(\w+) ?(\S*)\n([^]*?)^```/gm;
const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|(\S+)/g)].map((m) => m[1] ?? m[2]);

test.each(['docs/levels.md', 'docs/commands.md'])('%s', (page) => {
  const blocks = [...readFileSync(page, 'utf8').matchAll(BLOCK)];
  const files = blocks.filter(([, , name]) => name).map(([, , name, text]) => [name, text]);
  const { voltmaze, at } = workspace(Object.fromEntries(files));
  const lines = blocks
    .filter(([, kind]) => kind === 'sh')
    .flatMap(([, , , text]) => text.trim().split('\n'));
  expect(lines.length).toBeGreaterThan(4);
  for (const line of lines) {
    const [program, ...words] = wordsOf(line.replace(/ +#.*/, ''));
    if (program === 'mkdir') {
      mkdirSync(at(words[0]));
      continue;
    }
    // `play` never ends; `check` reads its level in the same way.
    const args = words.slice(1).map((word) => (word === 'play' ? 'check' : word));
    expect([program, words[0]]).toEqual(['npx', 'voltmaze']);
    expect(voltmaze(args), line).toMatchObject({ status: 0, stderr: '' });
  }
});

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading that is in it', () => {
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(
        ([, file, anchor]) => ({ page, file: file ? path.join(page, '..', file) : page, anchor }),
      ),
    );
  expect(links.length).toBeGreaterThan(50);
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});
