// Foresight, against worked cases and against the rules themselves.
import { describe, expect, it } from 'vitest';
import {
  foresee,
  MOVES,
  shotCrossings,
} from '../../../../../src/games/maze/rules/bot/foresight.ts';
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { RIGHT, UP } from '../../../../../src/grid/direction.ts';
import { perform } from '../../../../../src/kernel/actions.ts';
import { mix, rollBelow } from '../../../../../src/kernel/random.ts';
import { restoreSnapshot } from '../../../../../src/kernel/restore.ts';
import { takeSnapshot } from '../../../../../src/kernel/snapshot.ts';
import { mixedLevel, STANDARD } from '../mixes.ts';
import { scene } from './scenes.ts';

/** The chance of each move, all of which must be exact. */
function hitChances(world) {
  const risks = Object.entries(foresee(world));
  expect(risks.filter(([, { isEstimate }]) => isEstimate)).toEqual([]);
  return Object.fromEntries(risks.map(([move, { chance }]) => [move, chance]));
}

type Scene = ReturnType<typeof scene>;

/** The share of `tries` seeds on which `move` gets the player of `run` hit. Leaves `run` as it was. */
function simulate(run: Scene, move: string, tries: number) {
  const { world } = run;
  const [before, seed] = [takeSnapshot(world), world.seed];
  let hits = 0;
  for (let attempt = 0; attempt < tries; attempt++) {
    Object.assign(world, { seed: 1000 + attempt });
    perform(run, move);
    if (world.events.some(({ type }) => type === 'player-hit')) hits++;
    restoreSnapshot(world, before);
    maze.reindex!(world);
  }
  Object.assign(world, { seed });
  return hits / tries;
}

/** Checks each move of `run`: a certainty never fails, and a chance is within four standard errors. */
function expectSimulationAgrees(run: Scene) {
  const risks = foresee(run.world);
  for (const move of MOVES) {
    const { chance, isEstimate } = risks[move];
    const tries = chance === 0 || chance === 1 ? 8 : 150;
    // An estimate has an error of its own.
    const margin = 4 * Math.sqrt((chance * (1 - chance)) / tries) + (isEstimate ? 0.03 : 1e-9);
    const where = `${move} in\n${maze.draw(run.world).join('\n')}`;
    expect(Math.abs(simulate(run, move, tries) - chance), where).toBeLessThanOrEqual(margin);
  }
  return Object.values(risks).map(({ chance }) => chance);
}

describe('hitChances', () => {
  it('is certain of walls and robots, and counts a step and a shot together', () => {
    const { world } = scene({ map: ['.#..', '.PR.', '....'] });
    const stepOrShot = 1 - 0.5 * 0.7;
    expect(hitChances(world)).toEqual({
      up: 1,
      down: 0,
      left: 0,
      right: 1,
      fire: 0,
      wait: stepOrShot,
    });
  });

  it('counts the step of a far robot, if an upgrade turns its death into a blast', () => {
    const level = {
      map: ['.O...', 'P..R.'],
      pieces: { O: 'barrel' },
      rules: { shootChance: 0 },
      upgrades: ['warhead'],
    };
    const run = [1, 2, 3, 4, 5, 6]
      .map((seed) => scene(level, ['fire'], seed))
      .find(({ world }) => maze.state(world).robots[0].x === 3)!;
    expect(hitChances(run.world).wait).toBe(0.5);
    expectSimulationAgrees(run);
  });

  it('gives a contested square to the first robot, whom a shot may stop', () => {
    const map = ['.R.', '.P.', '.R.'];
    const first = scene({ map, facing: 'up' });
    const second = scene({ map, facing: 'down' });
    expect(hitChances(first.world).fire).toBeCloseTo(1 - 0.75 * 0.85, 12);
    expect(hitChances(second.world).fire).toBeCloseTo(1 - 0.5 * 0.85, 12);
    expect(simulate(first, 'fire', 1500)).toBeCloseTo(0.3625, 1.3);
    expect(simulate(second, 'fire', 1500)).toBeCloseTo(0.575, 1.3);
  });

  it('knows that the Hunter enters on a player who stands in the only opening', () => {
    const rules = { hunterAfter: 1, moveChance: 0, shootChance: 0 };
    const run = scene({ map: ['######', 'P...R#', '######'], rules }, ['wait']);
    expect(hitChances(run.world)).toMatchObject({ wait: 1, right: 0 });
    expectSimulationAgrees(run);
  });

  it.each([
    ['the plain rules', {}],
    ['every extra', { wallSense: 0.8, friendlyFire: true, hunterAfter: 4, shootChance: 0.9 }],
    ['fixed ties and heavy fire', { ties: 'horizontal', moveChance: 0.2, shootChance: 1 }],
  ])('agrees with simulation in crowded rooms, under %s', (_, rules) => {
    const map = ['##..##', '......', '..#...', '......', '#....#'];
    const chances = [];
    for (let seed = 1; seed <= 4; seed++) {
      const run = scene({ map, robots: 7, rules: { ...rules, lives: 99 } }, [], seed);
      for (let turn = 0; turn < 14 && run.world.status === 'playing'; turn++) {
        chances.push(...expectSimulationAgrees(run));
        const risks = hitChances(run.world);
        const open = MOVES.filter((move) => risks[move] < 1);
        perform(run, open[rollBelow(open.length, mix(seed), turn)] ?? 'wait');
      }
    }
    expect(chances.filter((chance) => chance > 0 && chance < 1).length).toBeGreaterThan(15);
  });

  it('sees a robot that a belt will bring, and says when it must estimate', () => {
    const pieces = { '<': { like: 'belt', facing: 'left' } };
    const rules = { shootChance: 0, ties: 'horizontal' };
    expect(hitChances(scene({ map: ['.P<R..'], pieces, rules }).world).wait).toBe(0.5);
    const crowded = ['.P<R..', '......', ...Array(4).fill('R.R.RR')];
    const { wait } = foresee(scene({ map: crowded, pieces, rules }).world);
    expect(wait.isEstimate).toBe(true);
    expect(Math.abs(wait.chance - 0.5)).toBeLessThan(0.05);
  });

  it('agrees with simulation beside each standard piece', () => {
    for (const letter of Object.keys(STANDARD)) {
      const map = ['=.R.G', `.P${letter}R.`, `R${letter}..R`];
      const run = scene({ map, pieces: STANDARD, rules: { lives: 99 } });
      expectSimulationAgrees(run);
    }
  });

  it.each([false, true])(
    'agrees with simulation among random mixes of traits (reactions: %s)',
    (reactions) => {
      const chances = [];
      for (let seed = 1; seed <= 16; seed++) {
        const run = scene(mixedLevel(seed, { width: 6, height: 6, reactions }), [], seed);
        for (let turn = 0; turn < 5 && run.world.status === 'playing'; turn++) {
          const risks = expectSimulationAgrees(run);
          const open = MOVES.filter((_, index) => risks[index] < 1);
          chances.push(...risks);
          perform(run, open[rollBelow(open.length, mix(seed), turn)] ?? 'wait');
        }
      }
      expect(chances.filter((chance) => chance > 0 && chance < 1).length).toBeGreaterThan(40);
    },
  );

  it('follows a chain of blasts back to a bomber far away', () => {
    const rules = { shootChance: 0, moveChance: 0.3 };
    const { world } = scene({ map: ['POOOOOO#X.'], pieces: STANDARD, rules });
    expect(hitChances(world).wait).toBeCloseTo(0.3, 12);
  });

  it('counts the guns that are out of sight on a large board', () => {
    const map = [`PR${'.'.repeat(200)}RRR`];
    const { world } = scene({ map, rules: { moveChance: 0, shootChance: 0.8 }, facing: 'up' });
    expect(hitChances(world).wait).toBeCloseTo(0.2, 12);
  });
});

describe('shotCrossings', () => {
  it('follows a shot up to the wall', () => {
    const { world } = scene({ map: ['P...#.', '......'], robots: 0 }, ['fire']);
    const shot = { y: 0, heading: RIGHT, hostile: false };
    expect(shotCrossings(world)).toEqual([
      { ...shot, x: 2, turns: 1 },
      { ...shot, x: 3, turns: 2 },
    ]);
  });

  it('follows it round a mirror, after which it is hostile', () => {
    const level = { map: ['..B', '...', 'P./'], pieces: STANDARD, robots: 0 };
    expect(shotCrossings(scene(level, ['fire']).world)).toEqual([
      { x: 2, y: 2, heading: UP, hostile: true, turns: 1 },
      { x: 2, y: 1, heading: UP, hostile: true, turns: 2 },
    ]);
  });
});
