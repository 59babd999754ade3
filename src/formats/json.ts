// Parsing JSON as people write it, comments and trailing commas included, within the limits.
import { parse, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import { InputError, type Problem } from '../kernel/problems.ts';
import { rethrowInFile, positionAt, quoted, refuse, type TextPosition } from './errors.ts';
import { checkEscapes } from './text.ts';

/** Keys, lists and objects cost far more memory than their text; no level or map needs more. */
const MOST_PARTS = 2_000_000;
const MOST_KEYS = 100_000;
const MOST_SYNTAX_FAULTS = 20;

const LONG_GAP = /(?<![ \t])[ \t]{10000}[ \t]*/;
const TEXT_COMMENT_OR_LONG_GAP = new RegExp(
  String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|//.*|/\*[^]*?(?:\*/|$)|${LONG_GAP.source}`,
  'g',
);

const SYNTAX_FAULTS: Record<string, string> = {
  InvalidSymbol: 'this is not JSON; put keys and text in straight double quotes (")',
  InvalidNumberFormat: 'this number is not written as JSON writes them, such as 0.5',
  PropertyNameExpected: 'a key in double quotes should be here',
  ValueExpected: 'a value is missing here',
  ColonExpected: 'a colon is missing before this',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the end; remove it, or a bracket that closes too soon',
  UnexpectedEndOfComment: 'this comment never ends; close it with */',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  UnexpectedEndOfNumber: 'this number is cut short; write it as in 0.5',
  InvalidUnicode: 'a \\u needs four hexadecimal digits after it',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'this text holds a tab or another control character; remove it',
};

/** What a pass over a JSON text has found so far. */
interface SyntaxCheck {
  text: string;
  problems: Problem[];
  /** For each open object its keys, and for each open list nothing. */
  open: (Set<string> | undefined)[];
  parts: number;
}

/** Whether a text begins, after any comments, as a JSON object or list does. */
export function looksLikeJson(text: string): boolean {
  const gap = /\s*(?:\/\/.*|\/\*[^]*?(?:\*\/|$))/y;
  let start = 0;
  while (gap.test(text)) start = gap.lastIndex;
  return /^\s*(?:\{|\[\s*[[\]{"\d])/.test(text.slice(start));
}

/**
 * Turns each long gap between values into a comment of the same length. The parser takes
 * some 30 bytes for each character of a gap, and none for a comment.
 */
export function withGapsFilled(text: string): string {
  if (!LONG_GAP.test(text)) return text;
  return text.replaceAll(TEXT_COMMENT_OR_LONG_GAP, (found) =>
    '"/'.includes(found[0]) ? found : `/*${found.slice(4)}*/`,
  );
}

/** Keeps one fault a line, since the rest follow from it. Throws once the faults are many. */
function noteFault({ problems }: SyntaxCheck, position: TextPosition, message: string): void {
  if (problems.at(-1)?.line !== position.line) problems.push({ ...position, message });
  if (problems.length >= MOST_SYNTAX_FAULTS) throw new InputError(problems);
}

/** Opens a list, or with a set for its keys an object. Refuses one that passes a limit. */
function enter(check: SyntaxCheck, offset: number, keys?: Set<string>): void {
  if (check.open.push(keys) > LIMITS.nesting) {
    refuse(`the nesting is over the limit of ${LIMITS.nesting}`, positionAt(check.text, offset));
  }
  if (++check.parts > MOST_PARTS) {
    const message = `the file is over the limit of ${formatNumber(MOST_PARTS)} lists and objects`;
    refuse(message, positionAt(check.text, offset));
  }
}

/** A doubled key is a fault, since the parser would drop the first value in silence. */
function noteKey(check: SyntaxCheck, key: string, position: TextPosition): void {
  const keys = check.open.at(-1)!;
  if (keys.has(key))
    noteFault(check, position, `the key ${quoted(key)} is given twice; remove one`);
  if (key === '__proto__') noteFault(check, position, 'unknown key "__proto__"; remove it');
  if (keys.add(key).size > MOST_KEYS) {
    refuse(`this object is over the limit of ${formatNumber(MOST_KEYS)} keys`, position);
  }
}

/** The callbacks for a pass that builds no values, so that limits are met before memory is spent. */
function visitorFor(check: SyntaxCheck): JSONVisitor {
  return {
    onObjectBegin: (offset) => enter(check, offset, new Set()),
    onArrayBegin: (offset) => enter(check, offset),
    onObjectEnd: () => void check.open.pop(),
    onArrayEnd: () => void check.open.pop(),
    onObjectProperty: (key, _offset, _length, line, column) =>
      noteKey(check, key, { line: line + 1, column: column + 1 }),
    onError(code, _offset, _length, line, column) {
      const message = SYNTAX_FAULTS[printParseErrorCode(code)] ?? SYNTAX_FAULTS.InvalidSymbol;
      noteFault(check, { line: line + 1, column: column + 1 }, message);
    },
  };
}

/** Takes only text that has passed the check. The built-in parser is leaner, but takes only strict JSON. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(withGapsFilled(text), [], { allowTrailingComma: true });
  }
}

/** Allows comments and trailing commas. Throws an InputError with each fault's place in the named file. */
export function parseJson(text: string, name: string): unknown {
  const check: SyntaxCheck = { text, problems: [], open: [], parts: 0 };
  try {
    checkEscapes(text, '\\');
    visit(withGapsFilled(text), visitorFor(check), { allowTrailingComma: true });
    if (check.problems.length > 0) throw new InputError(check.problems);
  } catch (error) {
    rethrowInFile(name, error);
  }
  return valueOf(text);
}
