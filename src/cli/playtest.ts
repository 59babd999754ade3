// `voltmaze check --playtest`: has a worker thread play a level, and prints its progress and report.
import { Worker } from 'node:worker_threads';
import {
  describeCut,
  describeHeatMap,
  heatMapOf,
  playtestTable,
} from '../kernel/playtest-summary.ts';
import type { HeatCell, HeatMap } from '../kernel/playtest-summary.ts';
import type { PlaytestMessage, PlaytestReport, PlaytestRequest } from '../kernel/playtest.ts';
import { printText, tableLines } from './output.ts';
import { createProgressMeter, showStatus } from './progress.ts';

/** Starts a thread, which ends with its report. */
function playtestInWorker(
  request: PlaytestRequest,
  onProgress: (share: number) => void,
): Promise<PlaytestReport> {
  const entry = new URL('playtest-worker.js', import.meta.url);
  return new Promise((resolve, reject) => {
    const worker = new Worker(entry, { workerData: request }).on('error', reject);
    worker.on('message', (message: PlaytestMessage) => {
      if ('progress' in message) onProgress(message.progress);
      else if ('report' in message) resolve(message.report);
      else reject(new Error(`the playtest failed: ${message.error}`));
    });
  });
}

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

/** Shows progress while it plays, then a table and a map of the deaths. */
export async function printPlaytest(title: string, request: PlaytestRequest): Promise<void> {
  const meter = createProgressMeter('playtesting');
  const report = await playtestInWorker(request, meter).finally(showStatus);
  const map = heatMapOf(report);
  const heading = `${title}, on ${report.seeds} seed${report.seeds > 1 ? 's' : ''}`;
  const lines = [heading, ...tableLines(playtestTable(report)), ...(map ? heatLines(map) : [])];
  await printText(['', ...lines, describeCut(report) ?? []].flat().join('\n'));
}
