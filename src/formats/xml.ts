// Walking through an XML text, within the limits.
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { LIMITS } from '../kernel/limits.ts';
import { refuse, type TextPosition } from './errors.ts';
import { checkEscapes } from './text.ts';

const MOST_ATTRIBUTES = 100;

export type Tag = SaxesTagPlain;

/** What is told of each part of a document, in order. */
export interface XmlVisitor {
  open(tag: Tag, position: TextPosition): void;
  close(): void;
  /** An element's text may come in several pieces. */
  text(data: string): void;
}

/** Throws an InputError if the XML is broken or past a limit. */
// oxlint-disable-next-line max-lines-per-function -- one table of the parser's events
export function walkXml(text: string, visitor: XmlVisitor): void {
  checkEscapes(text, '&');
  const parser = new SaxesParser();
  let attributes = 0;
  let depth = 0;
  let position = { line: 1, column: 1 };
  parser.on('opentagstart', ({ name }) => {
    attributes = 0;
    position = { line: parser.line, column: Math.max(1, parser.column - name.length - 1) };
  });
  parser.on('attribute', () => {
    if (++attributes <= MOST_ATTRIBUTES) return;
    refuse(`this tag is over the limit of ${MOST_ATTRIBUTES} attributes`, position);
  });
  parser.on('opentag', (tag) => {
    if (++depth > LIMITS.nesting)
      refuse(`the nesting is over the limit of ${LIMITS.nesting}`, position);
    visitor.open(tag, position);
  });
  parser.on('closetag', () => {
    depth--;
    visitor.close();
  });
  parser.on('text', (data) => visitor.text(data));
  parser.on('cdata', (data) => visitor.text(data));
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    const where = { line: parser.line, column: Math.max(1, parser.column) };
    refuse(`the XML is broken (${cause}); mend it, or save the file again`, where);
  });
  // The text is decoded already, and a pasted one may have blank lines before its declaration.
  parser.write(text.replace(/<\?xml\s[^>\n]{0,200}>/, (found) => ' '.repeat(found.length))).close();
}
