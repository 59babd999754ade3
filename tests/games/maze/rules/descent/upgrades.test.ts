// What each upgrade does, by one small case. Every case plays otherwise without its upgrade.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { isAbility, UPGRADE_NAMES } from '../../../../../src/games/maze/rules/upgrades/list.ts';
import { complete } from '../../../../../src/kernel/job.ts';
import { record } from '../../../../../src/kernel/recording.ts';
import { mismatch, replay } from '../../../../../src/kernel/replay.ts';
import { solve } from '../../../../../src/kernel/solver/solve.ts';
import { mixedLevel } from '../mixes.ts';
import { after, at, eventsOf, make, MOVES, problems, start, types } from '../support.ts';

const pieces = {
  B: 'block',
  U: 'pit',
  T: 'tank',
  O: 'barrel',
  G: 'sentry',
  S: { like: 'robot', moveChance: 0 },
};

/** A room with no chance in it, its rows split by spaces. An S stands still. */
const room = (map: string, upgrades?: string[], rules = {}) => ({
  puzzle: true,
  map: map.split(' '),
  pieces,
  upgrades,
  rules,
});

/** The player's square and facing, the robots' squares and any hit, in a line. */
const picture = ({ player, robots, status }) =>
  [`${at(player).join()} ${player.facing}`, ...robots.map((robot) => at(robot).join())]
    .concat(status === 'lost' ? ['hit'] : [])
    .join(' | ');

const CASES = {
  pierce: ['P.S.S.', 'fire wait*3', '0,0 right'],
  bounce: ['S.P.#.', 'fire wait*5', '2,0 right'],
  fork: ['..S. P.S. ..S.', 'fire wait*2', '0,1 right'],
  shock: ['P..R.. ....R.', 'fire wait*2', '0,0 right | 2,1'],
  warhead: ['P..S. ....S', 'fire wait*2', '0,0 right'],
  deflect: ['P...G', 'wait*4', '0,0 right | 4,0'],
  seeker: ['P... ..S.', 'fire wait*2', '0,0 right'],
  tailgun: ['S.P..', 'fire wait', '2,0 right'],
  shove: ['PRU.', 'right', '0,0 right'],
  vault: ['PU..', 'right', '2,0 right'],
  lunge: ['P.R.', 'right', '1,0 right'],
  recoil: ['.P..', 'fire', '0,0 right'],
  mines: ['R.P...', 'fire right', '3,0 right'],
  swivel: ['P. .. S.', 'wait', '0,0 down | 0,2'],
  scavenger: ['PSS.', 'fire*2 wait', '0,0 right', { ammo: 1 }],
  siphon: ['SPSS.', 'use*2 wait', '1,0 right', {}, 'nova'],
  surge: ['P.R.....', 'left wait', '7,0 left | 1,0'],
  plating: ['PO.', 'fire', '0,0 right'],
  dash: ['PUS..', 'use', '3,0 right'],
  swap: ['P..R.', 'use wait', '3,0 right | 0,0'],
  nova: ['.S. SPS .S.', 'use', '1,1 right'],
  freeze: ['P..R....R', 'use wait*2', '0,0 right | 3,0 | 5,0'],
  beam: ['P.S.SBS', 'use', '0,0 right | 6,0'],
  grenade: ['P...T ..S..', 'use', '0,0 right'],
} as const;

test.each(UPGRADE_NAMES)('%s', (name) => {
  const [map, moves, expected, rules, ...others] = CASES[name];
  const run = start(room(map, [name, ...others], rules));
  const used = moves.split(' ').flatMap((word) => {
    const [move, times = 1] = word.split('*');
    return Array.from({ length: times }, () => eventsOf(make(run, move), 'upgrade-used')).flat();
  });
  expect(picture(make(run, ''))).toBe(expected);
  expect(used.map(({ upgrade }) => upgrade)).toContain(name);
  expect(picture(after(room(map, others, rules), moves))).not.toBe(expected);
});

test('an ability cools down, and one with nothing to act on costs only the turn', () => {
  const run = start(room('P....... ......S.', ['beam']));
  expect(make(run, 'use')).toMatchObject({ upgrades: ['beam'], cooldown: 0, events: [] });
  const nova = start(room('P....... ......S.', ['nova']));
  const cooldowns = Array.from({ length: 8 }, () => make(nova, 'use').cooldown);
  expect(cooldowns).toEqual([6, 5, 4, 3, 2, 1, 0, 6]);
});

test('a warhead spares a player beside it, unless plating makes the blast safe', () => {
  expect(types(after(room('PS.', ['warhead']), 'fire'))).not.toContain('exploded');
  const plated = after(room('PSS', ['warhead', 'plating']), 'fire');
  expect(plated).toMatchObject({ status: 'playing', robots: [] });
});

test('shots that split in a crowd never stack up', () => {
  const row = 'S'.repeat(12);
  const rows = [...Array(6).fill(`.${row}`), `P${row}`, ...Array(6).fill(`.${row}`)];
  const run = start(room(rows.join(' '), ['pierce', 'fork']));
  const flights = ['fire', ...Array(7).fill('wait')].map((move) => make(run, move).shots);
  expect(flights.at(-1).length).toBeGreaterThan(10);
  for (const shots of flights)
    expect(new Set(shots.map(({ x, y, dir }) => `${x},${y} ${dir}`)).size).toBe(shots.length);
});

test('the halves of a split shot do not split again', () => {
  const state = after(room('P.S.. ..... ..S.S', ['fork']), 'fire wait*6');
  expect(state.robots).toMatchObject([{ x: 4, y: 2 }]);
});

test('a mine in the opposite door does not shut it', () => {
  const state = after(room('#### P... #### .S..', ['mines']), 'fire wait*3 left right');
  expect(state.shots).toMatchObject([{ x: 0, y: 1, dir: 'still' }]);
  expect(state.player).toMatchObject({ x: 0, y: 1 });
});

test('a stunned gun holds its fire, and a shove against a block hurts', () => {
  expect(types(after(room('P..G', ['freeze']), 'use'))).not.toContain('robot-fired');
  expect(after(room('.PTB', ['shove']), 'right').robots).toMatchObject([{ x: 2, hp: 1 }]);
});

test('a step reloads up to the ammo, and a wait or a blocked step does not', () => {
  const run = start(room('PB. ... ... ..S', undefined, { ammo: 2, reload: true }));
  const moves = ['fire', 'fire', 'wait', 'right', 'down', 'down', 'up'];
  expect(moves.map((move) => make(run, move).ammo)).toEqual([1, 0, 0, 0, 1, 2, 2]);
});

describe('a level that grants upgrades', () => {
  test('is refused for an unknown one, or two abilities', () => {
    expect(problems(room('P.', ['peirce']))[0]).toMatch(/upgrades\.0: .*pierce/);
    expect(problems(room('P.', ['dash', 'nova']))[0]).toMatch(/room for one ability/);
  });

  test('has the move use only with an ability, and the solver knows it', () => {
    const movesWith = (upgrades) => maze.moves(start(room('P.', upgrades)).world.level);
    expect([movesWith(undefined), movesWith(['pierce'])]).toEqual([MOVES, MOVES]);
    expect(movesWith(['dash'])).toEqual([...MOVES, 'use']);
    const file = (upgrades) => ({ ...room('###### #PUU.. ######', upgrades), game: 'maze' });
    expect(complete(solve(maze, { file: file(['dash']) }))).toMatchObject({ moves: 'use right*2' });
    expect(complete(solve(maze, { file: file([]) })).result).toBe('unsolvable');
  });

  test('lets the solver reload an empty gun', () => {
    const file = room('######## #P..T.S. ########', undefined, { ammo: 1, reload: true });
    const far = { ...file, pieces: { ...pieces, T: pieces.S } };
    expect(complete(solve(maze, { file: far })).result).toBe('solved');
  });

  test('stuns a crowd of plain robots', () => {
    const map = ['P..R', ...Array.from({ length: 40 }, () => '....'), ...Array(40).fill('RRRR')];
    const run = start({ puzzle: true, map, upgrades: ['freeze'] });
    expect(run.world.crowd).toBeDefined();
    expect(at(make(run, 'use wait*2').robots[0])).toEqual([3, 0]);
    expect(at(make(run, 'wait').robots[0])).toEqual([2, 0]);
  });

  test('replays to its hash, and never has two robots on a square, among any pieces', () => {
    const passives = fc.subarray(UPGRADE_NAMES.filter((name) => !isAbility(name)));
    const ability = fc.constantFrom(...UPGRADE_NAMES.filter(isAbility));
    const moves = fc.array(fc.constantFrom(...MOVES, 'use', 'fire'), { minLength: 25 });
    const property = fc.property(fc.nat(9999), passives, ability, moves, (seed, some, one, log) => {
      const run = start({ ...mixedLevel(seed, { reactions: true }), upgrades: [...some, one] });
      for (const move of log) {
        const squares = make(run, move).robots.map((robot) => at(robot).join());
        expect(new Set(squares).size).toBe(squares.length);
      }
      expect(mismatch(replay(maze, record(run)), record(run))).toBeUndefined();
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});
