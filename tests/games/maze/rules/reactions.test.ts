// Reactions, goals and stacks: the order of things, the edge cases, and what is refused.
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { yardLevel } from '../../../../src/games/maze/rules/horde.ts';
import { legsOf } from '../../../../src/games/maze/rules/trail.ts';
import { begin, stepSystem, switchOff } from '../../../../src/kernel/actions.ts';
import { levelWarnings } from '../../../../src/kernel/level.ts';
import { systemsOf } from '../../../../src/kernel/run.ts';
import { STANDARD } from './mixes.ts';
import { after, at, eventsOf, make, problems, seeds, start, types } from './support.ts';

const on = (when, ...actions) => ({ when, do: actions });
const LEFT = { like: 'belt', facing: 'left' };
const STILL = { like: 'robot', moveChance: 0 };

/** A puzzle on `map`, its rows split by spaces, with the standard letters and `more`. */
const room = (map, more = {}, rules = {}) => ({
  puzzle: true,
  map: map.split(' '),
  pieces: { ...STANDARD, ...more },
  rules,
});

/** The board as text, after some moves. */
function drawn(level, moves) {
  const run = start(level);
  make(run, moves);
  return maze.draw(run.world).slice(0, -1).join(' ');
}

describe('moves', () => {
  test.each([
    ['ice carries to its end', room('P~~~..'), 'right', '.~~~P.'],
    ['a slide pushes nothing', room('P~~C..'), 'right', '.~PC..'],
    ['a pushed crate slides into a pit', room('PC~~U.'), 'right', '.P~~..'],
    ['a belt carries once a turn', room('P>>>..'), 'right', '.>P>..'],
    [
      'a row of crates keeps together',
      room('(((>. P....', { '(': ['>', 'C'] }),
      'wait',
      '>CCC. P....',
    ],
    ['a crate is not carried off the board', room('.( P.', { '(': ['>', 'C'] }), 'wait', '.C P.'],
    [
      'the first in reading order gets a square',
      room('(.) P..', { '<': LEFT, '(': ['>', 'C'], ')': ['<', 'O'] }),
      'wait',
      '>CO P..',
    ],
    ['nobody steps off an arrow against it', room('PA.'), 'right left', '.P.'],
    [
      'a teleporter leads to the next, and the last to the first',
      room('.@.@P@'),
      'right',
      '.P.@.@',
    ],
    [
      'a player who slides off the board wraps',
      room('..P~ R#B.', {}, { moveChance: 0 }),
      'right',
      'P..~ R#B.',
    ],
    [
      'only the first move of a round counts',
      room('P1. ...', { 1: { facing: 'down', on: [on('enter', 'carry', 'slide')] } }),
      'right',
      '.1. .P.',
    ],
    [
      'a teleport that does nothing is no move',
      room('P1.', { 1: { on: [on('enter', 'teleport', 'slide')] } }),
      'right',
      '.1P',
    ],
    ['a guard turns at the edge', room('.N P.'), 'wait wait', 'N. P.'],
    ['a coward turns aside from a block', room('PJB B.B', {}), 'wait', 'PJB B.B'],
    ['a mimic copies a blocked step', room('BP.M'), 'left', 'BPM.'],
  ])('%s', (_, level, moves, board) => expect(drawn(level, moves)).toBe(board));

  test('the trail has every square that a thing passed through, in order', () => {
    const run = start(room('P~@..@.'));
    expect(types(make(run, 'right'))).toEqual(['slid', 'teleported']);
    const legs = legsOf(run.world).map(({ how, x, round }) => [how, x, round]);
    expect(legs).toEqual([
      ['step', 1, 0],
      ['slide', 2, 1],
      ['teleport', 5, 2],
    ]);
  });

  test('a player whom a belt carries meets a shot, and is then moved no more', () => {
    const level = room('P~~~..1 .......', { 1: { like: 'block', gun: 'line' } });
    expect(after(level, 'wait wait right')).toMatchObject({ status: 'lost', player: { x: 3 } });
  });

  test('a shot that a mirror has turned meets nothing more in that turn', () => {
    const level = room('P1. ...', {
      1: { turnsShots: '\\', on: [on('shot', 'spawn 2')] },
      2: STILL,
    });
    expect(after(level, 'fire')).toMatchObject({
      robots: [{ x: 1, y: 0 }],
      shots: [{ dir: 'down' }],
    });
  });
});

describe('pieces', () => {
  test('a lock takes a key, and opens only to a bump', () => {
    expect(after(room('QPD.'), 'right').items).toEqual({ key: 0 });
    const state = after(room('QPD.'), 'left right right');
    expect([at(state.player), state.items, state.pieces]).toEqual([[1, 0], { key: 0 }, []]);
    expect(types(state)).toEqual(['item-taken', 'piece-vanished']);
  });

  test('`if` is asked when the reaction runs, in reading order and then by letter', () => {
    const pieces = {
      1: { on: [on('turn', 'give coin 60')] },
      2: { on: [{ ...on('turn', 'remove'), if: 'coin 60' }] },
      '(': ['2', '1'],
    };
    expect(drawn(room('212P', pieces), 'wait')).toBe('21.P');
    expect(after(room('(P', pieces), 'wait wait')).toMatchObject({
      pieces: [{ letter: '1' }],
      items: { coin: 99 },
    });
  });

  test('one that has become something finishes its actions, and runs no later reaction', () => {
    const piece = {
      on: [on('turn', 'become belt', 'rotate', 'give coin'), on('turn', 'give gem')],
    };
    const state = after(room('P1', { 1: piece }), 'wait');
    expect([state.pieces, state.items]).toEqual([
      [{ id: 2, x: 1, y: 0, letter: 'belt', facing: 'down' }],
      { coin: 1, gem: 0, key: 0 },
    ]);
  });

  test('`every` counts from the turn in which a piece was made', () => {
    const letters = seeds(7).map((turns) => after(room('PV'), `wait*${turns}`).pieces[0].letter[0]);
    expect(letters.join('')).toBe('Vfvvfvv');
  });

  test('the destroyed react where they had stepped to, and nothing spawns on a wall', () => {
    const dropper = { like: 'robot', on: [on('destroyed', 'spawn key', 'spawn fence around')] };
    expect(drawn(room('P..#1 .....', { 1: dropper }), 'wait')).toBe('P.f#f ...f.');
  });

  test('`destroy` scores a robot, blasts in that round, and pays the bonus only once', () => {
    const pieces = {
      1: { like: 'bomber', moveChance: 0, on: [on('turn', 'destroy')] },
      2: { every: 2, on: [on('turn', 'spawn 1')] },
    };
    const run = start(room('P..1K2', pieces, { clearBonus: 100 }));
    expect(types(make(run, 'wait'))).toEqual([
      'robot-died',
      'exploded',
      'piece-destroyed',
      'clear-bonus',
    ]);
    expect(make(run, 'wait wait').score).toBe(120);
  });

  test('a round meets only by the systems that are switched on', () => {
    const run = start(room('P~U.'));
    switchOff(run, ['collision']);
    expect(make(run, 'right')).toMatchObject({ status: 'playing', player: { x: 2 } });
  });

  test('each step of `react` is one round', () => {
    const run = start(room('P~~~.'));
    const places = [];
    for (begin(run, 'right'); run.cursor !== undefined;) {
      const { name } = systemsOf(run)[run.cursor];
      stepSystem(run);
      if (name === 'react') places.push(legsOf(run.world).at(-1).x);
    }
    expect(places).toEqual([2, 3, 4]);
  });
});

describe('without end', () => {
  test('signals stop after 100 rounds, and report no more than can be kept', () => {
    const echo = { 1: { on: [on('turn', 'signal go'), on('signal go', 'signal go', 'rotate')] } };
    expect(eventsOf(after(room('P1', echo), 'wait'), 'piece-rotated')).toHaveLength(99);
    const run = start(
      room(['P'.padEnd(20, '1'), ...Array(9).fill('1'.repeat(20))].join(' '), echo),
    );
    expect(make(run, 'wait').events).toHaveLength(10_000);
    expect(run.world.turn.round).toBe(100);
  });

  test('spawning stops once every square has one', () => {
    const mould = { 1: { on: [on('turn', 'spawn 1 around')] } };
    expect(after(room('P.... ..1.. ....#', mould), 'wait*20').pieces).toHaveLength(14);
  });
});

describe('goals', () => {
  test('`cover` is won when the last target is covered, and leaving only wraps', () => {
    const level = room('PCE (..', { '(': ['E', 'C'] }, { goal: 'cover' });
    expect([after(level, 'left').status, after(level, 'right').status]).toEqual(['playing', 'won']);
  });

  test('`win` counts unless the game is lost in that turn', () => {
    const level = room(
      'P(',
      { 1: { on: [on('enter', 'win', 'spawn pit')] }, '(': ['1', 'E'] },
      { goal: 'custom' },
    );
    expect(after(level, 'right').status).toBe('lost');
    expect(after({ ...level, puzzle: false, robots: 0 }, 'right')).toMatchObject({
      status: 'won',
      lives: 2,
    });
  });

  test('a room needs no opening, and a random robot may start on a piece of floor', () => {
    const level = {
      map: ['#####', '#~~W#', '#####'],
      pieces: STANDARD,
      robots: 2,
      rules: { goal: 'custom' },
    };
    const state = after(level, '');
    expect([state.robots.length, state.pieces.length]).toEqual([2, 3]);
  });
});

test('a scatter strews each letter on its share of the squares, and belts in runs', () => {
  const { pieces, robots } = after(yardLevel(4000), '');
  const tanks = robots.filter(({ letter }) => letter === 'T').length;
  expect(Math.abs(tanks - 400)).toBeLessThan(80);
  const belts = pieces.filter(({ letter }) => letter === '>');
  expect(
    belts.filter(({ x, y }) => belts.some((next) => next.x === x + 1 && next.y === y)).length,
  ).toBeGreaterThan(0.8 * belts.length);
  expect(problems({ scatter: { width: 9, height: 9, shares: { Q: 0.1 } } })).toEqual([
    expect.stringMatching(/^scatter.shares.Q: no piece has the letter "Q"/),
  ]);
});

describe('what is refused', () => {
  const reacting = (reaction, traits = {}) => ({ 1: { ...traits, on: [reaction] } });

  test.each([
    [reacting(on('entr', 'slide')), /on\.0\.when: .*did you mean "enter"/],
    [reacting(on('enter', 'remove', 'slid')), /on\.0\.do\.1: .*did you mean "slide"/],
    [reacting({ ...on('enter', 'slide'), by: 'plyer' }), /did you mean "player"/],
    [reacting(on('enter', 'become pitt')), /did you mean "pit"/],
    [reacting(on('enter', 'spawn 7')), /no piece has the letter "7"/],
    [{ ...reacting(on('enter', 'spawn (')), '(': ['E', 'C'] }, /"\(" is a stack/],
    [reacting(on('enter', 'give gold coin')), /one word/],
    [reacting({ ...on('enter', 'slide'), if: 'coin 100' }), /on\.0\.if: .*1 to 99/],
    [reacting(on('signal', 'remove')), /name the signal/],
    [reacting(on('enter', 'slide'), { like: 'crate' }), /no meaning on a robot or a pushable/],
    [reacting({ ...on('turn', 'rotate'), by: 'player' }), /"by" has no meaning with "turn"/],
    [reacting(on('shot', 'slide')), /it has no mover/],
    [reacting(on('stand', 'slide')), /has taken no step/],
    [reacting(on('destroyed', 'remove'), { hp: 1 }), /gone by then/],
    [reacting(on('turn', 'destroy')), /needs a piece with "hp"/],
    [
      reacting(on('turn', ...Array(9).fill('rotate'))),
      /"on" number 1, "do" must have at most 8 actions/,
    ],
    [{ 1: { on: seeds(9).map(() => on('turn')) } }, /at most 8 reactions/],
    [
      reacting(on('turn', ...seeds(8).map((n) => `give item${n}`))),
      /9 items are over the limit of 8/,
    ],
    [{ 1: { moves: 'flee' } }, /"moves" needs "robot"/],
    [{ 1: { like: 'guard', oneWay: true } }, /a robot cannot have "oneWay"/],
    [{ 1: { like: 'crate', target: true } }, /no meaning/],
    [{ 1: ['C'] }, /two or three letters/],
    [{ 1: ['C', 'R'] }, /only one mover/],
    [{ 1: ['B', 'F'] }, /only one solid/],
    [{ 1: ['U', 'R'] }, /solid or deadly/],
    [{ 1: ['E', 'e'] }, /only once/],
    [{ 1: ['E', '#'] }, /"#" is not P, R/],
    [{ 1: ['E', 'P'] }, /two players/],
    [
      { 1: { sprite: { rows: ['ab'], colours: { a: 'red' } } } },
      /sprite\.rows\.0: .*"b" has no colour/,
    ],
    [{ 1: { sprite: { rows: ['.'.repeat(17)], colours: {} } } }, /at most 16 letters/],
    [reacting(on('turn', 'become gate')), /no plate/],
    [
      { ...reacting(on('turn', 'spawn 2')), 2: { like: 'robot', moveChance: 0.5 } },
      /brings in chance/,
    ],
  ])('%j', (pieces, message) =>
    expect(problems(room('P1.', pieces))).toEqual([expect.stringMatching(message)]),
  );

  test('a goal that nothing can meet, counting what actions make', () => {
    expect(problems(room('P.C', {}, { goal: 'cover' }))[0]).toContain('needs a target');
    expect(problems(room('P.C', {}, { goal: 'custom' }))[0]).toContain('"win"');
    expect(
      problems(room('P1C', reacting(on(' Enter ', 'SPAWN  Flag')), { goal: 'custom' })),
    ).toEqual([]);
  });

  test('loose ends and an idle gate get warnings', () => {
    const warnings = (map, more?) =>
      levelWarnings(maze, room(map, more)).map(({ message }) => message);
    expect(warnings('PD!')).toEqual([
      'piece "D": nothing gives the item "key"',
      'piece "!": nothing hears the signal "switch"',
    ]);
    expect(warnings('PH')).toEqual([expect.stringContaining('nothing sends the signal')]);
    expect(warnings('P=1', { 1: { gate: 1 } })).toEqual([
      expect.stringContaining('opening it changes nothing'),
    ]);
    expect(warnings('PDQ!H=G')).toEqual([]);
  });
});
