import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boards, snake } from '../../../src/games/snake/rules/game.ts';
import { perform } from '../../../src/kernel/actions.ts';
import { botFor } from '../../../src/kernel/autoplay.ts';
import { playing } from '../play.ts';

const { start, after } = playing(snake);

function playOut(run, choose = () => 'wait', most = 200_000) {
  while (run.world.tick < most && perform(run, choose()));
  return run.world;
}

const SOAK = { tags: ['soak'] };

test('auto play ignores its input', () => {
  expect(after({ mode: 'auto' }, 'left*200')).toEqual(after({ mode: 'auto' }, 'wait*200'));
});

test('auto play fills the standard board', () => {
  expect(playOut(start({ mode: 'auto' }))).toMatchObject({ status: 'won', score: 8970 });
});

test("under the record's rules it takes fewer steps than the record's mean", SOAK, () => {
  const level = { mode: 'auto', snakes: [{ body: [[15, 15]] }], rules: { tailChase: false } };
  const worlds = [1, 2, 3].map((seed) => playOut(start(level, seed)));
  expect(worlds.map(({ status }) => status)).toEqual(['won', 'won', 'won']);
  expect(worlds.reduce((sum, { tick }) => sum + tick, 0) / 3).toBeLessThan(47_918);
});

test('it fills any empty board with even sides', () => {
  const level = fc.record({
    width: fc.constantFrom(2, 4, 6, 8, 12),
    height: fc.constantFrom(4, 6, 8, 10),
    rules: fc.record({ tailChase: fc.boolean() }),
    apples: fc.constantFrom(
      [],
      [
        [0, 0],
        [0, 1],
      ],
    ),
  });
  const fills = fc.property(level, fc.nat(), (keys, seed) => {
    expect(playOut(start({ mode: 'auto', ...keys }, seed)).status).toBe('won');
  });
  fc.assert(fills, { seed: 7, numRuns: 150 });
});

test('it finds apples on a board too large to search', () => {
  const world = playOut(start({ mode: 'auto', width: 700, height: 700 }), undefined, 4000);
  expect(world.status).toBe('playing');
  expect(world.score).toBeGreaterThanOrEqual(30);
});

test('on an odd board it usually covers most squares, and the game always ends', () => {
  const level = { mode: 'auto', width: 9, height: 7 };
  const worlds = Array.from({ length: 10 }, (_, seed) => playOut(start(level, seed)));
  expect(worlds.map(({ status }) => status)).not.toContain('playing');
  expect(worlds.filter(({ score }) => score > 450).length).toBeGreaterThan(5);
});

test.each(boards)('the bot eats 30 apples on $id', ({ path }) => {
  const run = start(JSON.parse(readFileSync(`levels/${path}`, 'utf8')));
  const world = playOut(run, botFor(run), 1200);
  expect(world.status).toBe('playing');
  expect(world.score).toBeGreaterThanOrEqual(300);
});

test('the bot steers both snakes in dual play', () => {
  const run = start({ mode: 'dual' });
  const { snakes } = snake.state(playOut(run, botFor(run), 300));
  expect(Math.min(...snakes.map(({ score }) => score))).toBeGreaterThanOrEqual(30);
});

test.each(['single', 'dual'])(
  'on a vast board the bot goes straight for the apple: %s',
  SOAK,
  (mode) => {
    const run = start({
      mode,
      width: 2000,
      height: 2000,
      apples: [
        [1700, 400],
        [300, 1600],
      ],
    });
    const choose = botFor(run);
    while (run.world.vars.fedAt === 0 && run.world.tick < 2000 && perform(run, choose()));
    expect(run.world.status).toBe('playing');
    expect(run.world.vars.fedAt).toBeGreaterThan(0);
  },
);
