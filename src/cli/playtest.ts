// `voltmaze check --playtest`: has a worker thread play a level, and prints its progress and report.
import { Worker } from 'node:worker_threads';
import { describeHeatMap, heatMapOf, playtestTable } from '../kernel/playtest-summary.ts';
import type { HeatCell, HeatMap } from '../kernel/playtest-summary.ts';
import type { PlaytestMessage, PlaytestReport, PlaytestRequest } from '../kernel/playtest.ts';
import { printError, printText } from './output.ts';

/** Where standard error is no terminal, progress takes a line for each such share. */
const LOGGED_SHARE = 0.25;
const CLEAR_LINE = '\r\u001b[K';

/** A function that shows a playtest's `progress` on standard error. */
function createMeter(): (progress: number) => void {
  let logged = 0;
  return (progress) => {
    const text = `playtesting: ${Math.round(progress * 100)}%`;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
    else if (progress >= logged + LOGGED_SHARE) {
      printError(text);
      logged = progress;
    }
  };
}

/** The report on `request`, from a worker thread that tells `onProgress` how far it is. */
function inWorker(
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

/** The rows of `table` as lines, with their columns lined up. */
function tableLines(table: readonly string[][]): string[] {
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  return table.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i]))
      .join('  ')
      .trimEnd(),
  );
}

/** The letter for a cell in a heat map whose worst cell has `most` deaths. */
function heatLetter({ wall, deaths }: HeatCell, most: number): string {
  if (deaths === 0) return wall ? '#' : '.';
  return String(most <= 9 ? deaths : Math.ceil((9 * deaths) / most));
}

/** `map` as lines, with its key. */
function heatLines(map: HeatMap): string[] {
  if (map.most === 0) return [describeHeatMap(map)];
  const key = map.most <= 9 ? 'A digit is the count.' : '1 is few, and 9 the most.';
  const rows = map.rows.map((row) => row.map((cell) => heatLetter(cell, map.most)).join(''));
  return [`${describeHeatMap(map)} ${key}`, ...rows];
}

/** Playtests `request`, and prints the report under `title`. */
export async function printPlaytest(title: string, request: PlaytestRequest): Promise<void> {
  const report = await inWorker(request, createMeter()).finally(() => {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  });
  const map = heatMapOf(report);
  const heading = `${title}, on ${report.seeds} seed${report.seeds > 1 ? 's' : ''}`;
  const lines = [heading, ...tableLines(playtestTable(report)), ...(map ? heatLines(map) : [])];
  await printText(['', ...lines].join('\n'));
}
