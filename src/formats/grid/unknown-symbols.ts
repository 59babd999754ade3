// Symbols that no legend explains: reading them as Tiled's tile ids, or proposing a legend for them.
import { formatNumber } from '../../kernel/limits.ts';
import { listed, quoted } from '../errors.ts';
import { bareSymbol, BLANK } from './symbols.ts';
import { endsOf, type IndexedTable, type SymbolUse } from './table.ts';

/** What Tiled's CSV export writes for a square with no tile. */
const NO_TILE = -1;
const MOST_PROPOSED = 20;
const VISIBLE = /[\p{L}\p{N}\p{S}\p{P}]/u;

/** The symbol in quotes; for an invisible one its code point, as U+200B. */
export function labelOf(symbol: string): string {
  if (VISIBLE.test(symbol)) return quoted(symbol);
  return `U+${symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Takes a spreadsheet's 1.2E+01 too. NaN if the symbol is no number. */
function idOf(symbol: string): number {
  const bare = bareSymbol(symbol);
  return /^-?\d/.test(bare) ? Number(bare) : NaN;
}

/** Whether the table is Tiled's CSV export: whole numbers, with -1 among them or wall tiles given. */
export function isTileExport(uses: readonly SymbolUse[], wallTiles?: readonly number[]): boolean {
  const ids = uses.filter(({ meaning }) => meaning !== BLANK).map((use) => idOf(use.symbol));
  if (!ids.every(Number.isInteger)) return false;
  return wallTiles !== undefined || ids.includes(NO_TILE);
}

/** The meaning of an id in such an export. A flipped tile's id has its top four bits set, and may be negative. */
export function tileMeaning(symbol: string, wallTiles?: readonly number[]): string {
  const id = idOf(symbol);
  const isWall = id !== NO_TILE && (wallTiles?.includes(id & 0x0fff_ffff) ?? true);
  return isWall ? 'wall' : 'floor';
}

/** The commonest symbol round the edge of the grid that is not known to be floor. */
function borderSymbol({ uses, rows }: IndexedTable): SymbolUse {
  const filled = rows.filter((row) => endsOf(row, uses)[0] >= 0);
  const sides = filled.flatMap((row) => endsOf(row, uses).map((x) => row[x]));
  const counts = new Uint32Array(uses.length);
  for (const index of [...filled[0], ...filled.at(-1)!, ...sides]) {
    if (uses[index].meaning !== 'floor' && uses[index].meaning !== BLANK) counts[index]++;
  }
  return uses[counts.indexOf(counts.reduce((most, count) => Math.max(most, count)))];
}

/** The unknown symbols in reading order, each counted in both letter cases, as a legend takes it. */
export function unknownSymbols(uses: readonly SymbolUse[]): SymbolUse[] {
  const merged = new Map<string, SymbolUse>();
  for (const use of uses.filter(({ meaning }) => !meaning)) {
    const earlier = merged.get(use.symbol.toLowerCase());
    if (earlier) earlier.count += use.count;
    else merged.set(use.symbol.toLowerCase(), { ...use });
  }
  return [...merged.values()];
}

/**
 * Gives a function that proposes a meaning for an unknown symbol. The border's is the wall. A lone
 * S (start) is the player; E, G and M (enemy, ghost, monster) are robots; the rest are floor.
 */
export function proposer(table: IndexedTable): (use: SymbolUse) => string {
  const border = borderSymbol(table).symbol.toLowerCase();
  const hasPlayer = table.uses.some(({ meaning }) => meaning === 'player');
  return ({ symbol, count }) => {
    if (symbol.toLowerCase() === border) return 'wall';
    if (/^(?:s|start|player)$/i.test(symbol) && count === 1 && !hasPlayer) return 'player';
    return /^(?:[egm]|enemy|robot)$/i.test(symbol) ? 'robot' : 'floor';
  };
}

/** The proposed meanings as the value of `--legend`, the wall first, quoted if a shell needs that. */
function legendArgument(unknown: readonly SymbolUse[]): string {
  const walls = unknown.filter(({ meaning }) => meaning === 'wall');
  const legend = [...new Set([...walls, ...unknown])]
    .slice(0, MOST_PROPOSED)
    .map(({ symbol, meaning }) => `${symbol.slice(0, 40)}=${meaning}`)
    .join(',');
  return /^[\p{L}\p{N}%+,/:=@_-]+$/u.test(legend) ? legend : `'${legend.replaceAll("'", "'\\''")}'`;
}

/** The one message for all the unknown symbols, which must have their proposed meanings. */
export function unknownMessage(unknown: readonly SymbolUse[]): string {
  const counts = unknown.map(({ symbol, count }) => `${labelOf(symbol)} (×${formatNumber(count)})`);
  const subject = unknown.length > 1 ? 'are not grid symbols' : 'is not a grid symbol';
  const advice = `${listed(counts)} ${subject}; use # for wall, . for floor, P or R`;
  const visible = unknown.filter(({ symbol }) => VISIBLE.test(symbol));
  if (visible.length === 0) return `${advice}, and remove invisible characters`;
  return `${advice}, or give a legend (of wall, floor, player, robot or a piece), as in --legend ${legendArgument(visible)}`;
}
