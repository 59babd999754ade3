// Working out how the lines of a grid are split into cells.
import { refuse } from '../errors.ts';
import { hasContent, type Line } from './lines.ts';
import type { Symbols } from './symbols.ts';

/** One way to split lines. */
export interface Splitter {
  cells(line: Line): string[];
  /** How far into the text of `line` its cell `index` starts. */
  offsetOf(line: Line, index: number): number;
}

const SEPARATORS = [',', ';', '\t'];
/** How many lines are looked at to tell how all are split. */
const SAMPLE = 200;

/** Each character is a cell. */
export const byCharacter: Splitter = {
  cells: ({ text }) => Array.from(text.trimEnd()),
  offsetOf: ({ text }, index) => Array.from(text).slice(0, index).join('').length,
};

/** Any number of spaces split cells. */
const byGaps: Splitter = {
  cells: ({ text }) => text.trim().split(/\s+/),
  offsetOf: ({ text }, index) => [...text.matchAll(/\S+/g)][index]?.index ?? text.length,
};

/** Cells stand in columns of one width, so that a blank one keeps its place. */
function byColumn(indent: number, stride: number): Splitter {
  const cell = new RegExp(`.{1,${stride}}`, 'g');
  return {
    cells: ({ text }) =>
      text
        .slice(indent)
        .trimEnd()
        .match(cell)
        ?.map((each) => each.trim()) ?? [],
    offsetOf: (_line, index) => indent + index * stride,
  };
}

/** Takes off only a pair of quotes that wraps the whole cell. */
function unquoted(cell: string): string {
  const bare = cell.trim();
  return bare.length > 1 && bare[0] === '"' && bare.at(-1) === '"' ? bare.slice(1, -1) : cell;
}

/** Splits a line that has quotes. Throws an InputError at a quote with no partner. */
function quotedCells(parse: CsvParse, line: Line, delimiter: string): string[] {
  // The parser is twenty times as slow, and needed only where quotes do more than wrap a cell.
  const cells = line.text.split(delimiter).map(unquoted);
  if (!cells.some((cell) => cell.includes('"'))) return cells;
  try {
    return parse(line.text, { delimiter, ltrim: true, rtrim: true })[0] ?? [];
  } catch {
    const position = { line: line.number, column: line.text.lastIndexOf('"') + 1 };
    return refuse('a quote on this line has no partner; quote whole cells, or none', position);
  }
}

type CsvParse = (text: string, options: object) => string[][];

/** Cells are split as in CSV. The parser, which is large, is loaded only if a line has quotes. */
export async function bySeparator(delimiter: string, lines: readonly Line[]): Promise<Splitter> {
  const quoting = lines.some(({ text }) => text.includes('"'));
  const csv = quoting ? await import('csv-parse/browser/esm/sync') : undefined;
  return {
    cells: (line) =>
      csv && line.text.includes('"')
        ? quotedCells(csv.parse, line, delimiter)
        : line.text.split(delimiter),
    offsetOf({ text }, index) {
      const start = index === 0 ? 0 : text.split(delimiter, index).join(delimiter).length + 1;
      return start + text.slice(start).search(/[^ "]|$/);
    },
  };
}

/** The commonest of comma, semicolon and tab, if at least half of the lines have it. */
export function separatorOf(lines: readonly Line[]): string | undefined {
  const sample = lines.filter(hasContent).slice(0, SAMPLE);
  const counts = SEPARATORS.map((separator) => {
    const each = sample.map(({ text }) => text.split(separator).length - 1).filter(Boolean);
    return each.length * 2 < sample.length ? 0 : each.reduce((sum, count) => sum + count, 0);
  });
  counts[SEPARATORS.indexOf(';')] *= 2; // where semicolons split cells, commas may be decimal ones
  const most = Math.max(...counts);
  return most > 0 ? SEPARATORS[counts.indexOf(most)] : undefined;
}

/** The rows of a sheet that has each whole row typed into one cell; nothing for any other text. */
export function rowsInOneColumn(lines: readonly Line[], symbols: Symbols): Line[] | undefined {
  const filled = lines.filter(hasContent);
  const found = filled.map(({ text }) =>
    /^([,;\t]*)("?)([^,;\t"]+)\2(?:[,;\t][,;\s]*)?$/.exec(text),
  );
  const indent = found[0]?.[1];
  if (!found.every((match) => match && match[1] === indent)) return undefined;
  if (found.every((match) => symbols.has(match![3].trim()))) return undefined;
  const rows = new Map(filled.map((line, index) => [line, found[index]!]));
  return lines.slice(lines.indexOf(filled[0]), lines.indexOf(filled.at(-1)!) + 1).map((line) => {
    const [, before = '', quote = '', text = ''] = rows.get(line) ?? [];
    return { text, number: line.number, skipped: before.length + quote.length };
  });
}

/** Whether symbols mostly stand apart, so that a space is a separator and not floor. */
function isSpaced(lines: readonly Line[]): boolean {
  const text = lines
    .slice(0, SAMPLE)
    .map((line) => line.text.trim())
    .join('\n');
  const touching = text.match(/\S(?=\S)/gu)?.length ?? 0;
  const apart = text.match(/\S(?= \S)/gu)?.length ?? 0;
  return touching === 0 ? /\S +\S/.test(text) : touching * 2 < apart;
}

/** Finds the columns that spaced cells are lined up in. Refuses a cell that is out of line. */
function columnsOf(lines: readonly Line[]): Splitter {
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)));
  const gaps = lines.slice(0, SAMPLE).map(({ text }) => /\S\s+(?=\S)/.exec(text)?.[0].length);
  const stride = Math.min(...gaps.map((gap) => gap ?? Infinity));
  for (const { text, number, skipped } of lines) {
    const stray = [...text.matchAll(/\S+/g)].find(({ index }) => (index - indent) % stride !== 0);
    if (!stray) continue;
    const position = { line: number, column: skipped + stray.index + 1 };
    refuse('this cell is out of line with the others; put one space between all cells', position);
  }
  return byColumn(indent, stride);
}

/** Picks the splitter for lines that have no separator, and a visible symbol for floor. */
export function bySpacing(lines: readonly Line[]): Splitter {
  const filled = lines.filter(hasContent);
  if (!isSpaced(filled)) return byCharacter;
  const counts = new Set(filled.map((line) => byGaps.cells(line).length));
  return counts.size === 1 ? byGaps : columnsOf(filled);
}
