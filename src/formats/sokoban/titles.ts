// Finding titles and authors in the notes of a Sokoban collection, which may stand above or below their boards.
import type { PackTitle } from '../pack.ts';

/** A line of notes, without its comment marks. */
interface Note {
  /** `title`, `author` or `collection` if it starts with such a key, and else `plain`. */
  key: string;
  value: string;
  /** Which paragraph of its gap it is in. One that touches the board above is 0. */
  paragraph: number;
  /** Whether its paragraph touches the board below. */
  touchesNext: boolean;
}

const KEYS: Record<string, string | undefined> = {
  title: 'title',
  name: 'title',
  author: 'author',
  authors: 'author',
  copyright: 'copyright',
  collection: 'collection',
  set: 'collection',
};
/** Lines that are never a title: other keys, saved solutions and their moves, and the .sok format's own notes. */
const OTHER =
  /^(?:(?:date[\w ]*|e-?mail|url|https?|homepage|web ?site|comment\S*|description|difficulty|moves|pushes):|(?:best )?solution\b|saved game|snapshot|::|(?=.*[lurd])[lurd\d()[\]*]{8,}$)/i;
const NUMBERED = /^(?:(?:level|puzzle|maze|board|screen|no\.?)\s*)?#?\d+\b/i;
const LONGEST_TITLE = 80;

/** Reads a line as `Key: value` or as plain words; nothing if it cannot be a title or an author. */
function noteIn(text: string): Pick<Note, 'key' | 'value'> | undefined {
  const [, word = '', value = ''] = /^(\w+) *: *(.*)/.exec(text) ?? [];
  const key = Object.hasOwn(KEYS, word.toLowerCase()) && KEYS[word.toLowerCase()];
  if (key) return value ? { key, value } : undefined;
  if (text.length > LONGEST_TITLE || OTHER.test(text) || !/[\p{L}\p{N}]/u.test(text))
    return undefined;
  return { key: 'plain', value: text.replace(/^(['"])(.*)\1$/, '$2') };
}

/** The notes in the lines between two boards. */
function notesIn(lines: readonly string[]): Note[] {
  const texts = lines.map((line) => line.replace(/^\s*(?:;+|\/\/|%|#+ )/, '').trim());
  const lastBlank = texts.lastIndexOf('');
  let paragraph = 0;
  return texts.flatMap((text, index) => {
    if (text === '') paragraph++;
    const note = noteIn(text);
    return note ? [{ ...note, paragraph, touchesNext: index > lastBlank }] : [];
  });
}

/** The notes with one key. */
function keyed(notes: readonly Note[], key: string): Note[] {
  return notes.filter((note) => note.key === key);
}

/** The last paragraph of some notes, from its last numbered line if it has one. */
function headingIn(notes: readonly Note[]): Note[] {
  const last = notes.filter(({ paragraph }) => paragraph === notes.at(-1)!.paragraph);
  return last.slice(
    Math.max(
      0,
      last.findLastIndex(({ value }) => NUMBERED.test(value)),
    ),
  );
}

/** Whether a file's plain titles stand below their boards: the last board has one there, and the first none above. */
function plainTitlesAreBelow(gaps: readonly Note[][]): boolean {
  const [header, ...below] = gaps.map((notes) => keyed(notes, 'plain'));
  const closing = below.at(-1)?.[0];
  if (!closing) return false;
  if (header.length === 0) return below.every((notes) => notes.length > 0);
  if (NUMBERED.test(closing.value)) return !NUMBERED.test(headingIn(header)[0].value);
  const allTouch = below.every((notes) => notes.length > 0 && notes.at(-1)!.paragraph === 0);
  return below.length > 1 && allTouch && !header.at(-1)!.touchesNext;
}

/** Gives a test of whether a note is about the board above it. What follows the last board shows the file's habit. */
function lookingBack(gaps: readonly Note[][]): (note: Note) => boolean {
  const plain = plainTitlesAreBelow(gaps);
  const closingKeys = new Set(gaps.at(-1)!.map(({ key }) => key));
  return ({ key, paragraph, touchesNext }) => {
    if (key === 'plain') return plain;
    return paragraph === 0
      ? !touchesNext || closingKeys.has(key)
      : !touchesNext && closingKeys.has(key);
  };
}

/** An `Author:` line, or else a `Copyright:` line. */
function authorIn(notes: readonly Note[]): string | undefined {
  return (keyed(notes, 'author')[0] ?? keyed(notes, 'copyright')[0])?.value;
}

/** A `Title:` line outranks plain words. A quoted name under a bare number is kept with it. */
function titleIn(notes: readonly Note[], plain: readonly Note[]): string | undefined {
  const [first, second] = plain.map(({ value }) => value);
  const isBareNumber = plain.length === 2 && NUMBERED.exec(first)?.[0] === first;
  return keyed(notes, 'title')[0]?.value ?? (isBareNumber ? `${first} ${second}` : first);
}

/** The end of the header that is about the first board. In a file whose other boards have no such notes, none is. */
function firstHeading(
  [header, ...rest]: readonly Note[][],
  isBack: (note: Note) => boolean,
): Note[] {
  if (rest.length === 1) return headingIn(header);
  const keysAbove = new Set(
    rest
      .slice(0, -1)
      .flatMap((notes) => notes.filter((note) => !isBack(note)).map(({ key }) => key)),
  );
  return headingIn(header).filter(({ key }) => keysAbove.has(key));
}

/** What a board's own notes say of it. */
function boardTitle(above: readonly Note[], below: readonly Note[]): PackTitle {
  const under = keyed(below, 'plain');
  const notes = [...below, ...above];
  const plain = under.length > 0 ? under.slice(0, 1) : headingIn(keyed(above, 'plain'));
  return { name: titleIn(notes, plain), author: authorIn(notes) };
}

export interface Titles {
  collection: PackTitle;
  /** One for each board. */
  titles: PackTitle[];
}

/** Takes the lines before the first board, between each two, and after the last. */
export function titlesOf(lines: readonly string[][]): Titles {
  const gaps = lines.map(notesIn);
  const isBack = lookingBack(gaps);
  const first = firstHeading(gaps, isBack);
  const titles = gaps.slice(1).map((after, index) => {
    const above = index === 0 ? first : gaps[index].filter((note) => !isBack(note));
    return boardTitle(above, after.filter(isBack));
  });
  const header = gaps[0].filter((note) => !first.includes(note));
  const name =
    keyed(gaps[0], 'collection')[0]?.value ?? titleIn(header, keyed(header, 'plain').slice(0, 1));
  return { collection: { name, author: authorIn(header) }, titles };
}
