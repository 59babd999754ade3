// What pieces cost: whether a turn grows in step with their number, and what they add to a horde's.
import { maze } from '../../src/games/maze/rules/game.ts';
import { hordeLevel, yardLevel } from '../../src/games/maze/rules/horde.ts';
import {
  STANDARD_NAMES,
  STANDARD_PIECES,
  type StandardName,
} from '../../src/games/maze/rules/pieces/standard.ts';
import type { MazeWorld } from '../../src/games/maze/rules/world.ts';
import { perform } from '../../src/kernel/actions.ts';
import type { LevelFile } from '../../src/kernel/game.ts';
import { formatNumber, LIMITS } from '../../src/kernel/limits.ts';
import { startRun, type Run } from '../../src/kernel/run.ts';
import { BASELINES } from '../maze/baselines/list.ts';
import { playTurn, startMatch } from '../maze/baselines/match.ts';
import { OPENING } from '../maze/product.ts';
import { mean, median, rounded, timed } from '../statistics.ts';
import type { Options, Progress, Suite, Table } from '../suite.ts';

type Shares = Partial<Record<StandardName, number>>;

/** A horde's first turns are not counted: in them its queries are filled, and its code is compiled. */
const WARM_UP = 4;
const SIZES = [10_000, 100_000];
/** Those that wait for a mover, a shot or a signal. */
const IDLE: StandardName[] = [
  'ice',
  'belt',
  'teleporter',
  'key',
  'lock',
  'raised',
  'mine',
  'crate',
];
/** Those that react in most turns: to their timers, or to the robots that they share the board with. */
const BUSY: StandardName[] = [
  'vent',
  'flame',
  'ice',
  'belt',
  'teleporter',
  'switch',
  'lowered',
  'guard',
];

/** Some standard pieces, in equal numbers, on a share of the squares. */
function evenly(names: readonly StandardName[], share: number): Shares {
  return Object.fromEntries(names.map((name) => [name, share / names.length]));
}

/** Horde's field for a number of robots, with standard pieces strewn on it, and other keys. */
function strewn(size: number, byName: Shares, keys: LevelFile, wallChance = 0.01): LevelFile {
  const horde = hordeLevel(size);
  const pieces: Record<string, string> = {};
  const shares: Record<string, number> = {};
  for (const [name, share] of Object.entries(byName)) {
    const { letter } = STANDARD_PIECES[name as StandardName];
    shares[letter] = share;
    if (name !== 'robot') pieces[letter] = name;
  }
  const scatter = { ...(horde.scatter as object), wallChance, shares };
  return { ...horde, scatter, pieces, ...keys };
}

/** A run with lives enough to last. */
function start(level: LevelFile, seed: number): Run<MazeWorld> {
  const levels = [{ ...level, rules: { ...(level.rules as object), lives: LIMITS.amount } }];
  return startRun(maze, { mode: 'custom', levels, seed, start: 1 });
}

/** The median turn among each number of pieces. The sizes take turns, so that a busy machine slows both alike. */
function growth(
  names: readonly StandardName[],
  move: string,
  { seed, turns = OPENING }: Options,
): number[] {
  const runs = SIZES.map((size) => start(strewn(size, evenly(names, 0.1), { robots: 0 }, 0), seed));
  const samples = Array.from({ length: 3 * turns }, () =>
    runs.map((run) => timed(() => perform(run, move))),
  );
  return runs.map((_, size) => median(samples.map((sample) => sample[size])));
}

/** How a turn's time grows with the pieces. */
function growthTable(options: Options): Table {
  const mixes = {
    'every standard piece': STANDARD_NAMES,
    'pieces that keep reacting': BUSY,
    'pieces that nothing sets off': IDLE,
  };
  const rows = Object.entries(mixes).map(([label, names]) => {
    const [few, many] = growth(names, names === IDLE ? 'wait' : 'fire', options);
    return [label, ...[1000 * few, 1000 * many, many / few].map(rounded)];
  });
  const columns = ['Among', ...SIZES.map((size) => `${formatNumber(size)} (µs)`), 'Ratio'];
  return { title: 'A turn among pieces (the target: a ratio of 15 at most)', columns, rows };
}

/** The hordes to time, each with the most that it may cost, as a multiple of the first. */
function hordesOf(robots: number): [label: string, level: LevelFile, most?: number][] {
  const mixed = { tank: 0.01, stalker: 0.01, block: 0.0025, pit: 0.0025 };
  return [
    ['plain robots', hordeLevel(robots)],
    ['a few pieces of every kind', strewn(robots, evenly(STANDARD_NAMES, 10 / robots), {}), 2],
    [
      'a tenth tanks, a tenth stalkers, half the walls blocks and pits',
      strewn(robots, mixed, { robots: 0.8 * robots }, 0.005),
      6,
    ],
    ['wallSense', { ...hordeLevel(robots), rules: { wallSense: 1 } }, 4],
    ["Horde's scrap yard", yardLevel(robots)],
  ];
}

/** A horde's mean turn, and that of the floor, which plays plain robots on the same field, turn about. */
function besideFloor(level: LevelFile, robots: number, seed: number, turns: number): number[] {
  const floor = startMatch(start(hordeLevel(robots), seed).world, BASELINES.floor);
  const run = start(level, seed);
  globalThis.gc?.();
  const samples = Array.from({ length: WARM_UP + turns }, () => [
    timed(() => perform(run, 'fire')),
    timed(() => playTurn(floor)),
  ]).slice(WARM_UP);
  return [0, 1].map((side) => mean(samples.map((sample) => sample[side])));
}

/** What each horde costs. */
function hordeTable(options: Options, progress: Progress): Table {
  const { seed, turns = 2 * OPENING, robots: [robots] = [1_000_000] } = options;
  let plain: number | undefined;
  const rows = hordesOf(robots).map(([label, level, most]) => {
    progress(label);
    const [own, bare] = besideFloor(level, robots, seed, turns);
    plain ??= own / bare;
    return [label, ...[own / bare, own / bare / plain].map(rounded), most ? rounded(most) : ''];
  });
  const columns = ['With', '÷ the floor', '÷ plain robots', 'At most'];
  const span = `turns ${WARM_UP + 1} to ${WARM_UP + turns}`;
  return { title: `A mean turn of ${formatNumber(robots)} robots, ${span}`, columns, rows };
}

export const pieces: Suite = {
  summary: 'maze turns among 10,000 and 100,000 pieces, and of a million robots among pieces',
  run(options, progress) {
    const tables = [growthTable(options), hordeTable(options, progress)];
    return { figures: tables, tables };
  },
};
