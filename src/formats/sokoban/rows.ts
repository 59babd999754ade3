// A board's written lines as plain rows of Sokoban's usual symbols: `#@+$*.` and a space for floor.
import { LIMITS } from '../../kernel/limits.ts';
import { checkSize, refuseSize } from '../board.ts';
import { quoted, refuse, type Where } from '../errors.ts';
import type { WrittenRow } from './collection.ts';

export interface PlainRow {
  text: string;
  /** Where the file has the square in a column of this row. */
  whereIs(x: number): Where;
}

/** The other spellings of floor, and the letters that a .sok file may use for the player and the boxes. */
const SPELLINGS: Record<string, string> = { '-': ' ', _: ' ', p: '@', P: '+', b: '$', B: '*' };
const STRAY = /[^-_ #@+$*.\d()|]/u;
const STRAY_AMONG_LETTERS = /[^-_ #pPbB.\d()|]/u;
const LONGEST = LIMITS.boardSide * (LIMITS.boardSide + 1);

/** Repeats a symbol or a group. Refuses a count that no board could hold, before it is spelt out. */
function repeated(text: string, count: string, sofar: number, where: Where): string {
  const times = Number(count || 1);
  if (!(sofar + text.length * times <= LONGEST)) refuseSize('too large', where);
  return text.repeat(times);
}

/** Spells out run lengths: `3#` is `###`, and `2(#-)` is `#-#-`. Refuses a bracket with no partner. */
function spelledOut({ text, line, column }: WrittenRow): string {
  const groups = [{ count: '', text: '' }];
  for (const { 1: count, 2: symbol, index } of text.matchAll(/(\d*)(\D|$)/g)) {
    const where = { line, column: column + index };
    const closes = symbol === ')' || symbol === '';
    if (closes && (count || groups.length > 1 !== (symbol === ')')))
      refuse('this count or bracket is unfinished; write runs as in 3# or 2(#-)', where);
    const run = symbol === ')' ? groups.pop()! : { count, text: symbol };
    const group = groups.at(-1)!;
    if (symbol === '(') groups.push({ count, text: '' });
    else group.text += repeated(run.text, run.count, group.text.length, where);
  }
  return groups[0].text;
}

/** Refuses the first character that is no symbol. A board is drawn in letters or in signs, never both. */
function checkSymbols(rows: readonly WrittenRow[]): void {
  const stray = rows.some(({ text }) => /[@+$*]/.test(text)) ? STRAY : STRAY_AMONG_LETTERS;
  for (const { text, line, column } of rows) {
    const found = stray.exec(text);
    if (!found) continue;
    const message = `${quoted(found[0])} is not a Sokoban symbol; use # wall, @ player, $ box, . goal, * box on a goal, + player on a goal`;
    refuse(message, { line, column: column + found.index });
  }
}

/** The rows in one line. Those of a run-length line, which `|` splits, are all placed at its start. */
function rowsIn(row: WrittenRow): PlainRow[] {
  const { line, column } = row;
  const isPacked = /[\d()|]/.test(row.text);
  const spelt = isPacked ? spelledOut(row).replace(/\|\s*$/, '') : row.text;
  const texts = spelt.split('|', LIMITS.boardSide + 1).map((text) => text.trimEnd());
  checkSize(Math.max(...texts.map(({ length }) => length)), texts.length, { line, column });
  return texts.map((text) => ({
    text: text.replaceAll(/[-_pPbB]/g, (symbol) => SPELLINGS[symbol]),
    whereIs: (x) => ({ line, column: column + (isPacked ? 0 : x) }),
  }));
}

/** Throws an InputError for a stray character, a broken run or a board that is too large. */
export function plainRows(written: readonly WrittenRow[]): PlainRow[] {
  checkSymbols(written);
  const rows: PlainRow[] = [];
  for (const row of written) {
    rows.push(...rowsIn(row));
    if (rows.length > LIMITS.boardSide) refuseSize('too high', rows[0].whereIs(0));
  }
  return rows;
}

/** How many of some symbols the rows hold. */
function countIn(rows: readonly PlainRow[], others: RegExp): number {
  return rows.reduce((sum, { text }) => sum + text.replaceAll(others, '').length, 0);
}

/** A player or a box on a goal counts as both. */
export function censusOf(rows: readonly PlainRow[]): Record<'players' | 'boxes' | 'goals', number> {
  return {
    players: countIn(rows, /[^@+]+/g),
    boxes: countIn(rows, /[^$*]+/g),
    goals: countIn(rows, /[^.*+]+/g),
  };
}
