// The player's move, the robots' steps and their shots.
import { describe, expect, test } from 'vitest';
import { perform } from '../../../../src/kernel/actions.ts';
import { systemsOf } from '../../../../src/kernel/run.ts';
import { after, at, board, eventsOf, make, seeds, SEVEN, start, types } from './support.ts';

test('a turn is the seven systems, in order', () => {
  expect(systemsOf(start({ room: [0, 0] })).map(({ name }) => name)).toEqual(SEVEN);
});

describe('input', () => {
  const field = board('..... ..... ..P.. ..... ....R');

  test.each([
    ['up', 2, 1],
    ['down', 2, 3],
    ['left', 1, 2],
    ['right', 3, 2],
  ])('%s turns the player and steps', (move, x, y) => {
    expect(after(field, move).player).toEqual({ x, y, facing: move });
  });

  test('waiting passes a turn, and nothing else', () => {
    expect(after(field, 'wait')).toMatchObject({ tick: 1, player: { x: 2, y: 2 }, events: [] });
  });

  test('a shot goes the way of the last step, and moves in the turn that it is fired', () => {
    const state = after(field, 'down up fire');
    expect(state.shots).toEqual([{ x: 2, y: 1, dir: 'up', owner: 'player' }]);
    expect(types(state)).toEqual(['player-fired']);
  });

  test('a level may set the way that the player faces', () => {
    expect(after({ ...field, facing: 'left' }, 'fire').shots[0]).toMatchObject({
      x: 1,
      dir: 'left',
    });
  });

  test('any number of shots may be in flight', () => {
    expect(after(board(`P${'.'.repeat(400)}`), 'fire*300').shots).toHaveLength(300);
  });
});

describe('robot-move', () => {
  const stepped = (map, moves = 'wait') =>
    after(board(map, { moveChance: 1 }), moves).robots.map(at);

  test('a robot steps along the axis on which the player is farther away', () => {
    expect(stepped('P.... ....R')).toEqual([[3, 1]]);
    expect(stepped('P. .. .. .R')).toEqual([[1, 2]]);
    expect(stepped('R.... ....P')).toEqual([[1, 0]]);
    expect(stepped('R. .. .. .P')).toEqual([[0, 1]]);
  });

  test.each([31, 32, 33, 64, 65])('each of %i robots is rolled for, and steps once', (count) => {
    const squares = Array.from({ length: count }, (_, i) => [2 + 3 * i, 0]);
    expect(stepped(`P${'..R'.repeat(count)}`)).toEqual(squares);
  });

  test('it aims at where the player is after moving', () => {
    expect(stepped('.... .P.. .... ...R', 'up')).toEqual([[3, 2]]);
    expect(stepped('.... .P.. .... ...R', 'left')).toEqual([[2, 3]]);
  });

  test.each([
    ['P...RR', [3, 0], [5, 0]],
    ['RR...P', [0, 0], [2, 0]],
    ['R R . . P', [0, 0], [0, 2]],
    ['P . . R R', [0, 2], [0, 4]],
  ])(
    'in %s it does not follow into a square that was taken when the turn began',
    (map, ...ends) => {
      expect(stepped(map)).toEqual(ends);
    },
  );

  test.each(['.R. RPR .R.', '... RPR .R.', '... .PR .R.'])(
    'in %s the first in reading order gets the contested square',
    (map) => {
      const before = after(board(map), '').robots.map(at);
      expect(stepped(map)).toEqual(before.with(0, [1, 1]));
    },
  );

  test('it does not leave the board after a player who has', () => {
    const run = start(board('RP. ...', { moveChance: 1 }));
    run.off = ['exit-wrap', 'collision'];
    expect(make(run, 'up*6').robots.map(at)).toEqual([[1, 0]]);
  });

  test("a robot on the player's square neither steps nor fires", () => {
    const run = start(board('.PR.', { moveChance: 1, shootChance: 1 }));
    run.off = ['collision'];
    make(run, 'wait');
    expect(make(run, 'wait')).toMatchObject({ robots: [{ x: 1, y: 0 }], events: [] });
  });

  test('a robot keeps its id when others die', () => {
    const run = start(board('P.R.... ......R'));
    const [, second] = make(run, '').robots;
    expect(make(run, 'fire wait').robots).toEqual([second]);
  });
});

describe('shoot-decision', () => {
  test('the robot fires toward the player, and the event names it', () => {
    const state = after(board('P. .. .. .R', { shootChance: 1 }), 'wait');
    expect(state.shots).toEqual([{ x: 1, y: 2, dir: 'up', owner: 'robot' }]);
    expect(state.events).toEqual([{ type: 'robot-fired', id: state.robots[0].id }]);
  });

  test('a robot that fires and steps lands on its own shot', () => {
    const { robots, shots } = after(board('P....R', { shootChance: 1, moveChance: 1 }), 'wait');
    expect([robots.map(at), shots.map(at)]).toEqual([[[4, 0]], [[4, 0]]]);
  });

  test('with no robot, nothing fires', () => {
    expect(after(board('P..', { shootChance: 1 }), 'wait').events).toEqual([]);
  });
});

describe('chance, over 3,000 seeds', () => {
  const firstTurns = (level) => seeds(3000).map((seed) => after(level, 'wait', seed));
  const share = (items, holds) => items.filter(holds).length / items.length;
  /** Four standard deviations of a share of 3,000 are at most this. */
  const near = (value) => expect.toSatisfy((found) => Math.abs(found - value) < 0.037);
  const usual = firstTurns({ map: ['P.......R', '.........', '........R', '........R'] });

  test('one robot fires in 30% of turns, however many there are', () => {
    expect(share(usual, ({ shots }) => shots.length === 1)).toEqual(near(0.3));
    expect(share(usual, ({ shots }) => shots.length > 1)).toBe(0);
  });

  test('each robot steps in 50% of turns, whatever the others do', () => {
    for (const i of [0, 1, 2])
      expect(share(usual, ({ robots }) => robots[i].x === 7)).toEqual(near(0.5));
    expect(share(usual, ({ robots }) => robots[1].x === robots[2].x)).toEqual(near(0.5));
  });

  test('each robot is as likely to fire as any other', () => {
    const states = firstTurns(board('P...RRR ....... ......R', { shootChance: 1 }));
    for (const { id } of states[0].robots) {
      expect(share(states, (state) => eventsOf(state, 'robot-fired')[0].id === id)).toEqual(
        near(0.25),
      );
    }
  });

  test('on a diagonal a coin picks the axis, for the step and for the shot apart', () => {
    const rules = { moveChance: 1, shootChance: 1, ties: 'random' };
    const states = firstTurns(board('P... .... .... ...R', rules));
    expect(share(states, ({ robots }) => robots[0].x === 2)).toEqual(near(0.5));
    expect(share(states, ({ shots }) => shots[0].x === 2)).toEqual(near(0.5));
    expect(share(states, ({ robots, shots }) => robots[0].x === shots[0].x)).toEqual(near(0.5));
  });

  test('the chances hold from turn to turn within one game too', () => {
    const run = start({ map: [`P${'.'.repeat(4000)}R`] });
    run.off = ['shot-advance', 'collision'];
    const turns = seeds(3000).map(() => perform(run, 'wait') && { events: run.world.events });
    expect(share(turns, (state) => types(state).includes('robot-fired'))).toEqual(near(0.3));
    expect((4001 - make(run, '').robots[0].x) / 3000).toEqual(near(0.5));
  });
});
