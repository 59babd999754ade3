// What each trait does in a turn.
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { perform, switchOff } from '../../../../src/kernel/actions.ts';
import { refuseEdit } from '../../../../src/kernel/edit.ts';
import { systemsOf } from '../../../../src/kernel/run.ts';
import { stateOf } from '../../../../src/kernel/state.ts';
import { STANDARD } from './mixes.ts';
import { after, at, eventsOf, make, seeds, SEVEN, start, types } from './support.ts';

/** A puzzle on `map`, its rows split by spaces, with the standard letters and `more`. */
const room = (map, rules = {}, more = {}) => ({
  puzzle: true,
  map: map.split(' '),
  pieces: { ...STANDARD, ...more },
  rules,
});
const STILL = { moveChance: 0 };
const things = ({ pieces, robots }) =>
  [...pieces, ...robots].map(({ letter, x, y }) => `${letter}${x},${y}`);
const hitBy = (state) => eventsOf(state, 'player-hit').map(({ cause }) => cause);

describe('stepping and pushing', () => {
  test.each(['B', 'F', 'K', '/', 'CB', 'CC', 'C#', 'CS', 'C'])(
    'P%s only turns the player',
    (ahead) => {
      const state = after({ ...room(`P${ahead}`, { goal: 'escape' }), facing: 'up' }, 'right');
      expect(state.player).toEqual({ x: 0, y: 0, facing: 'right' });
    },
  );

  test('a crate is pushed, also onto a battery, and keeps its id', () => {
    const state = after(room('PC+.'), 'right');
    expect(things(state)).toEqual(['C2,0', '+2,0']);
    expect(state.events).toEqual([{ type: 'piece-pushed', id: 2, x: 2, y: 0 }]);
  });

  test('a barrel fills a pit without a blast, even as a shot breaks it', () => {
    const state = after(room('POU..S', {}), 'wait wait right');
    expect(things(state)).toEqual(['S5,0']);
    expect(types(state).filter((type) => /sunk|explo|hit/.test(type))).toEqual([
      'piece-sunk',
      'piece-sunk',
    ]);
  });

  test('a pit hits the player, and kills a tank outright', () => {
    expect(hitBy(after(room('PU.'), 'right'))).toEqual(['hazard']);
    expect(after(room('P.UT'), 'wait').events).toMatchObject([
      { type: 'robot-died', cause: 'hazard' },
    ]);
  });

  test('a solid stops a robot, and a stalker goes round it', () => {
    expect(things(after(room('..FR P...'), 'wait'))).toContain('R3,0');
    expect(things(after(room('..FZ P...'), 'wait'))).toContain('Z3,1');
  });
});

describe('shots', () => {
  test('take a tank down by one each', () => {
    const run = start(room('P.T.', STILL));
    expect(make(run, 'fire fire').robots).toEqual([{ id: 2, x: 2, y: 0, letter: 'T', hp: 1 }]);
    expect(make(run, 'wait')).toMatchObject({ robots: [], score: 10 });
  });

  test('pass a fence, a pit and a piece that only has hp, and break a brick', () => {
    const state = after(room('PFUMK.', {}, { M: { hp: 1 } }), 'fire wait*3');
    expect(things(state)).toEqual(['F1,0', 'U2,0', 'M3,0']);
    expect(state.events).toMatchObject([{ type: 'piece-destroyed', cause: 'shot', x: 4 }]);
  });

  test.each([
    ['/', 'right', 'up'],
    ['/', 'up', 'right'],
    ['/', 'left', 'down'],
    ['/', 'down', 'left'],
    ['L', 'right', 'down'],
    ['L', 'down', 'right'],
    ['L', 'left', 'up'],
    ['L', 'up', 'left'],
  ])('turn on %s from %s to %s', (mirror, facing, dir) => {
    const state = after({ ...room('.M. MPM .M.'.replaceAll('M', mirror)), facing }, 'fire');
    expect(state.shots).toMatchObject([{ dir, owner: 'stray' }]);
  });

  test('once turned, harm whoever fired them', () => {
    expect(hitBy(after(room('/L P/'), 'fire wait*3'))).toEqual(['shot']);
  });

  test('a line gun fires along its row and column only, whatever holds it', () => {
    const turret = { like: 'block', gun: 'line' };
    expect(after(room('P..Y ...S S...', {}, { Y: turret }), 'wait').shots).toEqual([
      { x: 0, y: 1, dir: 'up', owner: 'robot' },
      { x: 2, y: 0, dir: 'left', owner: 'robot' },
    ]);
  });

  test("the room's roll picks evenly among random guns, and never a robot without one", () => {
    const pieces = { Y: { like: 'block', gun: 'random' }, N: { like: 'robot', gun: false } };
    const level = { map: ['P..Y', '...R', '...N'], pieces, rules: { shootChance: 1 } };
    const ids = seeds(300).map((seed) => eventsOf(after(level, 'wait', seed), 'robot-fired')[0].id);
    expect(new Set(ids)).toEqual(new Set([2, 4]));
    expect(ids.filter((id) => id === 2).length / 300).toBeCloseTo(0.5, 0.7);
  });
});

describe('blasts', () => {
  test('chain through walls in one turn, destroy anything with hp, and spare the rest', () => {
    const state = after(room('P.O#.. ...OCT ....X.', STILL), 'fire wait');
    expect(things(state)).toEqual(['C4,1']);
    expect(eventsOf(state, 'exploded').map(at)).toEqual([
      [2, 0],
      [3, 1],
      [4, 2],
    ]);
    expect(state.score).toBe(20);
  });

  test('hit a player who has just stepped off the board', () => {
    const state = after(room('PU .X'), 'up');
    expect(state).toMatchObject({ status: 'lost', player: { x: 0, y: -1 } });
    expect(hitBy(state)).toEqual(['blast']);
  });

  test('are one hit with any other in the turn', () => {
    expect(hitBy(after(room('PUX'), 'right'))).toEqual(['hazard']);
  });
});

describe('plates and gates', () => {
  const open = (state) => state.pieces.filter((piece) => 'open' in piece).map((gate) => gate.open);
  const second = { 2: { like: 'plate', plate: 2 }, H: { like: 'gate', gate: 2 } };

  test('a plate opens only the gates of its number', () => {
    expect(open(after(room('P=2 GH.', {}, second), 'right'))).toEqual([true, false]);
    expect(open(after(room('P=2 GH.', {}, second), 'right*2'))).toEqual([false, true]);
  });

  test('a gate stays open while somebody is in it, and lets shots through', () => {
    const run = start(room('P=G..'));
    expect(make(run, 'right fire').shots).toHaveLength(1);
    expect(open(make(run, 'right'))).toEqual([true]);
    expect(types(make(run, 'right'))).toEqual(['gate-closed']);
  });
});

describe('ammo and goals', () => {
  test('firing with none is a wait, and a battery gives more', () => {
    const level = room('P+..', { ammo: 0 }, { '+': { like: 'battery', ammo: 3 } });
    expect(after(level, 'fire')).toEqual(after(level, 'wait'));
    expect(after(level, 'right fire').ammo).toBe(2);
  });

  test('ammo is kept through a lost life', () => {
    const level = { map: ['P#...'], robots: 0, rules: { ammo: 2 } };
    expect(after(level, 'fire right')).toMatchObject({ ammo: 1, lives: 2 });
  });

  test('an escape is won with robots alive', () => {
    expect(after(room('P..R', { goal: 'escape' }), 'left').status).toBe('won');
  });
});

describe('nobody is put on a solid or deadly piece', () => {
  test('at the start, or after a lost life', () => {
    const level = {
      map: ['UB.U.F', 'C.UUB.'],
      pieces: STANDARD,
      robots: 2,
      rules: { ...STILL, shootChance: 0 },
    };
    for (const seed of seeds(40)) {
      const run = start(level, seed);
      for (const state of [stateOf(run), make(run, 'right'), make(run, 'down')]) {
        for (const { x, y } of [state.player, ...state.robots]) expect(level.map[y][x]).toBe('.');
      }
    }
  });

  test('or by a wrap', () => {
    expect(at(after(room('U.P C.. =.R', STILL), 'right').player)).toEqual([0, 2]);
  });
});

describe('the state and the systems', () => {
  test('a level without pieces has none of their fields or systems', () => {
    const run = start({ map: ['P..R'] });
    expect(Object.keys(stateOf(run))).not.toContain('pieces');
    expect(systemsOf(run).map(({ name }) => name)).toEqual(SEVEN);
  });

  test('each new system can be switched off', () => {
    const run = start(room('P+=O. ../G.', { ammo: 1 }));
    switchOff(run, ['mirrors', 'blast', 'collect', 'gates']);
    expect(make(run, 'right right fire')).toMatchObject({ ammo: 0, status: 'playing' });
    expect(things(stateOf(run))).toEqual(['+1,0', '=2,0', '/2,1', 'G3,1']);
  });

  test('letters are any printable character, in either case', () => {
    const level = {
      puzzle: true,
      map: ['pß📦c]^'],
      pieces: { ß: 'plate', '📦': 'crate', c: 'pit', ']': 'fence', '^': 'tank' },
    };
    expect(things(after(level, ''))).toEqual(['ß1,0', '📦2,0', 'C3,0', ']4,0', '^5,0']);
    expect(maze.draw(start(level).world)[0]).toBe('Pß📦C]^');
  });
});

describe('the inspector', () => {
  const edit = (serial, component, field, value) => ({
    type: 'edit',
    serial,
    component,
    field,
    value,
  });

  test("changes a piece's traits, and the hash shows it", () => {
    const run = start(room('PB.'));
    const before = stateOf(run).hash;
    perform(run, edit(2, 'Pushable', 'present', 1));
    expect(stateOf(run).hash).not.toBe(before);
    expect(things(make(run, 'right'))).toEqual(['B2,0']);
  });

  test("refuses a mix with no meaning, and a wall's traits", () => {
    const run = start({ puzzle: true, map: ['PK.'], pieces: { K: 'brick' } });
    expect(refuseEdit(run, edit(2, 'Deadly', 'present', 1))).toMatch(/no meaning/);
    expect(refuseEdit(start({ map: ['P..#R'] }), edit(2, 'Deadly', 'cause', 0))).toMatch(/fixed/);
  });

  test('brings in the system that a new trait needs, for a piece or a classic robot', () => {
    const brick = start({ puzzle: true, map: ['PK.'], pieces: { K: 'brick' } });
    const classic = start({ map: ['PR.'], rules: { moveChance: 0, shootChance: 0 } });
    for (const run of [brick, classic]) {
      const before = stateOf(run).hash;
      expect(perform(run, edit(2, 'Explodes', 'present', 1))).toBe(true);
      expect(stateOf(run).hash).not.toBe(before);
      expect(make(run, 'fire').events).toContainEqual({ type: 'player-hit', cause: 'blast' });
    }
  });
});

test("the order of a level's pieces changes neither its state nor its hash", () => {
  const level = room('PC.U. .T🧱K. ..O.R', {}, { '🧱': 'block' });
  const reversed = {
    ...level,
    pieces: Object.fromEntries(Object.entries(level.pieces).toReversed()),
  };
  const state = after(level, 'right fire');
  expect(things(state)).toContain('🧱2,1');
  expect(after(reversed, 'right fire')).toEqual(state);
});
