// `voltmaze bundle`. tests/browser/web-page.spec.ts plays what it makes.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './support.ts';

const titleOf = (page: string) => /<title>(.*?)<\/title>/.exec(page)![1];

test('the shipped puzzles make a page under 2.5 MB, with licences and no solution, that reads as a pack', () => {
  const { voltmaze, at } = workspace();
  expect(voltmaze('bundle maze --mode puzzles -o game.html')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(statSync(at('game.html')).size).toBeLessThan(2_500_000);
  const page = readFileSync(at('game.html'), 'utf8');
  expect(titleOf(page)).toBe('Voltmaze: Puzzles');
  for (const name of ['bitecs', 'three', 'tone', 'preact', 'zod', '@fontsource/press-start-2p'])
    expect(page.match(/^## \S+/gm)).toContain(`## ${name}`);
  const [bundled, shipped] = ['game.html', `${process.cwd()}/levels/maze-puzzles`].map(
    (target) => JSON.parse(voltmaze(['import', target]).stdout).levels,
  );
  expect(bundled).toEqual(shipped.map(({ solution: _solution, ...level }) => level));
  expect(shipped.filter(({ solution }) => solution.length > 20 && page.includes(solution))).toEqual(
    [],
  );
});

test('a page is named after its folder and is no level in it, and a fault writes nothing', () => {
  const { voltmaze, at } = workspace({
    'Yard/1.txt': 'P..R',
    'Yard/2.txt': 'R..P',
    'bad.json': '{"map": 1}',
  });
  expect(voltmaze('bundle Yard -o Yard/game.html').status).toBe(0);
  expect(titleOf(readFileSync(at('Yard/game.html'), 'utf8'))).toBe('Yard');
  expect(voltmaze('check Yard').stdout).toBe('Yard: ok, 2 maze levels\n');
  expect([voltmaze('bundle bad.json -o bad.html').status, existsSync(at('bad.html'))]).toEqual([
    1,
    false,
  ]);
  expect(voltmaze('bundle Yard/1.txt -o Yard/1.txt').status).toBe(1);
  expect(readFileSync(at('Yard/1.txt'), 'utf8')).toBe('P..R');
});
