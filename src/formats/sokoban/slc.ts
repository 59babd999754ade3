// A Sokoban collection in XML, as in an .slc file.
import { refuse, type TextPosition } from '../errors.ts';
import { walkXml, type Tag } from '../xml.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { refuseSize } from '../board.ts';
import { checkLevelCount, MOST_LEVELS } from '../pack.ts';
import type { Collection } from './collection.ts';

/** A file as far as it is read. */
interface ParseState extends Collection {
  /** The names of the open elements, in lower case. */
  open: string[];
  /** How many boards it has. Those past the limit are not kept. */
  count: number;
}

/** Starts a board, or a row of the latest one. */
function openTag(state: ParseState, { name, attributes }: Tag, at: TextPosition): void {
  const element = name.toLowerCase();
  const author = attributes.Copyright?.trim() || undefined;
  state.open.push(element);
  if (element === 'levelcollection') state.author = author;
  if (element === 'level') state.count++;
  if (state.count > MOST_LEVELS) return;
  if (element === 'level') state.boards.push({ name: attributes.Id?.trim(), author, rows: [] });
  const rows = element === 'l' ? state.boards.at(-1)?.rows : undefined;
  rows?.push({ text: '', line: at.line, column: at.column + '<L>'.length });
  if (rows && rows.length > LIMITS.boardSide) refuseSize('too high', at);
}

/** Text counts in a row, and in the collection's title. */
function addText({ open, boards }: ParseState, title: string[], text: string): void {
  const row = open.at(-1) === 'l' && boards.at(-1)?.rows.at(-1);
  if (row) row.text += text.replaceAll('\u00a0', ' ').replaceAll(/\n\s*/g, '');
  if (open.length === 2 && open[1] === 'title') title.push(text);
}

/** Throws an InputError if the XML is broken, or has no boards or too many. */
export function collectionInXml(text: string): Collection {
  const state: ParseState = { boards: [], open: [], count: 0 };
  const title: string[] = [];
  walkXml(text, {
    open: (tag, at) => openTag(state, tag, at),
    close: () => void state.open.pop(),
    text: (data) => addText(state, title, data),
  });
  checkLevelCount(state.count);
  const boards = state.boards.filter(({ rows }) => rows.length > 0);
  if (boards.length === 0)
    refuse('this Sokoban collection has no boards; each <Level> needs rows in <L>');
  return { name: title.join('').trim().replaceAll(/\s+/g, ' '), author: state.author, boards };
}
