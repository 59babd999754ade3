// Bytes to text, whichever encoding and line ends they were saved with.
import { grouped, LIMITS } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';

const SNIFFED_BYTES = 1024;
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

/** `bytes` as UTF-16 or UTF-8 if they are that, else as Windows-1252. */
function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes.subarray(0, SNIFFED_BYTES));
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, which has no curly quotes or euro sign.
    const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    return text.replace(/^\xef\xbb\xbf/, '');
  }
}

/** `text` with every line end as a line feed. Works in slices, which keeps millions of lines cheap. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  const slices = text.match(/[^]{1,65536}\r{0,2}\n?/g)!;
  return slices.map((slice) => slice.split(/\r\r\n|\r\n?/).join('\n')).join('');
}

/** `source` as text with line feeds and no byte order mark. Throws an InputError if it is no text. */
export function decodeText(source: Uint8Array | string): string {
  checkFileSize(source.length);
  if (typeof source === 'string') return withLineFeeds(source.replace(/^\ufeff+/, ''));
  const head = String.fromCharCode(...source.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (known) throw new InputError(`this file is ${known[1]}`);
  const text = decode(source).replace(/^\ufeff+/, '');
  if (text.includes('\0')) {
    throw new InputError('this is not a text file; save it as UTF-8, UTF-16 or Windows-1252 text');
  }
  return withLineFeeds(text.endsWith('\x1a') ? text.slice(0, -1) : text);
}
