// Finding the lines of a grid in a text: without its titles, its size line and its legend.
import { LIMITS } from '../../kernel/limits.ts';
import type { Problem } from '../../kernel/problems.ts';
import { refuseSize } from '../board.ts';
import type { Legend } from '../legend.ts';
import { refuse } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import { isTitle, sizeIn } from './headings.ts';
import { checkEntries, entriesIn, isCaption, legendOf, type LegendEntry } from './legend-lines.ts';
import { hasContent, isBlank, linesOf, type Line } from './lines.ts';
import { legendFor, symbolsWith, type Symbols } from './symbols.ts';

/** The lines of a grid, and what stood round them. */
export interface Body {
  lines: Line[];
  symbols: Symbols;
  /** Whether its walls are drawn as lines, with `-` and `|`. */
  lineArt: boolean;
  /** What a size line said, and where. */
  stated?: { sides: number[]; line: number };
  /** Whether blank lines that touched the grid were left out. */
  trimmed: boolean;
  /** Whether it carries a legend, which an empty row may set apart. */
  hasLegend: boolean;
  warnings: Problem[];
}

/** A text in lines, and the entries of those that are its legend. */
interface GridText {
  all: Line[];
  /** The lines with content. */
  filled: Line[];
  entries: Map<Line, LegendEntry[]>;
}

/** At most this many lines above the grid, and as many below it, are not rows. */
const MOST_HEADINGS = 100;

const NO_GRID =
  'there is no grid here; draw one with # for wall, . for floor, P and R, or name your own symbols with --legend';

/** Refuses a text with too many lines, before any of them is split into cells. */
function gridTextOf(text: string, { legend, meanings }: BoardOptions): GridText {
  const all = linesOf(text);
  const filled = all.filter(hasContent);
  if (filled.length > LIMITS.boardSide + 2 * MOST_HEADINGS) {
    refuseSize(`${filled.length} rows high`);
  }
  const known = symbolsWith(legend);
  const ends = [...filled.slice(0, MOST_HEADINGS), ...filled.slice(-MOST_HEADINGS)];
  const found = ends.map((line) => [line, entriesIn(line, meanings, known)] as const);
  return { all, filled, entries: new Map(found.filter(([, entries]) => entries.length > 0)) };
}

/** The walls of a maze drawn as `+--+` and `|`, if this is one. Anywhere else a dash is floor. */
function lineArtWalls(lines: readonly Line[]): Legend | undefined {
  if (!lines.some(({ text }) => text.includes('|'))) return undefined;
  const texts = lines.map(({ text }) => text.replaceAll(/[,;\t"]/g, ''));
  const rule = texts.find((text) => !/[^-+o ]/i.test(text) && /[+o]-+[+o]/i.test(text));
  return rule ? legendFor('wall', /o/i.test(rule) ? '-|+o' : '-|+') : undefined;
}

/** The lines with content, down to the last that is not part of a legend under the grid. */
function aboveFooter({ filled, entries }: GridText): Line[] {
  if (!entries.has(filled.at(-1)!)) return filled;
  const last = filled.findLastIndex((line) => !entries.has(line) && !isCaption(line));
  return filled.slice(0, last + 1);
}

/** The last of the titles, size lines and legend lines that a page opens with, and any size stated. */
function headingOf(page: GridText, filled: Line[], symbols: Symbols): [Line?, Body['stated']?] {
  let last: Line | undefined;
  let stated: Body['stated'];
  for (const [index, line] of filled.slice(0, MOST_HEADINGS).entries()) {
    const sides = stated ? undefined : sizeIn(line.text, filled.slice(index + 1), symbols);
    const next = page.all[line.number - page.all[0].number + 1];
    const opensLegend = page.entries.has(line) || (isCaption(line) && page.entries.has(next));
    if (!sides && !opensLegend && !isTitle(line.text, next, symbols)) break;
    if (sides) stated = { sides, line: line.number };
    last = line;
  }
  return [last, stated];
}

/** Cuts off what stands above and below the grid. Throws an InputError if nothing is left. */
function gridLines(page: GridText, symbols: Symbols): Pick<Body, 'lines' | 'stated' | 'trimmed'> {
  const { all } = page;
  const filled = aboveFooter(page);
  const [heading, stated] = headingOf(page, filled, symbols);
  if (heading === filled.at(-1)) refuse(NO_GRID);
  const footer = page.filled.at(filled.length)?.number ?? Infinity;
  const first = all.findIndex((line) => line.number > (heading?.number ?? 0) && !isBlank(line));
  const last = all.findLastIndex((line) => line.number < footer && !isBlank(line));
  const touching = [all[first - 1], all[last + 1]];
  const spaces = touching.some((line) => line && line.text !== '' && isBlank(line));
  const trimmed = spaces || (!heading && all[0].number > 1);
  return { lines: all.slice(first, last + 1), stated, trimmed };
}

/** The text must not be blank. A legend in the options outranks the text's own. Throws an InputError. */
export function findBody(text: string, options: BoardOptions): Body {
  const page = gridTextOf(text, options);
  const entries = [...page.entries.values()].flat();
  const lineWalls = lineArtWalls(page.filled);
  const symbols = symbolsWith(lineWalls, legendOf(entries), options.legend);
  const grid = gridLines(page, symbols);
  const endsInBlanks = /\n *\n$|\n +$/.test(text.slice(-LIMITS.boardSide - 2));
  const trimmed = grid.trimmed || (endsInBlanks && grid.lines.at(-1) === page.all.at(-1));
  const warnings = checkEntries(entries, { ...grid, symbols }, options.meanings);
  const hasLegend = entries.length > 0;
  return { ...grid, trimmed, hasLegend, symbols, lineArt: lineWalls !== undefined, warnings };
}
