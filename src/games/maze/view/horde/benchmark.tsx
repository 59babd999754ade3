// Runs the benchmark in this browser, and shows its table as it fills.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../../../kernel/limits.ts';
import './horde.css';
import { HORDE_SIZES } from './sizes.ts';

/** The times of a turn at one number of robots, in milliseconds. */
export interface BenchmarkRow {
  robots: number;
  median: number;
  p95: number;
  systems: { name: string; median: number }[];
}

/** As finely as a browser's clock tells the time. */
export function ms(milliseconds: number): string {
  return milliseconds < 0.05 ? '<0.1' : milliseconds.toFixed(1);
}

/** A worker posts a row for each size. It stops with its component. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one worker, from its start to its end
function useBenchmark(sizes: readonly number[]): { rows: BenchmarkRow[]; failed: boolean } {
  const [rows, setRows] = useState<BenchmarkRow[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const worker = new Worker(new URL('../../../../benchmark-worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.postMessage(sizes);
    worker.onmessage = ({ data }: MessageEvent<BenchmarkRow>) => {
      setRows((earlier) => [...earlier, data]);
      if (data.robots === sizes.at(-1)) worker.terminate();
    };
    worker.onerror = () => setFailed(true);
    return () => worker.terminate();
  }, []);
  return { rows, failed };
}

/** It starts as soon as it is drawn. */
export function Benchmark({ most = Infinity }: { most?: number }): JSX.Element {
  const sizes = [100, ...HORDE_SIZES.filter((size) => size <= most)];
  const { rows, failed } = useBenchmark(sizes);
  const next = sizes[rows.length];
  /** A size that is still to be measured shows a dot. */
  const line = (label: string, figure: (row: BenchmarkRow) => string): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {sizes.map((size, i) => (
        <td key={size}>{rows[i] ? figure(rows[i]) : '.'}</td>
      ))}
    </tr>
  );
  const progress = next
    ? `Measuring ${formatNumber(next)} robots...`
    : 'Done: 30 turns each, in this browser.';
  return (
    <div class="horde-benchmark">
      <table>
        <caption>Milliseconds a turn</caption>
        <thead>
          <tr>
            <th scope="col">Robots</th>
            {sizes.map((size) => (
              <th key={size} scope="col">
                {size.toLocaleString('en-US', { notation: 'compact' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows[0]?.systems.map(({ name }, i) => line(name, (row) => ms(row.systems[i].median)))}
          {line('Median turn', (row) => ms(row.median))}
          {line('95th percentile', (row) => ms(row.p95))}
          {line('Million robots/s', (row) =>
            row.median >= 0.05 ? (row.robots / row.median / 1000).toFixed(1) : '-',
          )}
        </tbody>
      </table>
      <p role="status">
        {failed ? 'The benchmark stopped: this browser could not run it.' : progress}
      </p>
    </div>
  );
}
