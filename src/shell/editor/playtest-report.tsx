// A playtest's report in the editor: a column for each player, and a heat map of lost lives.
import type { JSX } from 'preact';
import { formatCount } from '../../kernel/limits.ts';
import {
  describeCut,
  describeHeatMap,
  heatMapOf,
  playtestTable,
} from '../../kernel/playtest-summary.ts';
import type { HeatMap } from '../../kernel/playtest-summary.ts';
import type { PlaytestReport } from '../../kernel/playtest.ts';

/** From dark red at 0 to bright yellow at 1, which is the deadliest square. */
function heatColour(share: number): string {
  return `hsl(${Math.round(55 * share)} 100% ${Math.round(22 + 48 * share)}%)`;
}

/** The command's table turned on its side, to fit a narrow panel. */
function StatsTable({ report }: { report: PlaytestReport }): JSX.Element {
  const [[, ...figures], ...players] = playtestTable(report);
  return (
    <table>
      <thead>
        <tr>
          <td>{formatCount(report.seeds, 'seed')}</td>
          {players.map(([name]) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map((figure, index) => (
          <tr key={figure}>
            <th scope="row">{figure}</th>
            {players.map(([name, ...cells]) => (
              <td key={name}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A unit of the picture is a square of the board. */
function HeatMapFigure({ map }: { map: HeatMap }): JSX.Element {
  const { rows, most } = map;
  const cells = rows.flatMap((row, y) => row.map((cell, x) => ({ ...cell, x, y })));
  const walls = cells.filter(({ wall }) => wall).map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  const deadly = cells.filter(({ deaths }) => deaths > 0);
  return (
    <figure>
      <svg role="img" aria-label="Heat map" viewBox={`0 0 ${rows[0].length} ${rows.length}`}>
        <path d={walls.join('')} />
        {deadly.map(({ x, y, deaths }) => (
          <rect key={`${x} ${y}`} x={x} y={y} width={1} height={1} fill={heatColour(deaths / most)}>
            <title>{formatCount(deaths, 'life', 'lives')} lost</title>
          </rect>
        ))}
      </svg>
      <figcaption class="text-dim">
        {describeHeatMap(map)} {most > 0 && 'Brighter is deadlier.'}
      </figcaption>
    </figure>
  );
}

/** Only a game that reports deaths has a heat map. */
export function Report({ report }: { report: PlaytestReport }): JSX.Element {
  const map = heatMapOf(report);
  const cut = describeCut(report);
  return (
    <>
      <StatsTable report={report} />
      {cut && <p>{cut}</p>}
      {map && <HeatMapFigure map={map} />}
    </>
  );
}
