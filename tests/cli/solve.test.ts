// `voltmaze solve`, and the stored solutions that `voltmaze check` judges.
import { expect, test } from 'vitest';
import { statesIn, workspace } from './support.ts';

const bridge = {
  name: 'Bridge',
  puzzle: true,
  map: ['######', '#PC.U.', '######'],
  pieces: { C: 'crate', U: 'pit' },
};
const gap = { ...bridge, name: 'Gap', map: ['######', '#P..U.', '######'] };
const text = (value) => JSON.stringify(value, undefined, 2);

test('a folder and a pack are solved level by level, in words or as JSON', () => {
  const { voltmaze } = workspace({
    'two/1.json': text(bridge),
    'two/2.json': text(gap),
    'pack.json': text({ levels: [bridge, gap] }),
  });
  expect(voltmaze('solve two')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Bridge: solvable in 5 turns .*\n {2}right\*5\nGap: cannot be won/,
    ),
  });
  expect(statesIn(voltmaze('solve pack.json --json --max-states 4'))).toEqual([
    { name: 'Bridge', result: 'unknown', states: 4 },
    { name: 'Gap', result: 'unsolvable', states: 1 },
  ]);
});

test('--any gives a win that it does not call shortest, and --explain what an author can learn', () => {
  const spare = { ...bridge, name: 'Spare', map: ['######', '#PC.U.', '#C####', '######'] };
  const { voltmaze } = workspace({ 'pack.json': text({ levels: [spare, gap] }) });
  expect(statesIn(voltmaze('solve pack.json --json --any'))).toMatchObject([
    { result: 'winnable', turns: 5 },
    { result: 'unsolvable' },
  ]);
  expect(statesIn(voltmaze('solve pack.json --json --explain'))).toMatchObject([
    { result: 'solved', unneeded: [{ x: 1, y: 2, letter: 'C' }], trap: null, unsettled: [] },
    { result: 'unsolvable', closest: 'right*2' },
  ]);
  expect(voltmaze('solve pack.json --explain').stdout).toMatch(
    /unneeded: C at \(1, 2\)\n {2}trap: no move.*\nGap.*\n {2}closest: right\*2\n$/,
  );
  expect(voltmaze('solve pack.json --explain --max-states 2').stdout).toContain(
    'trap: unsettled at the limit',
  );
});

test('a level with chance is refused, pointing to a playtest', () => {
  const { voltmaze } = workspace({ 'a.txt': 'P..R\n' });
  expect(voltmaze('solve a.txt')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^a\.txt: .*"moveChance".*--playtest/),
  });
});

test('check fails on a broken solution, at its line, and the level still plays', () => {
  const broken = { solution: 'right*4', ...bridge };
  const { voltmaze } = workspace({
    'a.json': text(broken),
    'pack.json': text({ levels: [bridge, broken] }),
  });
  const { status, stderr } = voltmaze('check a.json pack.json');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^a\.json:2:\d+: the "solution" does not win.*\npack\.json:\d+:\d+: level 2 "Bridge": the "solution"/,
  );
  expect(voltmaze('run a.json --seed 1').status).toBe(0);
});

test('check searches a puzzle that has no solution, and counts those that it leaves unproved', () => {
  const { voltmaze } = workspace({
    'gap.json': text(gap),
    'bridge.json': text(bridge),
    'pack.json': text({ levels: [{ ...bridge, solution: 'right*5' }, bridge, gap] }),
    'open.json': text({ levels: [{ ...bridge, solution: 'right*5' }, bridge, bridge] }),
  });
  expect(voltmaze('check bridge.json gap.json pack.json')).toMatchObject({
    status: 1,
    stdout: 'bridge.json: ok, 1 maze level\n',
    stderr: expect.stringMatching(/^gap.json:3:.*cannot be won.*\npack.json:.*cannot be won.*\n$/),
  });
  expect(voltmaze('run gap.json --moves right').status).toBe(0);
  expect(voltmaze('check open.json --max-states 1')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /3 maze levels; 2 puzzles left unproved \(levels 2, 3\).* 1 state/,
    ),
  });
});
