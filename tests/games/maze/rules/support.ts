// Small mazes for the tests of the rules.
import fc from 'fast-check';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { playing } from '../../play.ts';

export const { start, make, after, problems } = playing(maze);

export const MOVES = ['up', 'down', 'left', 'right', 'fire', 'wait'];
export const SEVEN = [
  'input',
  'shoot-decision',
  'robot-move',
  'shot-advance',
  'collision',
  'scoring',
  'exit-wrap',
];

/** A level on `map`, its rows split by spaces, in which nothing happens by chance unless `rules` say so. */
export const board = (map: string, rules = {}, rest = {}) => ({
  map: map.split(' '),
  robots: 0,
  rules: { moveChance: 0, shootChance: 0, ties: 'horizontal', ...rules },
  ...rest,
});

export const at = ({ x, y }) => [x, y];
export const types = (state) => state.events.map(({ type }) => type);
export const eventsOf = (state, type) => state.events.filter((event) => event.type === type);
export const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** Random playable levels of up to 9 × 9, with rules from the arbitrary `rules`. */
export const anyLevel = (rules) =>
  fc
    .tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }))
    .chain(([width, height]) => {
      const letter = fc.constantFrom('.', '.', '.', '.', '.', '.', '#', 'R');
      const row = fc.string({ unit: letter, minLength: width, maxLength: width });
      return fc.record({
        map: fc.array(row, { minLength: height, maxLength: height }),
        robots: fc.integer({ min: 0, max: 3 }),
        rules,
      });
    })
    .filter((level) => levelProblems(maze, level).length === 0);

export const anyMoves = fc.array(fc.constantFrom(...MOVES), { minLength: 10, maxLength: 40 });
export const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
