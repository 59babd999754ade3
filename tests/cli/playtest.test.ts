// `voltmaze check --playtest`.
import path from 'node:path';
import { expect, it } from 'vitest';
import { workspace } from './support.ts';

const TRAP = {
  name: 'Trap',
  map: ['#####', '#RPR#', '##R##', '##.##'],
  rules: { moveChance: 1, lives: 1 },
};

it('prints both players and a heat map, with progress on standard error', () => {
  const { voltmaze } = workspace({ 'trap.json': JSON.stringify(TRAP) });
  const { status, stdout, stderr } = voltmaze('check trap.json --playtest');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Trap, on 100 seeds\nPlayer +Won +Given up +Turns +Lives lost +Causes\n/);
  expect(stdout).toMatch(/\nBot +0% +0% +1 +1\.00 .*\nCareless +0% /);
  expect(stdout).toMatch(/\n#####\n#[.\d]9[.\d]#\n/);
  expect(stderr).toMatch(/playtesting: \d+%/);
});

it('plays a game that has no careless player with its bot alone', () => {
  const level = path.resolve('levels/treasure/01-clues.json');
  const { status, stdout } = workspace().voltmaze(['check', level, '--seeds', '2']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/on 2 seeds\nPlayer +Won +Given up +Turns\nBot .*\n$/);
});

it('does not play a faulty level, and refuses a count of no seeds', () => {
  const { voltmaze } = workspace({ 'shut.txt': '###\n#P#\n###' });
  expect(voltmaze('check shut.txt --playtest')).toMatchObject({ status: 1, stdout: '' });
  expect(voltmaze('check shut.txt --seeds 0').status).toBe(2);
});
