// A table of cells, however it was written, as the different symbols in it and where each is.
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import { refuseSize } from '../board.ts';
import { refuse, type TextPosition } from '../errors.ts';
import { BLANK, meaningOf, type Symbols } from './symbols.ts';

/** Rows of cells in a file. They are split one at a time, since all at once would fill the heap. */
export interface Table {
  height: number;
  cells(y: number): string[];
  positionOf(x: number, y: number): TextPosition;
}

/** All the cells that hold the same text, but for padding. */
export interface SymbolUse {
  symbol: string;
  /** Nothing if the symbol is unknown. */
  meaning?: string;
  count: number;
  /** Its first square, in reading order. */
  x: number;
  y: number;
}

export interface IndexedTable {
  uses: SymbolUse[];
  /** For each cell, the index of its symbol in `uses`. */
  rows: Uint16Array[];
}

type CountCell = (cell: string, x: number, y: number) => number;

const MOST_SYMBOLS = 2 ** 16;
const TOO_MANY_SYMBOLS = `the grid is over the limit of ${formatNumber(MOST_SYMBOLS)} different symbols`;

/** The columns of the first and the last cell that are not blank; -1 in an empty row. */
export function endsOf(row: Uint16Array, uses: readonly SymbolUse[]): [number, number] {
  /** An unknown symbol is not blank. */
  const isFilled = (index: number): boolean => uses[index].meaning !== BLANK;
  return [row.findIndex(isFilled), row.findLastIndex(isFilled)];
}

/** Gives a function that counts a cell into `uses` and returns its index there. */
function counter(table: Table, symbols: Symbols, uses: SymbolUse[]): CountCell {
  const indexes = new Map<string, number>();
  return (cell, x, y) => {
    const symbol = cell.trim();
    const index = indexes.get(symbol) ?? uses.length;
    if (index === MOST_SYMBOLS) refuse(TOO_MANY_SYMBOLS, table.positionOf(x, y));
    if (index === uses.length) {
      uses.push({ symbol, meaning: meaningOf(symbols, cell), count: 0, x, y });
      indexes.set(symbol, index);
    }
    uses[index].count++;
    return index;
  };
}

/** Looks each different symbol up once. Refuses a row that is too wide even without its margins. */
export function indexTable(table: Table, symbols: Symbols): IndexedTable {
  const uses: SymbolUse[] = [];
  const count = counter(table, symbols, uses);
  const rows = Array.from({ length: table.height }, (_, y) => {
    const row = new Uint16Array(table.cells(y).map((cell, x) => count(cell, x, y)));
    const [first, last] = endsOf(row, uses);
    const width = last - first + 1;
    if (width > LIMITS.boardSide) refuseSize(`${width} squares wide`, table.positionOf(0, y));
    return row;
  });
  return { uses, rows };
}
