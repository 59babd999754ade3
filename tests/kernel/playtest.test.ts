// A playtest's report, its progress, and its table and heat map.
import { expect, it } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { catalogue } from '../../src/games/rules.ts';
import { complete } from '../../src/kernel/job.ts';
import {
  describeCut,
  describeHeatMap,
  heatMapOf,
  playtestTable,
} from '../../src/kernel/playtest-summary.ts';
import { playtest, servePlaytest } from '../../src/kernel/playtest.ts';

const request = (file, seeds = 5) => ({ game: 'maze', file, place: 1, seeds });
const reportOn = (file, seeds) => complete(playtest(maze, request(file, seeds)));
/** Three robots beside the player, who is hit whatever they do. */
const TRAP = { map: ['#####', '#RPR#', '##R##', '##.##'], rules: { moveChance: 1, lives: 1 } };

it('reports a walk-over', () => {
  const report = reportOn({ map: ['####', '#P..', '####'], robots: 0 });
  expect(playtestTable(report).slice(0, 2)).toEqual([
    ['Player', 'Won', 'Given up', 'Turns', 'Lives lost', 'Causes'],
    ['Bot', '100%', '0%', '3', '0.00', 'none'],
  ]);
  expect(describeHeatMap(heatMapOf(report))).toBe('No life was lost.');
});

it('counts every life lost, on the square where it was lost', () => {
  const report = reportOn(TRAP);
  expect(report.players.map(({ wins, deaths }) => [wins, deaths.length])).toEqual([
    [0, 5],
    [0, 5],
  ]);
  const { rows } = heatMapOf(report);
  expect(rows.flat().reduce((sum, { deaths }) => sum + deaths, 0)).toBe(10);
  expect(rows[1][2].deaths).toBeGreaterThanOrEqual(5);
});

it('gives up on a level that cannot end', () => {
  const map = ['#######', '.P..#R#', '#######'];
  const [bot] = reportOn({ map, rules: { moveChance: 0 } }, 1).players;
  expect(bot).toMatchObject({ wins: 0, unfinished: 1, meanTicks: 2000 });
});

it('draws a large board in blocks', () => {
  const board = Array.from({ length: 130 }, (_, y) => (y < 3 ? '#' : '.').repeat(100));
  const deaths = [96, 98].map((x) => ({ cause: 'shot', x, y: 129 }));
  const { scale, rows } = heatMapOf({ seeds: 1, board, players: [{ deaths }] });
  expect([scale, rows.length, rows[0].length]).toEqual([3, 44, 34]);
  expect([rows[0][0].wall, rows[1][0].wall, rows[43][32].deaths]).toEqual([true, false, 2]);
});

it('tells of rising progress, and then the report', async () => {
  const messages = [];
  await servePlaytest(catalogue, request(TRAP), (message) => messages.push(message));
  expect(messages.pop()).toEqual({ report: reportOn(TRAP) });
  const shares = messages.map(({ progress }) => progress);
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual([...new Set(shares)].toSorted((a, b) => a - b));
});

it('stops when a budget of work is spent, and says so', () => {
  const costly = { ...maze, tickWork: () => 1_000_000 };
  const report = complete(playtest(costly, request({ map: ['####', '#P..', '####'], robots: 0 })));
  expect(report.players[0]).toMatchObject({ games: 4, wins: 3, unfinished: 1, cutShort: true });
  expect(playtestTable(report)[1].slice(0, 3)).toEqual(['Bot', '75%', '25%']);
  expect(describeCut(report)).toMatch(/^Cut short: .* 10,000,000 units .* Bot began 4 of 5 games/);
  expect(describeCut(reportOn(TRAP))).toBeUndefined();
});

it('charges for setting up, so that a vast board with short games is cut short too', () => {
  const vast = { ...maze, sizeOf: () => ({ squares: 4096 * 4096, entities: 0 }) };
  expect(complete(playtest(vast, request(TRAP))).players[0]).toMatchObject({ games: 3 });
});
