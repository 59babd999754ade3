// A playtest's report as a table and a heat map, for the command and the editor alike.
import type { Death } from './game.ts';
import { formatCount, formatNumber } from './limits.ts';
import { budgetFor, type PlayerReport, type PlaytestReport } from './playtest.ts';

/** A heat map is at most this many cells each way. On a larger board a cell is a block of squares. */
const MOST_CELLS = 64;
const PLAYER_NAMES = { bot: 'Bot', careless: 'Careless' };

export interface HeatCell {
  /** Whether most of it is wall. */
  wall: boolean;
  deaths: number;
}

export interface HeatMap {
  /** A row of cells at a time. */
  rows: HeatCell[][];
  /** The squares along each side of a cell. */
  scale: number;
  /** The deaths in the worst cell. */
  most: number;
}

/** As "wall 3, shot 1", commonest first; or "none". */
function causesOf(deaths: readonly Death[]): string {
  const counts = new Map<string, number>();
  for (const { cause } of deaths) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  const causes = [...counts].sort((a, b) => b[1] - a[1]);
  return causes.map(([cause, count]) => `${cause} ${count}`).join(', ') || 'none';
}

/** One player's row. A game that reports no deaths has two cells fewer. */
function cellsOf(report: PlayerReport): string[] {
  const { player, games, wins, unfinished, meanTicks, deaths } = report;
  const [won, givenUp] = [wins, unfinished].map((count) => `${Math.round((100 * count) / games)}%`);
  const lives = deaths ? [(deaths.length / games).toFixed(2), causesOf(deaths)] : [];
  return [PLAYER_NAMES[player], won, givenUp, meanTicks.toFixed(0), ...lives];
}

/** The headings, then a row for each player. Turns and lives are means for a game. */
export function playtestTable({ players, board }: PlaytestReport): string[][] {
  const headings = [
    'Player',
    'Won',
    'Given up',
    'Turns',
    ...(board ? ['Lives lost', 'Causes'] : []),
  ];
  return [headings, ...players.map(cellsOf)];
}

/** Says who ran out of work, and after how many games; nothing if nobody did. */
export function describeCut({ players, seeds }: PlaytestReport): string | undefined {
  const cuts = players
    .filter(({ cutShort }) => cutShort)
    .map(
      ({ player, games }) =>
        `${PLAYER_NAMES[player]} began ${games} of ${formatCount(seeds, 'game')}`,
    );
  if (cuts.length === 0) return undefined;
  const budget = `each player has a budget of ${formatNumber(budgetFor(seeds))} units of work`;
  return `Cut short: ${budget}. ${cuts.join('; ')}. A game that was stopped counts as given up.`;
}

/** A block of squares is drawn as a wall if more than half of it is. It has no deaths yet. */
function cellAt(board: readonly string[], scale: number, x: number, y: number): HeatCell {
  const squares = board.slice(y, y + scale).map((row) => row.slice(x, x + scale));
  const text = squares.join('');
  return { wall: text.replaceAll('#', '').length * 2 < text.length, deaths: 0 };
}

/** Where both players of a report lost lives; nothing if its game does not say. */
export function heatMapOf({ board, players }: PlaytestReport): HeatMap | undefined {
  if (!board) return undefined;
  const scale = Math.ceil(Math.max(board.length, board[0].length) / MOST_CELLS);
  const rows = Array.from({ length: Math.ceil(board.length / scale) }, (_, y) =>
    Array.from({ length: Math.ceil(board[0].length / scale) }, (_, x) =>
      cellAt(board, scale, x * scale, y * scale),
    ),
  );
  for (const { x, y } of players.flatMap(({ deaths = [] }) => deaths)) {
    rows[Math.floor(y / scale)][Math.floor(x / scale)].deaths++;
  }
  return { rows, scale, most: Math.max(...rows.flat().map(({ deaths }) => deaths)) };
}

/** A caption, with the size of a cell if that is more than a square. */
export function describeHeatMap({ most, scale }: HeatMap): string {
  if (most === 0) return 'No life was lost.';
  const cell = scale === 1 ? 'square' : `block of ${scale} × ${scale} squares`;
  return `Lives lost by both players: ${most} on the worst ${cell}.`;
}
