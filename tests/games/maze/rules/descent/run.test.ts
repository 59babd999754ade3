// Descent: its drawn rooms, its choices, its score, and the checks of a sector's file.
import { describe, expect, test } from 'vitest';
import { clearsByRepeating, playRun, roomsOf } from '../../../../../bench/suites/descent.ts';
import { lastMistake } from '../../../../../src/games/maze/rules/descent/mistake.ts';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { advance, perform } from '../../../../../src/kernel/actions.ts';
import { botFor } from '../../../../../src/kernel/autoplay.ts';
import { keepHistory } from '../../../../../src/kernel/history.ts';
import { complete } from '../../../../../src/kernel/job.ts';
import { record } from '../../../../../src/kernel/recording.ts';
import { mismatch, replay } from '../../../../../src/kernel/replay.ts';
import { isOver, startRun } from '../../../../../src/kernel/run.ts';
import { resumeRun, saveRun } from '../../../../../src/kernel/save.ts';
import { seek } from '../../../../../src/kernel/seek.ts';
import { solve, solverRefusal } from '../../../../../src/kernel/solver/solve.ts';
import { stateOf } from '../../../../../src/kernel/state.ts';
import { shippedLevels } from '../../../../../src/server/shipped.ts';
import { after, make, problems, seeds, start, types } from '../support.ts';

const shipped = await shippedLevels(maze);
const levels = shipped.descent;
const runOf = (seed) => startRun(maze, { mode: 'descent', levels, seed, start: 1 });

/** A sector of corridors, each with one robot that stands at its end. */
const sector = (descent = {}, rest = {}) => ({
  map: ['#######', '.P...S.', '#######'],
  pieces: { S: { like: 'robot', moveChance: 0 }, V: 'vent', Y: 'factory' },
  rules: { moveChance: 1, shootChance: 0, ties: 'horizontal', robotPoints: 0 },
  descent: {
    rooms: [1, 1, 1],
    robots: { S: 9 },
    routes: [{}, { threat: 2, prize: 'double' }],
    templates: [{ name: 'Hall', map: ['#######', '.P...S.', '#######'] }],
    ...descent,
  },
  ...rest,
});
const CLEAR = 'fire wait*3';

/** Makes a choice, and gives the next room's first state. */
function choose(run, move) {
  make(run, move);
  expect(advance(run)).toBe(true);
  return stateOf(run);
}

describe('a room', () => {
  test('pays when it is clear, and then only a choice does anything', () => {
    const run = start(sector());
    const cleared = make(run, CLEAR);
    expect(cleared.events).toContainEqual({ type: 'room-cleared', points: 10 + 100 + 130 });
    expect(cleared.descent.offer).toHaveLength(3);
    const { player, lives, score, status } = cleared;
    expect(make(run, 'up left*3 fire give-up')).toMatchObject({ player, lives, score, status });
    const next = choose(run, 'take-2-left');
    expect(next.upgrades).toEqual([cleared.descent.offer[1].upgrade]);
    expect(next).toMatchObject({ level: 2, score, player: { x: 5, facing: 'left' } });
  });

  test('powers down, so that nothing hurts a player who is choosing', () => {
    const templates = [{ name: 'Vent', map: ['#####Y#', '.PV.S..', '#######'] }];
    const run = start(sector({ templates }));
    expect(types(make(run, 'fire wait*2'))).toContain('room-cleared');
    expect(make(run, 'wait*12')).toMatchObject({ lives: 3, robots: [], events: [] });
  });

  test("earns nothing for a factory's robots, and less for a hit or for time", () => {
    const templates = [{ name: 'Farm', map: ['###Y###', '#.#####', '.P...S.', '#######'] }];
    const farmed = start(sector({ templates }));
    const deaths = seeds(40).flatMap(() => types(make(farmed, 'wait')));
    expect(deaths.filter((type) => type === 'robot-died').length).toBeGreaterThan(5);
    expect(stateOf(farmed).score).toBe(0);
    expect(after(sector(), `wait*2 ${CLEAR}`).score).toBe(230);
    expect(after(sector(), 'give-up fire wait*4').score).toBe(10 + 120);
  });

  test('doubles its points, or gives a life back, as its exit promised', () => {
    const doubled = start(sector({ routes: [{ threat: 2, prize: 'double' }] }));
    const before = make(doubled, CLEAR).score;
    choose(doubled, 'take-1-right');
    const { events } = make(doubled, 'fire*4');
    expect(events.at(-1)).toEqual({ type: 'room-cleared', points: 2 * (30 + 100 + 130) });
    expect(doubled.world.score).toBe(before + 520);
    const healed = start(sector({ routes: [{ prize: 'life' }] }));
    expect(make(healed, 'give-up fire wait*4').lives).toBe(2);
    choose(healed, 'take-1-right');
    expect(make(healed, 'fire*4').lives).toBe(3);
  });

  test('offers trades to a player who is full', () => {
    const run = start(sector({ capacity: 3 }, { upgrades: ['pierce', 'fork', 'vault', 'nova'] }));
    const { offer } = make(run, CLEAR).descent;
    expect(new Set(offer.map(({ replaces }) => replaces).filter(Boolean)).size).toBe(3);
    const { upgrades } = choose(run, 'take-2-right');
    expect(upgrades).toHaveLength(4);
    expect(upgrades).toContain(offer[1].upgrade);
    expect(upgrades).not.toContain(offer[1].replaces);
  });

  test('lets a player who is full keep everything', () => {
    const held = ['fork', 'nova', 'pierce', 'vault'];
    const run = start(sector({ capacity: 3 }, { upgrades: held }));
    make(run, CLEAR);
    expect(choose(run, 'take-3-right').upgrades.toSorted()).toEqual(held);
  });

  test('puts a player who is hit in the same place on every seed', () => {
    const templates = [{ name: 'Wide', map: ['.P.....', '.......', '.......', '.....S.'] }];
    const states = seeds(20).map((seed) => start(sector({ templates }), seed));
    const upright = states.filter((run) => stateOf(run).player.y === 0);
    expect(upright.length).toBeGreaterThan(3);
    expect(new Set(upright.map((run) => JSON.stringify(make(run, 'give-up').player))).size).toBe(1);
  });
});

test('the last mistake is the latest move that had a safe choice', () => {
  const run = start(sector());
  expect(lastMistake(run)).toBeUndefined();
  make(run, CLEAR);
  choose(run, 'take-1-right');
  make(run, 'wait up wait');
  expect(lastMistake(run)).toMatchObject({ room: 2, turn: 2, move: 'up', better: 'left' });
});

test.each([
  [{ robots: { V: 2 } }, {}, /descent\.robots\.V: "V" is not R, or the letter of a robot/],
  [{ slots: { s: '.' } }, {}, /descent\.slots\.s: .* given twice/],
  [{ slots: { '?': '.Q' } }, {}, /descent\.slots\.\?: "Q" is not/],
  [{ templates: [{ name: 'A', map: ['.P?'] }] }, {}, /templates\.0\.map\.0: template "A": .*\?/],
  [{ templates: [{ name: 'A', map: ['...'] }] }, {}, /template "A": the map needs a P/],
  [{ slots: { '?': '.#' }, templates: [{ name: 'A', map: ['###', '#P?', '###'] }] }, {}, /opening/],
  [{ templates: [{ name: 'A', map: ['P'.padEnd(33, '.')] }] }, {}, /at most 32 squares/],
  [{ robots: { R: 1 } }, { rules: { shootChance: 0 } }, /nothing rolls .* "moveChance"/],
  [{ rooms: [] }, {}, /descent\.rooms: must be a list of 1 or more/],
  [{}, { map: undefined }, /a sector needs a "map"/],
  [{}, { endless: true }, /remove "endless"/],
])('a sector is refused with the place and the cause: %j %j', (descent, rest, message) => {
  expect(problems(sector(descent, rest)).join('\n')).toMatch(message);
});

describe('the shipped sectors', () => {
  test('are the Daily too, and draw 15 different rooms that are sound levels', () => {
    expect(shipped.daily).toEqual(levels);
    const rooms = [1, 2].flatMap((seed) => roomsOf(levels, seed));
    expect(new Set(rooms.map(({ map }) => String(map))).size).toBe(30);
    expect(rooms.flatMap(problems)).toEqual([]);
    expect(rooms.filter((file) => solverRefusal(maze, file))).toEqual([]);
    expect(solverRefusal(maze, levels[0])!.message).toMatch(/drawn from the seed/);
  });

  test("give a room's file, whose solution clears the room in the run", () => {
    const run = runOf(1);
    const { file } = stateOf(run).descent;
    const { moves } = complete(solve(maze, { file, any: true }));
    expect(make(run, moves)).toMatchObject({ robots: [], lives: 3 });
  });

  test('are seldom cleared by one move', () => {
    for (const move of ['fire', 'wait'])
      expect(seeds(40).filter((seed) => clearsByRepeating(levels, seed, move)).length).toBeLessThan(
        2,
      );
  });

  test("keep their exits' promises, and a whole run replays, saves and rewinds", () => {
    const run = runOf(3);
    const move = botFor(run);
    const hashes: string[] = [];
    keepHistory(run);
    while (!isOver(run)) {
      const { exits } = stateOf(run).descent;
      while (run.world.status === 'playing') perform(run, move());
      const exit = exits.find(({ side }) => run.world.input.endsWith(side));
      hashes[run.position] = stateOf(run).hash;
      if (!advance(run) || !exit.robots) continue;
      const { robots, descent } = stateOf(run);
      expect(robots.map(({ letter }) => letter).sort()).toEqual(exit.robots.toSorted());
      expect(descent).toMatchObject({ name: exit.name, prize: exit.prize });
    }
    expect(run.world.levelNumber).toBeGreaterThan(10);
    expect(mismatch(replay(maze, record(run)), record(run))).toBeUndefined();
    expect(stateOf(complete(resumeRun(maze, saveRun(run))))).toEqual(stateOf(run));
    hashes.forEach((hash, position) => {
      seek(run, position);
      expect(stateOf(run).hash).toBe(hash);
    });
  }, 60_000);

  test(
    'are won by the bot about half the time, and not by the careless player',
    { tags: ['soak'], timeout: 600_000 },
    () => {
      const wins = (player) =>
        seeds(40).filter((seed) => playRun(levels, player, seed).isWon).length;
      expect(Math.abs(wins(maze.bot) - 20)).toBeLessThanOrEqual(8);
      expect(wins(maze.playtesting!.careless)).toBeLessThan(2);
    },
  );
});

test('a Daily that was played on Endless still replays', () => {
  const run = startRun(maze, { mode: 'daily', levels: shipped.endless, seed: 20260131, start: 1 });
  make(run, 'left*60');
  expect(stateOf(replay(maze, record(run)))).toEqual(stateOf(run));
});
