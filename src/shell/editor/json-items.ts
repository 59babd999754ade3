// A JSON list or object as the texts of its items, each with the comments and the comma that belong to it.
import { createScanner, type Node } from 'jsonc-parser';

export interface Item {
  /** The spaces and comments before it. */
  lead: string;
  /** A value, or a key and its value. */
  body: string;
  /** What follows it: all up to its comma, and the rest of that line. */
  tail: string;
}

export interface Items {
  items: Item[];
  /** What stands between the last item and the closing bracket. */
  closing: string;
}

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/** The text of a node. */
export function textOf(text: string, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}

/** The comments in a stretch of JSON. Slashes inside a string are none. */
export function commentsIn(text: string): string[] {
  if (!/\/[/*]/.test(text)) return [];
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens.filter((token) => /^\/[/*]/.test(token));
}

/** Whether anything added to a stretch of JSON would become part of a `//` comment. */
export function endsInLineComment(text: string): boolean {
  const last = commentsIn(text).at(-1);
  return last !== undefined && last.startsWith('//') && text.endsWith(last);
}

/** A gap between values with stars in place of its comments, so that their commas and line ends are not found. */
function masked(gap: string): string {
  return gap.replaceAll(COMMENT, (comment) => '*'.repeat(comment.length));
}

/** A gap between values without its comma. */
export function withoutComma(gap: string): string {
  const at = masked(gap).indexOf(',');
  return at < 0 ? gap : gap.slice(0, at) + gap.slice(at + 1);
}

/** Whether a gap between values has a comma. */
export function hasComma(gap: string): boolean {
  return masked(gap).includes(',');
}

/** Splits a list or an object. Together, the parts are all that stands between its brackets. */
export function itemsOf(text: string, { children = [], offset, length }: Node): Items {
  const close = offset + length - 1;
  let start = offset + 1;
  const items = children.map((child, index) => {
    const end = child.offset + child.length;
    const gap = text.slice(end, children[index + 1]?.offset ?? close);
    const tail = gap.slice(0, /^(?:[^,]*,)?(?:[^\n]*(?=\n))?/.exec(masked(gap))![0].length);
    const lead = text.slice(start, child.offset);
    start = end + tail.length;
    return { lead, body: textOf(text, child), tail };
  });
  return { items, closing: text.slice(start, close) };
}
