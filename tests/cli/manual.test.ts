// The manual's commands work as written, on the files that it shows.
import { mkdirSync, readFileSync } from 'node:fs';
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
