import { expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { legsOf } from '../../../../src/games/maze/rules/trail.ts';
import { MOVES } from '../../../../src/games/maze/rules/turn.ts';
import { arrowsOf } from '../../../../src/games/maze/view/forecast/arrows.ts';
import { forecast } from '../../../../src/games/maze/view/forecast/forecast.ts';
import { moveToward } from '../../../../src/games/maze/view/forecast/preview.ts';
import { outcomeOf } from '../../../../src/games/maze/view/forecast/words.ts';
import { forecastOf } from '../../../../src/games/maze/view/lessons/diagram.tsx';
import { PLAYER_LESSONS, ROBOT_LESSONS } from '../../../../src/games/maze/view/lessons/lessons.ts';
import { paletteOf } from '../../../../src/games/maze/view/scene/art.ts';
import { DIRECTION_NAMES } from '../../../../src/grid/direction.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { mixedLevel } from '../rules/mixes.ts';
import { played } from './support.ts';

const SURE = { moveChance: 1, ties: 'horizontal' };
const moves = (legs) =>
  legs
    .filter(({ how }) => how !== 'place')
    .map(({ sort, x, y, how }) => [sort, x, y, how].join())
    .sort();

test('a forecast is what the move then does, among random reactions', () => {
  let turns = 0;
  for (let seed = 0; seed < 40; seed++) {
    const level = mixedLevel(seed, { reactions: true, puzzle: true });
    const run = startRun(maze, { mode: 'custom', levels: [level], seed, start: 1 });
    for (let turn = 0; turn < 8 && run.world.status === 'playing'; turn++, turns++) {
      const move = MOVES[(seed + turn * turn) % MOVES.length];
      const { legs, hit, isWon } = forecast(run.world, move);
      perform(run, move);
      expect(moves(legs), `seed ${seed}`).toEqual(moves(legsOf(run.world)));
      expect(hit ? 'lost' : isWon ? 'won' : 'playing', `seed ${seed}`).toBe(run.world.status);
    }
  }
  expect(turns).toBeGreaterThan(100);
});

test.each([
  [['P..R'], { moveChance: 0.5 }, false],
  [['P..R'], { shootChance: 0.3 }, false],
  [['P..', '...', '..R'], { moveChance: 1 }, false],
  [['P..R'], { moveChance: 1 }, true],
  [['P..R'], { shootChance: 1 }, true],
  [['P...'], { moveChance: 0.5, shootChance: 0.3 }, true],
])('%j under %j has a forecast: %s', (map, rules, isSure) => {
  expect(forecast(played(map, '', rules).world, 'wait') !== undefined).toBe(isSure);
});

test('the arrows show a step, a shot, a death, a blast and a hit', () => {
  const foreseen = forecast(played(['P#X', '...', 'S..'], '', SURE).world, 'wait');
  const places = (sprite) =>
    arrowsOf(foreseen, paletteOf(1))
      .filter((mark) => mark.sprite === sprite)
      .map(({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`);
  expect(['step-arrow', 'orb', 'doom', 'skull'].map(places)).toEqual([
    ['1,0'],
    ['0,1'],
    ['1,0'],
    ['0,0'],
  ]);
  expect(places('fireball.1')).toHaveLength(9);
  expect(outcomeOf(foreseen)).toBe(
    'If you wait: 1 shot fired at you; a blast; 1 robot destroyed; you are hit.',
  );
});

test('pointing beside the player asks about a step, and farther ahead about a shot', () => {
  const { world } = played(['.....', '..P..']);
  const squares = [[2, 0], [1, 1], [4, 1], [0, 1], [3, 0], [2, 1]]; // prettier-ignore
  expect(squares.map(([x, y]) => moveToward(world, { x, y })).join()).toBe('up,left,fire,,,');
});

test("each lesson's picture shows what its words say", () => {
  const shown = [...ROBOT_LESSONS, ...PLAYER_LESSONS].map((lesson) => {
    const { legs, events } = forecastOf(lesson);
    const steps = legs
      .filter(({ sort }) => sort === 'robot')
      .map(({ direction }) => DIRECTION_NAMES[direction]);
    return [lesson.id, [...steps.sort(), ...events.map(({ type }) => type)].join(' ')];
  });
  expect(Object.fromEntries(shown)).toEqual({
    aim: 'up',
    longer: 'left up',
    tie: 'right',
    queue: 'right',
    wait: 'right robot-died',
    wrap: 'right wrapped',
    arrows: 'right player-hit',
  });
});
