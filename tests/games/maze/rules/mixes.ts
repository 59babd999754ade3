// Seeded random levels with every standard piece, and with random mixes of traits and reactions.
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { pieceProblems } from '../../../../src/games/maze/rules/pieces/check.ts';
import { legendOf } from '../../../../src/games/maze/rules/pieces/kinds.ts';
import { mixFault } from '../../../../src/games/maze/rules/pieces/mixes.ts';
import { resolvePiece } from '../../../../src/games/maze/rules/pieces/piece.ts';
import { STANDARD_PIECES } from '../../../../src/games/maze/rules/pieces/standard.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { dice } from '../../../contract/support.ts';

/** Each standard piece under its usual letter. */
export const STANDARD = Object.fromEntries(
  Object.entries(STANDARD_PIECES).flatMap(([name, { letter }]) =>
    name === 'robot' ? [] : [[letter, name]],
  ),
);

/** Those among them that neither react nor need a goal or a facing. */
const PLAIN = Object.fromEntries(Object.entries(STANDARD).slice(0, 15));

/** A reaction that has a meaning on a piece with these traits. */
function anyReaction({ pick, oneIn, below }, mix) {
  const made = () => pick([...Array.from('123456'), 'R', 'C', 'pit', 'ice', 'barrel', 'raised']);
  const action = () =>
    pick([
      ...'slide slide carry carry teleport rotate remove destroy'.split(' '),
      `become ${made()}`,
      `spawn ${made()}${pick(['', '', ' around'])}`,
      `${pick(['give', 'give', 'take'])} ${pick(['key', 'coin 2'])}`,
      `signal ${pick(['switch', 'bell'])}${pick(['', ' around'])}`,
      oneIn(6) ? 'win' : 'rotate',
    ]);
  for (;;) {
    const reaction = {
      when: pick([
        ...'enter enter leave stand bump shot destroyed turn'.split(' '),
        'signal switch',
        'signal bell',
      ]),
      ...(oneIn(4) && { by: pick(['player', 'robot', 'pushable']) }),
      ...(oneIn(6) && { if: pick(['key', 'coin 2']) }),
      do: Array.from({ length: 1 + below(3) }, action),
    };
    const pieces = {
      ...Object.fromEntries(Array.from('123456C', (letter) => [letter, 'crate'])),
      '?': { ...mix, on: [reaction] },
    };
    if (pieceProblems(resolvePiece(pieces['?']), legendOf({ pieces })).length === 0)
      return reaction;
  }
}

/** A piece with reactions, and perhaps the traits that go with them. */
function withReactions(random, mix) {
  const { pick, oneIn, below } = random;
  const isMover = mix.robot || mix.pushable;
  const piece = {
    ...mix,
    facing: pick(['up', 'down', 'left', 'right']),
    every: pick([1, 2, 3]),
    ...(mix.robot && { moves: pick(['chase', 'flee', 'mimic', 'patrol']) }),
    ...(!isMover && { oneWay: oneIn(6), target: oneIn(4) }),
  };
  return { ...piece, on: Array.from({ length: 1 + below(2) }, () => anyReaction(random, piece)) };
}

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
export function mixedLevel(seed, options = {}) {
  const {
    width = 8,
    height = 7,
    sparse = 3,
    puzzle = false,
    reactions = false,
    robots = 2,
  } = options;
  const random = dice(seed);
  const { pick, oneIn, below } = random;
  const chances = puzzle ? [0, 1] : [0, 0.3, 0.8, 1];
  for (;;) {
    const invented = Array.from('123456', (letter) => {
      const mix = reactions && oneIn(3) ? {} : anyMix(random, chances);
      return [letter, reactions ? withReactions(random, mix) : mix];
    });
    const stacks = { '(': ['>', 'C'], ')': ['E', 'C'], '[': ['~', 'R'] };
    const pieces = {
      ...(reactions ? { ...STANDARD, ...stacks } : PLAIN),
      ...Object.fromEntries(invented),
    };
    const letters = [
      ...Object.keys(pieces),
      ...Array.from(`###${'R'.repeat(robots)}X${reactions ? '123456'.repeat(3) : ''}`),
    ];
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
      goal: pick(['clear', 'clear', 'escape', ...(reactions ? ['cover', 'custom'] : [])]),
    };
    const level = { puzzle, map, pieces, rules };
    if (levelProblems(maze, level).length === 0) return level;
  }
}
