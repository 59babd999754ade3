// Splitting the text of a Sokoban collection into its boards and the notes between them.
import { linesOf, type Line } from '../grid/lines.ts';
import type { Collection, WrittenRow } from './collection.ts';
import { titlesOf } from './titles.ts';

const SYMBOLS_ONLY = /^[-_ #@+$*.pPbB\d()|]+$/;
/** A title such as `#1` or `1.` has a number that is no run length, and a rule is all floor. */
const NOT_A_ROW = /^[-_ ]*$|\d\s*$|^ *\d+[.)] *$/;
const TAB_STOP = 8;

/** Replaces each tab by the spaces that a terminal shows for it. */
function withoutTabs(text: string): string {
  return text.replaceAll(/([^\t]*)\t/gy, (_, before: string) =>
    before.padEnd(before.length + TAB_STOP - (before.length % TAB_STOP)),
  );
}

/** A line between two walls with no word in it is a row too, so that a slip in it is reported. */
function isRow(text: string): boolean {
  if (SYMBOLS_ONLY.test(text)) return !NOT_A_ROW.test(text) && !/^ *[\dpPbB ]+$/.test(text);
  return /^[-_ ]*#.*#$/.test(text) && !/\p{L}{3}/u.test(text);
}

/** The lines in runs that are all rows or all notes. What stands in a `Comment:` block is a note. */
function runsOf(lines: readonly Line[]): { isBoard: boolean; rows: WrittenRow[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  const lastEnd = lines.findLast(({ text }) => /^\W*comment[-_ ]?end\b/i.test(text))?.number ?? 0;
  let inComment = false;
  for (const { text: written, number: line } of lines) {
    const text = withoutTabs(written).trimEnd();
    inComment ||= line < lastEnd && /^\W*comment:$/i.test(text);
    const isBoard = !inComment && isRow(text);
    if (runs.at(-1)?.isBoard !== isBoard) runs.push({ isBoard, rows: [] });
    runs.at(-1)!.rows.push({ text: inComment ? 'Comment:' : text, line, column: 1 });
    inComment &&= !/^\W*comment[-_ ]?end\b/i.test(text);
  }
  return runs;
}

/** Whether rows have walls and something to play with, unlike a banner or a rule. */
function isPuzzle(rows: readonly WrittenRow[]): boolean {
  const all = rows.map(({ text }) => text).join('');
  return all.includes('#') && (rows.length > 1 ? /[@+$*.pPbB]/ : /[@+pP]/).test(all);
}

/** Finds the boards, of which there may be none. Refuses a text with far too many lines. */
export function collectionInText(text: string): Collection {
  const boards: WrittenRow[][] = [];
  const gaps: string[][] = [[]];
  for (const { isBoard, rows } of runsOf(linesOf(text))) {
    if (isBoard && isPuzzle(rows)) {
      boards.push(rows);
      gaps.push([]);
    } else for (const row of rows) gaps.at(-1)!.push(isBoard ? '' : row.text);
  }
  const { collection, titles } = titlesOf(gaps);
  return { ...collection, boards: boards.map((rows, index) => ({ ...titles[index], rows })) };
}
