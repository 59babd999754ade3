// The arcade's rooms, the shipped campaign, placing, and the levels that are refused.
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../../../src/games/maze/rules/horde.ts';
import { pillarDirections, roomMap } from '../../../../src/games/maze/rules/rooms.ts';
import { shippedLevels } from '../../../../src/server/shipped.ts';
import { after, apart, at, problems, seeds } from './support.ts';

const ALL_ROOMS = Array.from({ length: 1024 }, (_, s) => roomMap([s % 256, s >> 8]).join());

describe('rooms', () => {
  test.each([
    [0, 0, 'ESSSSWNE'],
    [1, 0, 'EWNNNWEN'],
    [0, 1, 'WEEEENSW'],
    [83, 49, 'WSEEWESN'],
  ])('the pillars of (%i, %i) point %s', (x, y, compass) => {
    expect(
      pillarDirections([x, y])
        .map((way) => ' SEWN'[way])
        .join(''),
    ).toBe(compass);
  });

  test('each pillar draws its wall to the next line, inside a border with four doorways', () => {
    expect(after({ room: [0, 0] }, '').map).toEqual([
      '#########..#########',
      '#..................#',
      '#..................#',
      '#..................#',
      '#..................#',
      '#...#####..#...#...#',
      '........#..#...#....',
      '........#..#...#....',
      '........#..#...#....',
      '#...#####..#...#####',
      '#...#..............#',
      '#...#..............#',
      '#...#..............#',
      '#...#..............#',
      '#########..#########',
    ]);
  });

  test('they repeat every four rows, and 876 differ', () => {
    expect(roomMap([83, 49])).toEqual(roomMap([83, 253]));
    expect(new Set(ALL_ROOMS).size).toBe(876);
  });
});

test('the campaign is ten different rooms on the plain rules, worth 1,500 points', async () => {
  const { campaign } = await shippedLevels(maze);
  const states = campaign.map((level) => after(level, ''));
  expect(states.map(({ level }) => level)).toEqual(seeds(10));
  expect(new Set(states.map(({ map }) => map.join())).size).toBe(10);
  for (const { map } of states) expect(ALL_ROOMS).toContain(map.join());
  for (const level of campaign) expect(level.rules).toBeUndefined();
  expect(10 * states.flatMap(({ robots }) => robots).length).toBe(1500);
});

describe('placing', () => {
  test('4 + 2 × level robots stand on floor, 3 or more from a player who faces right with 3 lives', () => {
    for (const seed of seeds(60)) {
      const { map, robots, player, lives } = after({ room: [seed, 0], level: seed }, '', seed);
      expect([lives, player.facing, map[player.y][player.x]]).toEqual([3, 'right', '.']);
      expect(new Set(robots.map((robot) => at(robot).join())).size).toBe(4 + 2 * seed);
      expect(robots.filter((it) => map[it.y][it.x] !== '.' || apart(it, player) < 3)).toEqual([]);
    }
  });

  test('robots come nearer only when the far squares run out', () => {
    const columns = (robots) => after({ map: ['P....'], robots }, '').robots.map(({ x }) => x);
    expect(columns(2)).toEqual([3, 4]);
    expect(columns(4)).toEqual([1, 2, 3, 4]);
  });

  test('nothing starts in a sealed pocket, and the player may start anywhere else', () => {
    const level = { map: ['#########', '.....#..#', '#########'], robots: 2 };
    const states = seeds(100).map((seed) => after(level, '', seed));
    expect(new Set(states.map(({ player }) => player.x))).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(Math.max(...states.flatMap(({ robots }) => robots.map(({ x }) => x)))).toBe(4);
  });

  test('robots are added only where the player could walk', () => {
    for (const seed of seeds(20)) {
      expect(after({ map: ['P...#....'], robots: 1 }, '', seed).robots.map(at)).toEqual([[3, 0]]);
    }
  });

  test('a map with an R adds none, unless it asks', () => {
    expect(after({ map: ['P......R'] }, '').robots).toHaveLength(1);
    expect(after({ map: ['P......R'], robots: 2 }, '').robots).toHaveLength(3);
  });

  test('the state has the map at tick 0 only, as walls and floor', () => {
    expect(after({ map: ['P#R'] }, '').map).toEqual(['.#.']);
    expect(after({ map: ['P#R'] }, 'wait')).not.toHaveProperty('map');
  });

  test("Horde's board is a tenth robots and a hundredth walls", () => {
    const { map, robots } = after(hordeLevel(9000), '');
    expect([map.length, map[0].length, robots.length]).toEqual([300, 300, 9000]);
    expect((map.join('').split('#').length - 1) / 90_000).toBeCloseTo(0.01, 2);
  });
});

test.each([
  [{ map: ['P.P'], robots: 0 }, 'two players'],
  [{ map: ['###', '#P#', '###'] }, 'no opening'],
  [{ map: ['###.', '#P#.', '###.'] }, 'can reach no opening'],
  [{ map: ['P..'], robots: 3 }, 'more robots (3) than squares for them (2)'],
  [{ map: ['P.R'], rules: { moveChance: 1.5 } }, 'rules.moveChance: must be a chance from 0 to 1'],
  [{ map: ['P.R'], rules: { shootChance: -1 } }, 'rules.shootChance: must be a chance from 0 to 1'],
  [{ map: ['P.R', '..', '...'] }, 'make all rows one length'],
  [{ map: ['P?R'] }, '"?" is not a map letter'],
  [{ room: [256, 0] }, 'from 0 to 255'],
  [{ room: [0, 0], map: ['P'] }, 'keep one'],
  [{ map: ['P.R'], endless: true }, 'goes from room to room'],
  [{ scatter: { width: 4096, height: 4096, wallChance: 0.5 } }, 'over the limit of 2,500,000'],
  [{}, 'no board'],
])('%j is refused: %s', (level, cause) => {
  expect(problems(level)).toEqual([expect.stringContaining(cause)]);
});
