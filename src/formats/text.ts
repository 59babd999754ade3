// Bytes to text, whichever encoding and line ends they were saved with.
import { grouped, LIMITS } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';

const [LF, CR, DOS_END_OF_FILE] = [0x0a, 0x0d, 0x1a];
const SNIFFED_BYTES = 1024;
const MOST_ESCAPES = 2_000_000;
const WORKBOOK = 'a spreadsheet workbook or another archive; save the sheet as CSV';

/** How files that people mistake for levels begin, with what to say of each. */
const SIGNATURES = [
  ['PK\x03\x04', WORKBOOK],
  ['\xd0\xcf\x11\xe0', WORKBOOK],
  ['\x89PNG', 'a picture; bring the map that it was made from'],
  ['\xff\xd8\xff', 'a picture; bring the map that it was made from'],
  ['\x1f\x8b', 'packed with gzip; unpack it first'],
  ['{\\rtf', 'rich text; save it as plain text'],
  ['%PDF', 'a PDF; save the level as plain text'],
];

/** Throws an InputError if a file of `size` bytes is too large to read. */
export function checkFileSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new InputError(
    `the file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB (${grouped(LIMITS.fileBytes)} bytes)`,
  );
}

/** The byte order of `head` if it is UTF-16: by its mark, else by where its zero bytes fall. */
function utf16Order(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const [even, odd] = [0, 1].map(
    (parity) => head.filter((byte, index) => byte === 0 && index % 2 === parity).length,
  );
  if (even === odd) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** `source` in an encoding whose line ends are single bytes: text and UTF-16 become UTF-8. */
function narrowed(source: Uint8Array | string): Uint8Array {
  if (typeof source === 'string') return new TextEncoder().encode(source);
  const order = utf16Order(source.subarray(0, SNIFFED_BYTES));
  return order ? narrowed(new TextDecoder(order).decode(source)) : source;
}

/** `bytes` with every line end (CR, CR LF, or the CR CR LF of a careless script) as a line feed. */
function withLineFeeds(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(CR)) return bytes;
  const result = new Uint8Array(bytes.length);
  let size = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CR) result[size++] = bytes[at];
    else if (bytes[at + (bytes[at + 1] === CR ? 2 : 1)] !== LF) result[size++] = LF;
  }
  return result.subarray(0, size);
}

/** `bytes` as UTF-8 if they are that, else as Windows-1252. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, which has no curly quotes or euro sign.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    return text.replace(/^\xef\xbb\xbf/, '');
  }
}

/** `text` with empty lines for the Markdown fence, if any, that it was copied with. */
function unfenced(text: string): string {
  if (!/^\s*```/.test(text) || !text.trimEnd().endsWith('```')) return text;
  return text.trimEnd().slice(0, -3).replace(/```.*/, '');
}

/** `source` as text with line feeds and no byte order mark. Throws an InputError if it is no text. */
export function decodeText(source: Uint8Array | string): string {
  checkFileSize(source.length);
  const bytes = narrowed(source);
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (known) throw new InputError(`this file is ${known[1]}`);
  if (bytes.includes(0)) {
    throw new InputError('this is not a text file; save it as UTF-8, UTF-16 or Windows-1252 text');
  }
  const content = bytes.at(-1) === DOS_END_OF_FILE ? bytes.subarray(0, -1) : bytes;
  return unfenced(decode(withLineFeeds(content)).replace(/^\ufeff+/, ''));
}

/** Throws an InputError if `text` has millions of the escape `mark`, which cost a parser dearly. */
export function checkEscapes(text: string, mark: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count <= MOST_ESCAPES) continue;
    throw new InputError(
      `the file is over the limit of ${grouped(MOST_ESCAPES)} escapes (${mark})`,
    );
  }
}
