// The bot: what it knows, what it does in worked cases, and how it fares on the shipped levels.
import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { playThrough, quietShare, shotShare, waiter } from '../../../../../bench/suites/bot.ts';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { perform } from '../../../../../src/kernel/actions.ts';
import { complete } from '../../../../../src/kernel/job.ts';
import { playLevel } from '../../../../../src/kernel/playtest.ts';
import { shippedLevels } from '../../../../../src/server/shipped.ts';
import { STANDARD } from '../mixes.ts';
import { scene } from './scenes.ts';

const { bot } = maze;
const { campaign, endless, overdrive } = await shippedLevels(maze);
const STILL = { moveChance: 0, shootChance: 0 };
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const firstMove = ({ world }) => bot.create().choose(bot.see(world));

describe('what the bot knows', () => {
  it('is the same for two worlds that differ only in their seed', () => {
    const file = { map: ['#####.####', '#R......R#', '#...P....#', '#.R....R.#', '##########'] };
    const [one, other] = [1, 2].map((seed) => bot.see(scene(file, [], seed).world));
    expect(one).toEqual(other);
    expect(one).toMatchObject({ player: { x: 4, y: 2 }, robotCount: 4 });
  });

  it('is plain data, on a copy of which it plays the same game', () => {
    const run = scene(campaign[4], [], 987_654_321);
    const [player, twin] = [bot.create(), bot.create()];
    while (run.world.status === 'playing') {
      const sight = bot.see(run.world);
      expect(JSON.stringify(sight)).not.toContain('987654321');
      const move = player.choose(sight);
      expect(twin.choose(structuredClone(sight))).toBe(move);
      perform(run, move);
    }
    expect(run.ticks).toBeGreaterThan(20);
  });

  it('leaves the world as it was', () => {
    const watched = scene(campaign[4]);
    const [player, moves] = [bot.create(), []];
    while (watched.world.status === 'playing') {
      moves.push(player.choose(bot.see(watched.world)));
      perform(watched, moves.at(-1));
    }
    expect(maze.state(scene(campaign[4], moves).world)).toEqual(maze.state(watched.world));
  });
});

describe('what the bot does', () => {
  it('fires at a robot in line', () => {
    expect(firstMove(scene({ map: ['P.....R.'], rules: STILL }))).toBe('fire');
  });

  it('steps toward a robot behind it, to face it', () => {
    expect(firstMove(scene({ map: ['R.....P.'], rules: STILL }))).toBe('left');
  });

  it('steps out of the way of a shot that it cannot shoot down', () => {
    const map = ['###.###', '#R..P.#', '####.##', '#######'];
    const run = scene({ map, rules: { moveChance: 0, shootChance: 1 } }, ['wait', 'wait']);
    expect(['down', 'right']).toContain(firstMove(run));
  });

  it('leaves an empty room by the shortest way', () => {
    const run = scene({ map: ['#######', '#P#....', '#...###', '#######'], robots: 0 });
    expect(complete(playLevel(run, bot))).toEqual({ status: 'won', ticks: 8, deaths: [] });
  });

  it('wraps to reach a robot that it cannot walk to', () => {
    const run = scene({ map: ['#########', '.P.#..R..', '#########'], rules: STILL });
    expect(complete(playLevel(run, bot))).toMatchObject({ status: 'won', deaths: [] });
  });
});

describe('among pieces', () => {
  const play = (map, rules = {}) => {
    const level = {
      map: map.split(' '),
      pieces: STANDARD,
      robots: 0,
      rules: { ...STILL, ...rules },
    };
    return complete(playLevel(scene(level), bot));
  };

  it.each([
    ['shoots a tank twice, with no shot to spare', 'P..T.', { ammo: 2 }],
    ['backs away from a bomber to shoot it', '######## ....PX.# ########'],
    ['walks round pits', '###### #PU... #.UU.# #....# ######'],
    ['breaks a brick', '####### #P.K... #######'],
    ['fills a pit with a crate', '####### #P...## #.C..## #....U. #######'],
    ['leaves a crate on a plate', '####### #P...## #.C.=## #....G. ##...## #######'],
    ['fetches a battery', '####### #+.P.R. #######', { ammo: 0 }],
    ['gets a sentry by a mirror', '####### #...S## #..#... #P../.# #######'],
    ['gets a sentry by a barrel', '####### #...S## #...O.. #P....# #######'],
    ['escapes without a fight', '####### .P.F.S# #######', { goal: 'escape' }],
  ])('it %s', (_, map, rules = {}) => {
    expect(play(map, rules)).toMatchObject({ status: 'won', deaths: [] });
  });
});

describe('on a large board', () => {
  it('it gets to a robot far away, and out again', () => {
    const level = { scatter: { width: 400, height: 400 }, robots: 1, rules: STILL };
    expect(complete(playLevel(scene(level), bot))).toMatchObject({ status: 'won', deaths: [] });
  });

  it('it thinks over several moves where the way out first leads far from it', () => {
    const hall = (start) => `#${'.'.repeat(196)}${start}#.#`;
    const top = `${'#'.repeat(199)}.#`;
    const map = [
      top,
      hall('P'),
      ...Array(260).fill(hall('.')),
      `#${'.'.repeat(199)}#`,
      '#'.repeat(201),
    ];
    const run = scene({ map, robots: 0 });
    expect(firstMove(run)).toBe('wait');
    expect(complete(playLevel(run, bot))).toMatchObject({ status: 'won', deaths: [] });
  });
});

describe('the careless player', () => {
  it('slips differently with other luck', () => {
    const sight = bot.see(scene({ map: ['P.....R.'], rules: STILL }).world);
    const moves = (luck) => {
      const player = maze.playtesting.careless.create(luck);
      return seeds(60).map(() => player.choose(sight));
    };
    expect(moves(1)).toEqual(moves(1));
    expect(moves(1)).not.toEqual(moves(2));
  });
});

describe('on the shipped levels', () => {
  const SOAK = { tags: ['soak'], timeout: 1_200_000 };

  /** The bot's run on each seed. Each takes many seconds, so the runner is let in between them. */
  async function runsOn(levels, count) {
    const tallies = [];
    for (const seed of seeds(count))
      tallies.push(await setImmediate(playThrough(levels, bot, seed)));
    return tallies;
  }

  it('the bot finishes four campaigns in five', SOAK, async () => {
    const won = (await runsOn(campaign, 24)).filter(({ status }) => status === 'won');
    expect(won.length).toBeGreaterThanOrEqual(20);
  });

  it(
    'the bot can finish Overdrive, and is seldom left with only a robot or two',
    SOAK,
    async () => {
      const runs = await runsOn(overdrive, 4);
      expect(runs.map(({ status }) => status)).toContain('won');
      expect(quietShare(runs)).toBeLessThanOrEqual(0.35);
    },
  );

  it("the bot's own shots kill more than half of the robots in Endless", SOAK, async () => {
    expect(shotShare(await runsOn(endless, 4))).toBeGreaterThan(0.5);
  });

  it('a player who only waits loses Endless on each of 200 seeds', () => {
    const ends = seeds(200).map((seed) => playThrough(endless, waiter, seed).status);
    expect(new Set(ends)).toEqual(new Set(['lost']));
  });
});
