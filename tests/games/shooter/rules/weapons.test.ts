// The ship's weapons and power-ups.
import { expect, test } from 'vitest';
import { ENEMY_TYPES, SHOTS } from '../../../../src/games/shooter/rules/tuning.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { fly, gaps, gift, look, start, ticksOf } from '../support.ts';

test('the triple is fastest, then the chaser, then the basic shot', () => {
  expect(gaps(fly(start([]), 300), 'basic')).toEqual([15]);
  const states = fly(start([gift('triple'), gift('chaser')]), 300);
  expect([gaps(states, 'triple'), gaps(states, 'chaser')]).toEqual([[9], [12]]);
});

test('the triple replaces the basic shot with a fan of three, and then gives way to it', () => {
  const states = fly(start([gift('triple')]), 800);
  const fan = states[18].shots.filter(({ type }) => type === 'triple');
  expect(fan.map(({ y }) => Math.sign(y - 450))).toEqual([0, -1, 1]);
  const basic = ticksOf(states, 'fired', 'basic');
  expect(basic[1]).toBeGreaterThan(720);
});

test.each([
  ['triple', 720],
  ['chaser', 720],
  ['laser', 300],
  ['barrier', 480],
] as const)('%s lasts %i ticks, and a duplicate only refills its timer', (type, ticks) => {
  expect(fly(start([gift(type)]), 900).filter((s) => type in s.powerUps)).toHaveLength(ticks);
  const twice = fly(start([gift(type), gift(type, 1)]), 200);
  expect(twice[59].powerUps).toEqual({ [type]: ticks });
  const fired = (states: typeof twice) =>
    states.map((s) => s.events.filter((e) => e.type === 'fired'));
  expect(fired(twice)).toEqual(fired(fly(start([gift(type)]), 200)));
});

test('different power-ups work together', () => {
  const state = fly(
    start(['triple', 'chaser', 'laser', 'barrier'].map((type) => gift(type))),
    40,
  )[39];
  expect(Object.keys(state.powerUps)).toHaveLength(4);
  expect(state.shots.map(({ type }) => type)).toEqual(expect.arrayContaining(['triple', 'chaser']));
  expect(state.beams).toMatchObject([{ type: 'laser', y: 450 }]);
});

test('the chaser is the slowest shot, flies straight alone, and hunts an enemy, even behind it', () => {
  const others = Object.entries(SHOTS).filter(([type]) => type !== 'chaser');
  expect(Math.min(...others.map(([, { speed }]) => speed))).toBeGreaterThan(SHOTS.chaser.speed);
  expect(fly(start([gift('chaser')]), 100)[99].shots.every(({ y }) => y === 450)).toBe(true);
  for (const place of [
    { x: 1590, y: 100 },
    { x: 800, y: 700 },
  ]) {
    const run = start([gift('chaser'), { at: 2, type: 'gunner', ...place }], {}, ['snipe']);
    fly(run, 120, 'right');
    expect(ticksOf(fly(run, 200), 'destroyed')).toHaveLength(1);
  }
});

test('the laser destroys and passes through all in line, and nothing else', () => {
  const types = [...ENEMY_TYPES, 'asteroid', 'wall', 'mine'];
  const row = types.map((type, i) => ({ type, x: 500 + i * 120 }));
  const [state] = fly(start([gift('laser'), ...row, { type: 'drone', x: 900, y: 200 }]), 1);
  expect([...state.enemies, ...state.obstacles]).toMatchObject([{ type: 'drone', y: 200 }]);
  expect(state.events).toContainEqual({ type: 'fired', weapon: 'laser' });
});

test('the bomb kills every enemy within a second, from the far corner too, and spares the rest', () => {
  const crowd = ENEMY_TYPES.map((type) => ({ at: 3, type, x: 1590, y: 880 }));
  const spared = [
    { at: 3, type: 'asteroid', x: 900 },
    { at: 3, type: 'boss' },
  ];
  const run = start([{ at: 3, type: 'bomb', x: 14, y: 14 }, ...crowd, ...spared]);
  expect(fly(run, 180, 'up+left')[179].enemies).toHaveLength(6);
  const state = fly(run, 59)[58];
  expect([state.enemies.length, state.obstacles.length, state.boss!.weakPoints.length]).toEqual([
    0, 1, 3,
  ]);
});

test('the barrier takes every hit', () => {
  const run = start([gift('barrier'), { type: 'wall', x: 200, count: 99, every: 0.1 }]);
  expect(ticksOf(fly(run, 500), 'hurt')).toEqual([481]);
});

test.each(['asteroid', 'wall', 'mine', 'cannon'])('a %s stops shots, and is unharmed', (type) => {
  const run = start([{ at: 1, type, x: 1200, y: 36 }]);
  fly(run, 46, 'up');
  const states = fly(run, 100).slice(60);
  expect(ticksOf(states, 'blocked').length).toBeGreaterThan(1);
  for (const { shots, obstacles } of states)
    expect(shots.every(({ x }) => x < obstacles[0].x)).toBe(true);
});

test('the fastest shot passes through nothing thin, and stops at the nearest thing', () => {
  for (let x = 700; x < 1200; x += 7) {
    const run = start([
      { type: 'drone', x: x + 70 },
      { type: 'asteroid', x, size: 8 },
    ]);
    fly(run, 1);
    perform(run, { type: 'edit', serial: 4, component: 'Velocity', field: 'x', value: 500 });
    expect(ticksOf(fly(run, 3), 'blocked')).toHaveLength(1);
    expect(look(run).enemies).toHaveLength(1);
  }
});
