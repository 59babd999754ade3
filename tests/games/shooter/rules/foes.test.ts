// Enemies, obstacles and the boss.
import { describe, expect, test } from 'vitest';
import { switchOff } from '../../../../src/kernel/actions.ts';
import { fly, gaps, gift, look, start, ticksOf, wearBoss } from '../support.ts';

const unarmed = (spawn: object) => start([spawn], { rules: { lives: 99 } }, ['fire']);

describe('enemies', () => {
  test('a drone comes from past the right edge, flies straight, and is forgotten', () => {
    const run = unarmed({ type: 'drone', y: 100 });
    expect(look(run).enemies).toEqual([{ type: 'drone', x: 1626, y: 100 }]);
    const states = fly(run, 340);
    expect(states[99].enemies).toEqual([{ type: 'drone', x: 1126, y: 100 }]);
    expect(states[339].enemies).toEqual([]);
  });

  test('a weaver waves, and comes back from over the edge', () => {
    const heights = fly(unarmed({ type: 'weaver', y: 20 }), 280).map((s) => s.enemies[0].y);
    expect(Math.max(...heights)).toBeCloseTo(130);
    expect(Math.min(...heights)).toBeCloseTo(-90);
  });

  test.each(['gunner', 'diver'])('a %s far above hits a ship that holds still', (type) => {
    const states = fly(unarmed({ type, y: 60 }), 400);
    expect(states[399].lives).toBeLessThan(99);
    expect(gaps(states, 'enemy')).toEqual(type === 'gunner' ? [130] : []);
  });

  test('a tank takes fourteen hits', () => {
    const run = start([{ type: 'tank' }]);
    let hits = 0;
    while (look(run).enemies.length > 0 && fly(run, 1).length) hits += run.world.cues.length;
    expect([hits, run.world.score]).toEqual([14, 800]);
  });

  test('a splitter breaks in two, once', () => {
    const states = fly(start([gift('chaser'), { type: 'splitter' }]), 500);
    expect([...new Set(states.map((s) => s.enemies.length))]).toEqual([1, 2, 0]);
    expect(ticksOf(states, 'destroyed')).toHaveLength(3);
  });
});

describe('obstacles', () => {
  test('a mine explodes at a touch, and an asteroid stays', () => {
    expect(fly(unarmed(gift('mine')), 1)[0].obstacles).toEqual([]);
    expect(fly(unarmed(gift('asteroid')), 1)[0].obstacles).toHaveLength(1);
  });

  test('a cannon takes the nearer edge', () => {
    const { obstacles } = look(start([{ type: 'cannon', y: 400, count: 2, every: 0, dy: 100 }]));
    expect(obstacles.map(({ y }) => y)).toEqual([36, 864]);
  });

  test('a cannon warns, then fires every four seconds, three times across the field', () => {
    const states = fly(unarmed({ type: 'cannon', y: 900 }), 800);
    expect(ticksOf(states, 'fired', 'cannon')).toEqual([91, 331, 571]);
    expect(states.slice(30, 90).every((s) => s.warnings.length === 1 && !s.beams.length)).toBe(
      true,
    );
    expect(states[90].beams).toMatchObject([{ type: 'cannon', height: 900 }]);
    expect(ticksOf(states, 'hurt')).toEqual([571]);
  });
});

describe('the boss', () => {
  /** A boss with `left` weak points, against a ship that has stopped shooting. */
  function phase(left: number) {
    const run = start([{ type: 'boss' }], { rules: { lives: 999 } });
    wearBoss(run, left);
    switchOff(run, ['fire']);
    return run;
  }

  test.each([
    [3, ['heavy']],
    [2, ['guided', 'heavy']],
    [1, ['beam', 'guided', 'heavy']],
  ])('with %i weak points it uses %j', (left, weapons) => {
    const events = fly(phase(left), 900).flatMap((s) => s.events.filter((e) => e.type === 'fired'));
    expect(new Set(events.map((e) => e.weapon))).toEqual(new Set(weapons));
  });

  test("the heavy shot comes once a second, straight along the ship's y", () => {
    const run = phase(3);
    fly(run, 20, 'up');
    const states = fly(run, 400);
    expect(gaps(states, 'heavy')).toEqual([60]);
    expect(new Set(states.flatMap((s) => s.shots.map(({ y }) => y)))).toEqual(new Set([270]));
  });

  test('guided shots come in pairs from the corners, steer, and wait for both to be gone', () => {
    const states = fly(phase(2), 1500);
    const guided = states.map((s) => s.shots.filter(({ type }) => type === 'guided'));
    const launches = ticksOf(states, 'fired', 'guided').map((tick) => tick - states[0].tick);
    expect(launches.length).toBeGreaterThan(3);
    for (const at of launches.slice(1, -1)) {
      expect(guided[at - 1]).toEqual([]);
      expect(guided[at][1].y - guided[at][0].y).toBeCloseTo(540, -1);
      expect(guided[at + 100][1].y - guided[at + 100][0].y).toBeLessThan(350);
    }
  });

  test('the beam warns, burns 2.5 seconds in every ten, and spares the top and the bottom', () => {
    const states = fly(phase(1), 1700);
    expect(gaps(states, 'beam')).toEqual([600]);
    const first = states.findIndex((s) => s.beams.length > 0);
    expect(states.slice(first - 120, first).every((s) => s.warnings.length === 1)).toBe(true);
    expect(states.slice(first, first + 600).filter((s) => s.beams.length)).toHaveLength(150);
    for (const [move, hits] of [
      ['up', 0],
      ['down', 0],
      ['wait', 2],
    ] as const) {
      const run = phase(1);
      fly(run, 1);
      switchOff(run, ['fire', 'boss-attack']);
      expect(ticksOf(fly(run, 600, move).slice(170), 'hurt')).toHaveLength(hits);
    }
  });

  test('the ship never gets behind it, and is pushed back as it enters', () => {
    const run = start([{ at: 4, type: 'boss' }], { rules: { lives: 99 } }, ['fire']);
    for (const { ship, boss } of fly(run, 600, 'up+right').slice(241)) {
      expect(ship.x).toBeLessThan(boss!.weakPoints[0].x);
    }
  });

  test('the laser wears a weak point down, but does not destroy it at once', () => {
    const run = start([{ type: 'boss' }, gift('laser', 3)], { rules: { lives: 99 } }, ['fire']);
    const { hp } = fly(run, 480)[479].boss!.weakPoints[1];
    expect(hp).toBeGreaterThan(0);
    expect(hp).toBeLessThan(45);
  });

  test('the level waits for it to come, and to die', () => {
    const run = start([{ at: 3, type: 'boss' }], { seconds: 1, rules: { lives: 999 } });
    expect(fly(run, 300)).toHaveLength(300);
    wearBoss(run, 0);
    expect([run.world.status, look(run).boss]).toEqual(['won', null]);
  });
});
