// `voltmaze check --playtest`: has the workers play the levels, and prints their progress and reports.
import { levelName } from '../formats/json-values.ts';
import type { Campaign } from '../formats/read-pack.ts';
import {
  describeCut,
  describeHeatMap,
  heatMapOf,
  playtestTable,
} from '../kernel/playtest-summary.ts';
import type { HeatCell, HeatMap } from '../kernel/playtest-summary.ts';
import { DEFAULT_SEEDS, type PlaytestReport } from '../kernel/playtest.ts';
import { requireMemory } from './memory.ts';
import { oneLine, outputClosed, printText, tableLines } from './output.ts';
import { onAllCores } from './pool.ts';
import { createPartsMeter, showStatus } from './progress.ts';

/** A digit for the deaths on a square, scaled down if the worst square has over 9. */
function heatLetter({ wall, deaths }: HeatCell, most: number): string {
  if (deaths === 0) return wall ? '#' : '.';
  return String(most <= 9 ? deaths : Math.ceil((9 * deaths) / most));
}

/** A caption with the key, then the map. */
function heatLines(map: HeatMap): string[] {
  if (map.most === 0) return [describeHeatMap(map)];
  const key = map.most <= 9 ? 'A digit is the count.' : '1 is few, and 9 the most.';
  const rows = map.rows.map((row) => row.map((cell) => heatLetter(cell, map.most)).join(''));
  return [`${describeHeatMap(map)} ${key}`, ...rows];
}

/** A table, and a map of the deaths. */
function reportText(title: string, report: PlaytestReport): string {
  const map = heatMapOf(report);
  const heading = `${oneLine(title)}, on ${report.seeds} seed${report.seeds > 1 ? 's' : ''}`;
  const lines = [heading, ...tableLines(playtestTable(report)), ...(map ? heatLines(map) : [])];
  return ['', ...lines, describeCut(report) ?? []].flat().join('\n');
}

/** Prints a report for each level, in order, and stops if the reader leaves. */
export async function printPlaytests(campaign: Campaign, seeds = DEFAULT_SEEDS): Promise<void> {
  const { game, levels } = campaign;
  requireMemory(game, levels);
  const meterOf = createPartsMeter('playtesting', levels.length);
  const reports = onAllCores(levels, async (worker, file, index) => {
    const request = { game: game.id, file, place: index + 1, seeds };
    const report = await worker.run('playtest', request, meterOf(index));
    return { title: levelName(file, `Level ${index + 1}`), report };
  });
  for await (const { title, report } of reports) {
    showStatus();
    await printText(reportText(title, report));
    if (outputClosed()) return;
  }
}
