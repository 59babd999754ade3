// The rules that are off by default, and the endless game that turns them on.
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { roomMap } from '../../../../src/games/maze/rules/rooms.ts';
import { advance, switchOff } from '../../../../src/kernel/actions.ts';
import { startRun, systemsOf } from '../../../../src/kernel/run.ts';
import { after, at, board, eventsOf, make, seeds, start, types } from './support.ts';

describe('wallSense', () => {
  const wary = (map) => after(board(map, { moveChance: 1, wallSense: 1 }), 'wait').robots.map(at);
  /** The share of 1,000 robots at a wall that live, on level `level`. */
  const noticing = (wallSense, level = 1) =>
    seeds(1000).filter(
      (seed) =>
        after(board('P..#R', { moveChance: 1, wallSense }, { level }), 'wait', seed).score === 0,
    ).length / 1000;

  test('a robot takes the other axis toward the player', () => {
    expect(wary('P.... ...#R')).toEqual([[4, 0]]);
    expect(wary('P. .. .# .R')).toEqual([[0, 3]]);
  });

  test('it stays if that is a wall too, or there is none', () => {
    expect(wary('P...# ...#R')).toEqual([[4, 1]]);
    expect(wary('P..#R .....')).toEqual([[4, 0]]);
  });

  test('it is a chance', () => {
    expect(noticing(0)).toBe(0);
    expect(noticing(0.7)).toBeCloseTo(0.7, 1);
  });

  test('a pair goes from the one to the other, 0.05 a level', () => {
    expect(noticing([0, 1], 1)).toBe(0);
    expect(noticing([0, 1], 11)).toBeCloseTo(0.5, 1);
    expect(noticing([0, 1], 21)).toBe(1);
    expect(noticing([0, 0.2], 99)).toBeCloseTo(0.2, 1);
  });
});

describe('hunterAfter', () => {
  const hall = board('P.#....... .......... .........R', { hunterAfter: 8 });
  const AWAY = 'down right*7';
  const trail = (run, turns) => seeds(turns).map(() => make(run, 'wait').hunter?.x);

  test('its system and its field of the state are there only in levels that use it', () => {
    expect(
      systemsOf(start(hall))
        .map(({ name }) => name)
        .slice(2, 4),
    ).toEqual(['robot-move', 'hunter']);
    expect(after(hall, '').hunter).toBeNull();
    expect(after(board('P.R'), '')).not.toHaveProperty('hunter');
  });

  test('after a warning, the Hunter enters where the player did', () => {
    const run = start(hall);
    const told = [...Array(9).keys()].flatMap((i) => types(make(run, i ? 'right' : 'down')));
    expect(told).toEqual(['hunter-warning', 'hunter-entered']);
    expect(make(run, '')).toMatchObject({ tick: 9, hunter: { x: 0, y: 0 } });
  });

  test('or at the farthest opening, if the player is within 2 of that', () => {
    expect(after(hall, 'right wait*8').hunter).toEqual({ x: 9, y: 2 });
  });

  test('it steps every second turn, through walls', () => {
    const run = start(hall);
    make(run, AWAY);
    expect(trail(run, 7)).toEqual([0, 0, 1, 1, 2, 2, 3]);
  });

  test('and every turn once the robots are dead', () => {
    const run = start(board('P.#....... ..........', { hunterAfter: 8 }));
    make(run, AWAY);
    expect(trail(run, 4)).toEqual([0, 1, 2, 3]);
  });

  test('shots do not kill it; it hits, goes, and the count starts again', () => {
    const run = start(board('P.........', { hunterAfter: 6 }));
    const hit = make(run, 'right*5 left fire*5');
    expect(hit).toMatchObject({ lives: 2, hunter: null });
    expect(eventsOf(hit, 'player-hit')).toMatchObject([{ cause: 'hunter' }]);
    expect(make(run, 'wait*6').hunter).toBeNull();
    expect(make(run, 'wait').hunter).not.toBeNull();
  });

  test('switched off, it never comes', () => {
    const run = start(hall);
    switchOff(run, ['hunter']);
    expect(make(run, 'wait*20').hunter).toBeNull();
  });
});

test("clearBonus pays for each robot of the room, once, on the last one's death", () => {
  const run = start(board('PRR', { clearBonus: 7 }));
  expect(make(run, 'fire').score).toBe(10);
  expect(eventsOf(make(run, 'fire wait'), 'clear-bonus')).toMatchObject([{ points: 14 }]);
  expect(make(run, 'wait').score).toBe(34);
});

test('extraLifeEvery gives a life for each such number of points', () => {
  const run = start(board('PRRR', { extraLifeEvery: 20 }));
  expect(['fire', 'fire wait', 'fire wait*2'].map((moves) => make(run, moves).lives)).toEqual([
    3, 4, 4,
  ]);
  expect(after(board('PR', { extraLifeEvery: 3 }), 'fire').lives).toBe(6);
});

describe('friendlyFire', () => {
  const rules = { shootChance: 1, friendlyFire: true };

  test('a robot shot kills another robot, and is spent', () => {
    const states = seeds(20).map((seed) => after(board('P.....RR', rules), 'wait', seed));
    const fromBehind = states.filter(({ events }) => events[0].id === 3);
    expect(fromBehind.length).toBeGreaterThan(0);
    for (const state of fromBehind) {
      expect(state).toMatchObject({ score: 10, shots: [], robots: [{ id: 3 }] });
    }
  });

  test('but not the one that fired', () => {
    const state = after(board('P.....R', { ...rules, moveChance: 1 }), 'wait');
    expect([state.robots.length, state.shots.length]).toEqual([1, 1]);
  });
});

describe('an endless game', () => {
  const endless = (room, rest = {}) => ({ room, endless: true, ...rest });

  test.each([
    ['right', [83, 49], [84, 49], (player) => player.x === 0],
    ['left', [0, 49], [255, 49], (player) => player.x === 19],
    ['down', [83, 255], [83, 0], (player) => player.y === 0],
    ['up', [83, 49], [83, 48], (player) => player.y === 14],
  ])('leaving %s from room %j leads to %j, by the opposite door', (move, from, to, isAtDoor) => {
    const run = start(endless(from, { robots: 0 }));
    switchOff(run, ['collision']);
    expect(make(run, `${move}*21`).status).toBe('won');
    advance(run);
    const { room, map, level, player } = make(run, '');
    expect([room, map, level]).toEqual([to, roomMap(to), 2]);
    expect([isAtDoor(player), map[player.y][player.x], player.facing]).toEqual([true, '.', move]);
  });

  test('robots follow the formula, up to 40', () => {
    const plan = { mode: 'custom', levels: [endless([83, 49])], seed: 1 };
    const robots = (place) => make(startRun(maze, { ...plan, start: place }), '').robots.length;
    expect([1, 17, 18, 50].map(robots)).toEqual([6, 38, 40, 40]);
  });
});
