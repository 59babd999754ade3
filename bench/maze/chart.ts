// The chart of the maze's results: for each number of robots, a bar for the product and each baseline.
import { formatNumber } from '../../src/kernel/limits.ts';
import { rounded } from '../statistics.ts';
import type { Result } from './measure.ts';

const WIDTH = 760;
const TOP = 64;
const LEFT = 200;
const LONGEST_BAR = 450;
const ROW = 20;
const GAP = 18;
const COLOURS: Record<string, string> = {
  Voltmaze: '#2de2ff',
  floor: '#8d93ad',
  koota: '#ff5ca8',
  miniplex: '#ffd23f',
};

/** The median turn of each contender in `result`, fastest first. */
function bars({ turn, baselines }: Result): { name: string; ms: number }[] {
  const all = Object.entries({ Voltmaze: turn, ...baselines });
  return all.map(([name, { median }]) => ({ name, ms: median })).sort((a, b) => a.ms - b.ms);
}

/** The bar of `name`, who took `ms`, in row `row` of a group whose slowest took `slowest`. */
function drawBar({ name, ms }: { name: string; ms: number }, row: number, slowest: number): string {
  const length = Math.max(1, Math.round((LONGEST_BAR * ms) / slowest));
  return `<g transform="translate(${LEFT} ${row * ROW})" fill="${COLOURS[name]}">
<text x="-8" y="12" text-anchor="end">${name}</text><rect width="${length}" height="15" rx="2"/>
<text x="${length + 8}" y="12">${rounded(ms)} ms</text></g>`;
}

/** The group of bars for `result`, with its top at `y`. */
function drawGroup(result: Result, y: number): string {
  const group = bars(result);
  const slowest = group[group.length - 1].ms;
  return `<g transform="translate(0 ${y})">
<text x="20" y="12" font-weight="bold">${formatNumber(result.robots)}</text><text x="20" y="30">robots</text>
${group.map((bar, row) => drawBar(bar, row, slowest)).join('\n')}</g>`;
}

/** `results` as an SVG picture. */
export function chartOf(results: Result[]): string {
  const groupHeight = Math.max(2, bars(results[0]).length) * ROW + GAP;
  const height = TOP + results.length * groupHeight;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#e8ecff">
<title>The median time of a maze turn</title>
<rect width="${WIDTH}" height="${height}" rx="8" fill="#0b0d1a"/>
<text x="20" y="28" font-size="17" font-weight="bold">The median time of a maze turn</text>
<text x="20" y="47" fill="#8d93ad">Shorter is better. Each group has its own scale.</text>
${results.map((result, i) => drawGroup(result, TOP + i * groupHeight)).join('\n')}
</svg>\n`;
}
