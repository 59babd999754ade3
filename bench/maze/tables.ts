// The maze's results as tables, and how they stand against the targets.
import { formatNumber } from '../../src/kernel/limits.ts';
import { rounded, type Spread } from '../statistics.ts';
import type { Table } from '../suite.ts';
import type { Result, Stretch } from './measure.ts';

type Row = [label: string, cell: (result: Result) => string];

interface Target {
  measure: string;
  most: number;
  value: number;
}

/** `spread` as "median / 95th percentile". */
function spreadText({ median, p95 }: Spread): string {
  return [median, p95].map((ms) => rounded(Math.round(ms * 1000) / 1000)).join(' / ');
}

/** Which turns a stretch has, in words. */
function turnsOf({ from, to }: Stretch): string {
  return `turns ${from} to ${to}`;
}

/** A table called `title`, with `rows` and a column for each of `results`. */
function bySize(title: string, results: Result[], rows: Row[]): Table {
  const columns = ['Robots', ...results.map(({ robots }) => formatNumber(robots))];
  return { title, columns, rows: rows.map(([label, cell]) => [label, ...results.map(cell)]) };
}

/** The times in `results`: for each system, for the turn, and for each baseline. */
function timesTable(results: Result[]): Table {
  const [{ systems, baselines, opening }] = results;
  return bySize(`Milliseconds a turn, ${turnsOf(opening)}: median / 95th percentile`, results, [
    ...Object.keys(systems).map((name): Row => [
      name,
      (result) => spreadText(result.systems[name]),
    ]),
    ['**whole turn**', ({ turn }) => spreadText(turn)],
    ...Object.keys(baselines).map((name): Row => [
      `${name} (baseline)`,
      (result) => spreadText(result.baselines[name]),
    ]),
  ]);
}

/** The mean turn of a long game, beside the floor's. */
function longGameTable(results: Result[]): Table {
  return bySize(`Milliseconds a turn, ${turnsOf(results[0].longGame)}: mean`, results, [
    ['**whole turn**', ({ longGame }) => rounded(longGame.turn)],
    ['floor (baseline)', ({ longGame }) => rounded(longGame.baselines.floor)],
  ]);
}

/** The throughput and the memory in `results`. */
function loadTable(results: Result[]): Table {
  return bySize('Throughput and memory', results, [
    ['million robots a second', ({ robotsPerSecond }) => rounded(robotsPerSecond / 1e6)],
    ['peak resident memory (MiB)', ({ memory }) => rounded(memory.peakBytes / 2 ** 20)],
    ['garbage a turn (KiB)', ({ memory }) => rounded(memory.garbageBytes / 2 ** 10)],
    ['set-up (ms)', ({ memory }) => rounded(memory.setUpMs)],
    ['deaths a turn', ({ memory }) => rounded(memory.deaths)],
  ]);
}

/** The targets that one large `result` speaks to. */
function targetsAtSize({ robots, opening, longGame, lostLifeRatio }: Result): Target[] {
  const at = `at ${formatNumber(robots)}`;
  const library = Math.min(opening.baselines.koota, opening.baselines.miniplex);
  return [
    ...[opening, longGame].map((stretch) => ({
      measure: `turn ÷ the floor, ${turnsOf(stretch)}, ${at}`,
      most: 1,
      value: stretch.turn / stretch.baselines.floor,
    })),
    { measure: `turn ÷ the faster library, ${at}`, most: 0.3, value: opening.turn / library },
    { measure: `turn that loses a life ÷ ordinary turn, ${at}`, most: 2, value: lostLifeRatio },
  ];
}

/** The most that a turn may cost beside the faster library's, by the number of robots. */
const SMALL_TARGETS = new Map([
  [100, 1.5],
  [1000, 0.8],
]);

/** The target that a small `result` speaks to, if any. */
function smallTarget({ robots, turn, baselines }: Result): Target[] {
  const most = SMALL_TARGETS.get(robots);
  const value = turn.median / Math.min(baselines.koota?.median, baselines.miniplex?.median);
  return most
    ? [{ measure: `turn ÷ the faster library, at ${formatNumber(robots)}`, most, value }]
    : [];
}

/** The targets that compare the `results` of two sizes. */
function targetsAcrossSizes(results: Result[]): Target[] {
  const [small, middle, large] = [100, 1e4, 1e6].map((size) =>
    results.find(({ robots }) => robots === size),
  );
  if (!small || !middle || !large) return [];
  const slowdown = middle.robotsPerSecond / large.robotsPerSecond;
  const bytes = (large.memory.peakBytes - small.memory.peakBytes) / large.robots;
  return [
    { measure: 'time a robot, at 1,000,000 ÷ at 10,000', most: 1.5, value: slowdown },
    { measure: 'peak bytes a robot, at 1,000,000', most: 440, value: bytes },
  ];
}

/** How `results` stand against those targets that they speak to. */
function targetsTable(results: Result[]): Table {
  const large = results.filter(({ robots }) => robots >= 1_000_000);
  const atSizes = [...results.flatMap(smallTarget), ...large.flatMap(targetsAtSize)];
  const rows = [...atSizes, ...targetsAcrossSizes(results)]
    .filter(({ value }) => Number.isFinite(value))
    .map(({ measure, most, value }) => [
      measure,
      rounded(value),
      rounded(most),
      value <= most ? 'yes' : 'no',
    ]);
  return { title: 'Targets', columns: ['Measure', 'Measured', 'At most', 'Met'], rows };
}

/** Every table that `results` fill. */
export function tablesOf(results: Result[]): Table[] {
  return [timesTable, longGameTable, loadTable, targetsTable]
    .map((tableOf) => tableOf(results))
    .filter(({ rows }) => rows.length > 0);
}
