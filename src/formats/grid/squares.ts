// From a table's symbols to a board's squares.
import type { Problem } from '../../kernel/problems.ts';
import { checkSize, type Area, type Board } from '../board.ts';
import { letterFor, LETTERS, unmatchedEntry } from '../legend.ts';
import { foldCase } from '../nearest.ts';
import { listed } from '../errors.ts';
import type { BoardOptions, Hints, Part } from '../reading.ts';
import { bareSymbol, BLANK, type Symbols } from './symbols.ts';
import { indexTable, type IndexedTable, type SymbolUse, type Table } from './table.ts';
import {
  isTileExport,
  labelOf,
  proposer,
  tileMeaning,
  unknownMessage,
  unknownSymbols,
} from './unknown-symbols.ts';

/** A table in map letters, with its margins still on. */
export interface Squares extends Pick<Board, 'pieces' | 'warnings'> {
  /** Of any lengths. A blank cell is a space. */
  rows: string[];
  questions: Problem[];
  table: Table;
  indexed: IndexedTable;
}

/** Gives every symbol a meaning. If that took a proposal, returns the question for the author. */
function resolveUnknown(table: Table, indexed: IndexedTable, hints: Hints): Problem[] {
  const { uses } = indexed;
  const unknown = unknownSymbols(uses);
  if (unknown.length === 0) return [];
  if (isTileExport(uses, hints.wallTiles)) {
    const given = new Set(Object.keys(hints.legend ?? {}).map(foldCase));
    const ids = uses.filter(({ symbol }) => symbol && !given.has(foldCase(symbol)));
    for (const use of ids) use.meaning = tileMeaning(use.symbol, hints.wallTiles);
    return [];
  }
  const propose = proposer(indexed);
  for (const use of [...uses, ...unknown]) use.meaning ??= propose(use);
  return [{ ...table.positionOf(unknown[0].x, unknown[0].y), message: unknownMessage(unknown) }];
}

/** Warns of each entry of the legend that is no symbol of the grid. The preview makes its own legend. */
function legendWarnings(uses: readonly SymbolUse[], { legend, preview }: BoardOptions): Problem[] {
  if (!legend || preview) return [];
  const symbols = uses.map(({ symbol }) => symbol);
  const used = new Set([...symbols, ...symbols.map(bareSymbol)].map(foldCase));
  const offered = `symbols are ${listed(symbols.filter(Boolean).map(labelOf))}`;
  const unmatched = Object.keys(legend).filter((name) => !used.has(foldCase(name)));
  return unmatched.map((name) => unmatchedEntry(name, offered));
}

/** The map letter of each symbol. Those of one character go first, so that each keeps its own. */
function lettersOf(uses: readonly SymbolUse[], pieces: Board['pieces']): string[] {
  /** The same letter each time that it is asked. */
  const letterOf = ({ symbol, meaning }: SymbolUse): string =>
    meaning === BLANK ? BLANK : letterFor(pieces, meaning!, symbol);
  uses.filter(({ symbol }) => /^[^#.PRpr]$/.test(symbol)).forEach(letterOf);
  return uses.map(letterOf);
}

/** A plain loop: `Array.from` with a callback is several times slower over millions of cells. */
function spell(row: Uint16Array, letters: readonly string[]): string {
  const spelt = [];
  for (let x = 0; x < row.length; x++) spelt.push(letters[row[x]]);
  return spelt.join('');
}

/** Unknown symbols do not stop it: they get proposed meanings, and a question. Throws an InputError past a limit. */
export function readSquares(table: Table, symbols: Symbols, options: BoardOptions): Squares {
  const indexed = indexTable(table, symbols);
  const questions = resolveUnknown(table, indexed, options);
  const pieces = {};
  const letters = lettersOf(indexed.uses, pieces);
  const rows = indexed.rows.map((row) => spell(row, letters));
  const warnings = legendWarnings(indexed.uses, options);
  return { rows, pieces, warnings, questions, table, indexed };
}

/** Every symbol that is not blank, the commonest first. */
function partsOf({ uses, rows }: IndexedTable, crop: Area): Part[] {
  const parts = uses.map(({ symbol, meaning, count }, index): Part => {
    /** Margins hold only blanks, so every square is on the board. */
    const forEachSquare: Part['forEachSquare'] = (visit) =>
      rows.forEach((row, y) => {
        for (let x = row.indexOf(index); x >= 0; x = row.indexOf(index, x + 1)) {
          visit(x - crop.x, y - crop.y);
        }
      });
    const label = symbol && labelOf(symbol);
    return { kind: 'symbol', key: symbol, label, count, meaning, forEachSquare };
  });
  return parts.filter(({ meaning }) => meaning !== BLANK).sort((a, b) => b.count - a.count);
}

/** Cuts the board out, and fills blanks and short rows with floor. Refuses one that is too large. */
export function boardOf(squares: Squares, crop: Area, warnings: Problem[]): Board {
  const { x, y, width, height } = crop;
  const { pieces, questions, table, indexed } = squares;
  checkSize(width, height);
  const rows = squares.rows.slice(y, y + height).map((row) => row.slice(x, x + width));
  return {
    rows: rows.map((row) => row.padEnd(width).split(BLANK).join(LETTERS.floor)),
    pieces,
    warnings: [...warnings, ...squares.warnings],
    questions,
    guessed: questions.length > 0,
    parts: () => partsOf(indexed, crop),
    whereIs: (column, row) => table.positionOf(column + x, row + y),
  };
}
