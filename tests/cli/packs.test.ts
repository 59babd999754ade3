import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { statesIn, workspace } from './support.ts';

const CORRIDOR = '#####\n#P...\n#####\n';
const level = (name) =>
  JSON.stringify({ name, map: CORRIDOR.trim().split('\n'), robots: 0 }, undefined, 1);

test.each(['maze', 'duel'])('the pack of the %s campaign plays as its folder does', (id) => {
  const { voltmaze, at } = workspace();
  const folder = path.resolve('levels', id);
  expect(voltmaze(['import', folder, '-o', 'pack.json']).status).toBe(0);
  expect(JSON.parse(readFileSync(at('pack.json'), 'utf8'))).toMatchObject({ format: 1, name: id });
  const recordings = [folder, 'pack.json'].map(
    (target) =>
      voltmaze(['run', target, ...'--seed 3 --bot --max-ticks 150 --record -'.split(' ')]).stdout,
  );
  expect(JSON.parse(recordings[1]).mode).toBe('campaign');
  expect(recordings[1]).toBe(recordings[0]);
});

test('import prints a folder in name order, and prints a pack again as it is', () => {
  const { voltmaze } = workspace({
    'mine/10.json': level('Ten'),
    'mine/2.json': level('Two'),
    'mine/3.txt': CORRIDOR,
    'mine/README.md': 'Notes',
  });
  const { stdout } = voltmaze('import mine');
  expect(JSON.parse(stdout).levels.map(({ name }) => name)).toEqual(['Two', undefined, 'Ten']);
  expect(voltmaze('import -', stdout).stdout).toBe(stdout);
});

test('check counts the levels of a pack, and names a bad one', () => {
  const pack = (...levels) => `{"levels": [\n${levels.join(',\n')}]}`;
  const { voltmaze } = workspace({
    'good.json': pack(level('A'), level('B')),
    'bad.json': pack(level('A'), level('B').replace('P', '?')),
  });
  const { status, stdout, stderr } = voltmaze('check good.json bad.json');
  expect([status, stdout]).toEqual([1, 'good.json: ok, 2 maze levels\n']);
  expect(stderr).toMatch(/^bad\.json:15:5: level 2 "B": /);
});

test('solve takes each level of a pack, and check tells which stored solution is wrong', () => {
  const puzzle = { puzzle: true, map: CORRIDOR.trim().split('\n') };
  const levels = [
    { ...puzzle, name: 'A', solution: 'right*4' },
    { ...puzzle, name: 'B', solution: 'up' },
  ];
  const { voltmaze } = workspace({ 'pack.json': JSON.stringify({ levels }) });
  expect(statesIn(voltmaze('solve pack.json --json'))).toMatchObject([
    { name: 'A', turns: 4 },
    { name: 'B', turns: 4 },
  ]);
  expect(voltmaze('check pack.json').stderr).toMatch(
    /^pack\.json:1:\d+: level 2 "B": the "solution" does not win/,
  );
});
