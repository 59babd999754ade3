// What holds on any board, with any moves.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../../../src/games/maze/rules/horde.ts';
import { switchOff } from '../../../../src/kernel/actions.ts';
import { shuffleStorage } from '../../../contract/support.ts';
import { modelTurn } from './model.ts';
import { anyLevel, anyMoves, anySeed, at, eventsOf, make, SEVEN, start, types } from './support.ts';

const chance = fc.constantFrom(0, 0.3, 0.5, 1);
const plainRules = fc.record({ moveChance: chance, shootChance: chance, lives: fc.constant(20) });
const allRules = fc.record({
  moveChance: chance,
  shootChance: chance,
  lives: fc.constantFrom(2, 20),
  wallSense: chance,
  hunterAfter: fc.constantFrom(0, 1, 7),
  clearBonus: fc.constantFrom(0, 10),
  extraLifeEvery: fc.constantFrom(0, 20),
  friendlyFire: fc.boolean(),
});

const forAnyGame = (rules, numRuns, check) =>
  fc.assert(fc.property(anyLevel(rules), anySeed, anyMoves, check), { seed: 1980, numRuns });

function expectRobotsApart({ robots }, map) {
  expect(new Set(robots.map((robot) => at(robot).join())).size).toBe(robots.length);
  expect(robots.filter(({ x, y }) => map[y]?.[x] === undefined)).toEqual([]);
}

test('the score is ten times the robots dead, and no two robots share a square', () => {
  forAnyGame(plainRules, 200, (level, seed, moves) => {
    const run = start(level, seed);
    const first = make(run, '');
    for (const move of moves) {
      const state = make(run, move);
      expect(state.score).toBe(10 * (first.robots.length - state.robots.length));
      expectRobotsApart(state, first.map);
    }
  });
});

test('each turn ends as a plain model of the rules says', () => {
  const rules = fc.record({
    moveChance: fc.constant(1),
    shootChance: chance,
    ties: fc.constant('horizontal'),
    lives: fc.constant(99),
  });
  forAnyGame(rules, 400, (level, seed, moves) => {
    const run = start(level, seed);
    let before = make(run, '');
    const { map } = before;
    for (const move of moves) {
      if (before.status !== 'playing') return;
      const state = make(run, move);
      const model = modelTurn(map, before, move, eventsOf(state, 'robot-fired')[0]?.id);
      expect(state.robots).toEqual(model.robots);
      expect(state.lives).toBe(before.lives - Number(model.hit));
      expect(state.shots).toEqual(model.hit ? [] : model.shots);
      if (!model.hit && !types(state).includes('wrapped'))
        expect(state.player).toEqual(model.player);
      before = state;
    }
  });
});

test('the order in which entities are stored changes nothing', () => {
  forAnyGame(allRules, 100, (level, seed, moves) => {
    const [run, shuffled] = [start(level, seed), start(level, seed)];
    moves.forEach((move, turn) => {
      shuffleStorage(shuffled, turn);
      expect(make(shuffled, move)).toEqual(make(run, move));
    });
  });
});

test('nor does it with more robots than one roll covers', () => {
  const [run, shuffled] = [1, 2].map(() => start({ ...hordeLevel(9000), rules: { lives: 99 } }));
  shuffleStorage(shuffled, 1);
  expect(make(shuffled, 'fire*20')).toEqual(make(run, 'fire*20'));
});

test('all 128 sets of systems run, switched at any turn, and the indexes stay true', () => {
  for (let set = 0; set < 128; set++) {
    const off = SEVEN.filter((_, bit) => (set >> bit) & 1);
    const game = fc.property(
      anyLevel(allRules),
      anySeed,
      anyMoves,
      fc.nat(9),
      (level, seed, moves, from) => {
        const run = start(level, seed);
        const { map } = level;
        make(run, moves.slice(0, from).join());
        switchOff(run, off);
        expectRobotsApart(make(run, moves.join()), map);
        const kept = run.world.robots;
        maze.reindex(run.world);
        expect(run.world.robots).toEqual(kept);
        switchOff(run, []);
        const { robots, status } = make(run, 'wait');
        if (status === 'playing')
          expect(robots.filter(({ x, y }) => map[y][x] === '#')).toEqual([]);
      },
    );
    fc.assert(game, { seed: set, numRuns: 5 });
  }
});
