// Seeded random levels with every standard piece, and with random mixes of traits.
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { resolvePiece } from '../../../../src/games/maze/rules/pieces/kinds.ts';
import { mixFault } from '../../../../src/games/maze/rules/pieces/mixes.ts';
import { STANDARD_PIECES } from '../../../../src/games/maze/rules/pieces/standard.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { dice } from '../../../contract/support.ts';

/** Each standard piece under its usual letter. */
export const STANDARD = Object.fromEntries(
  Object.entries(STANDARD_PIECES).flatMap(([name, { letter }]) =>
    name === 'robot' ? [] : [[letter, name]],
  ),
);

/** A mix of traits that has a meaning. Its chances are among `chances`. */
function anyMix(random, chances) {
  const values = {
    ...Object.fromEntries(
      ['robot', 'solid', 'stopsShots', 'deadly', 'pushable', 'explodes'].map((tag) => [
        tag,
        [true],
      ]),
    ),
    hp: [1, 1, 3],
    turnsShots: ['/', '\\'],
    plate: [1, 2],
    gate: [1, 2],
    ammo: [1, 2],
    gun: ['line', 'random', 'none'],
    moveChance: chances,
    wallSense: chances,
  };
  for (;;) {
    const kept = Object.entries(values).filter(() => random.oneIn(3));
    const mix = Object.fromEntries(kept.map(([name, options]) => [name, random.pick(options)]));
    if (!mixFault(Object.keys(resolvePiece(mix).traits))) return mix;
  }
}

/** A playable level of `width` × `height`, fixed by `seed`, in which about one square in `sparse` is filled. */
export function mixedLevel(seed, { width = 8, height = 7, sparse = 3, puzzle = false } = {}) {
  const random = dice(seed);
  const { pick, oneIn, below } = random;
  const chances = puzzle ? [0, 1] : [0, 0.3, 0.8, 1];
  for (;;) {
    const invented = Array.from('123456', (letter) => [letter, anyMix(random, chances)]);
    const pieces = { ...STANDARD, ...Object.fromEntries(invented) };
    const letters = [...Object.keys(pieces), '#', '#', '#', 'R', 'R', 'X'];
    const squares = Array.from({ length: width * height }, () =>
      oneIn(sparse) ? pick(letters) : '.',
    );
    squares[below(squares.length)] = 'P';
    const map = Array.from({ length: height }, (_, y) =>
      squares.slice(y * width, (y + 1) * width).join(''),
    );
    const rules = {
      ...(puzzle ? {} : { lives: 99, shootChance: pick([0.3, 0.9]) }),
      ...(oneIn(2) && { ammo: below(puzzle ? 3 : 9) }),
      wallSense: pick(chances),
      friendlyFire: oneIn(2),
      hunterAfter: pick([0, 0, 2, 5]),
      goal: pick(['clear', 'clear', 'escape']),
    };
    const level = { puzzle, map, pieces, rules };
    if (levelProblems(maze, level).length === 0) return level;
  }
}
