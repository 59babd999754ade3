// Turning a file's bytes into text, whichever encoding and line ends it was saved with.
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';
import { packInWebPage } from './web-page.ts';

const MOST_ESCAPES = 2_000_000;

/** Throws an InputError that gives the limit, so that a huge file need not be read to be refused. */
export function checkFileSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new InputError(
    `the file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB (${formatNumber(LIMITS.fileBytes)} bytes)`,
  );
}

/** CR CR LF is what a Windows script writes when it adds CR LF to a file in text mode. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  // In slices, since one replacement over millions of lines runs out of heap.
  return text.replace(/[^]{1,65536}\r{0,2}\n?/g, (slice) => slice.split(/\r\r\n|\r\n?/).join('\n'));
}

/** Empties the lines of a Markdown code fence round the text, so that line numbers stay true. */
function withoutFence(text: string): string {
  if (!/^\s*```/.test(text) || !text.trimEnd().endsWith('```')) return text;
  return text.trimEnd().slice(0, -3).replace(/```.*/, '');
}

/** The libraries load on the first call. Throws an InputError for a picture, a workbook or the like. */
async function textIn(bytes: Uint8Array): Promise<string> {
  const [{ checkFileType }, { decodeBytes }] = await Promise.all([
    import('./file-type.ts'),
    import('./bytes.ts'),
  ]);
  await checkFileType(bytes);
  return decodeBytes(bytes);
}

/**
 * The result has only line feeds, and no byte order mark or DOS end-of-file mark. A pack's own web
 * page gives its pack. Throws an InputError if the source is not text.
 */
export async function decodeText(source: Uint8Array | string): Promise<string> {
  checkFileSize(source.length);
  const text = typeof source === 'string' ? source : await textIn(source);
  if (text.includes('\0')) {
    throw new InputError('this is not a text file; save it as UTF-8, UTF-16 or Windows-1252 text');
  }
  const content = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const plain = withLineFeeds(content).replace(/^\ufeff+/, '');
  return packInWebPage(plain) ?? withoutFence(plain);
}

/** Throws an InputError if an escape character comes millions of times: each costs a parser memory. */
export function checkEscapes(text: string, mark: string): void {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
    if (++count <= MOST_ESCAPES) continue;
    throw new InputError(
      `the file is over the limit of ${formatNumber(MOST_ESCAPES)} escapes (${mark})`,
    );
  }
}
