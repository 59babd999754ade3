// What the shaders must do without, to run well on every GPU.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test("no varying is flat, which Apple's Metal is slow to emulate", () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' });
  const shaders = files
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({ file, text: readFileSync(`src/${file}`, 'utf8') }))
    .filter(({ text }) => text.includes('void main()'));
  expect(shaders.length).toBeGreaterThan(5);
  const flat = shaders.filter(({ text }) => /flat\s+(in|out)\s/.test(text));
  expect(flat.map(({ file }) => file)).toEqual([]);
});
