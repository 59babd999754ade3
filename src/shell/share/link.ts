// The share link: `#level=1.DATA`, where 1 is the format and DATA is the JSON of a level or a pack, zlib-packed, in base64url.
// A challenge adds `&beat=N`, the turns to beat.
import { decodeBase64, encodeBase64 } from '../../formats/base64.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import { InputError } from '../../kernel/problems.ts';
import { checkFormat } from '../../kernel/recording.ts';

const LINK_FORMAT = 1;

const PREFIX = '#level=';
const CHALLENGE = /&beat=(\d{1,8})$/;
const DAMAGED = 'this level link is damaged or cut short; ask for it again, and copy all of it';

/** What a sentence round a link leaves stuck to its end. */
const STRAY_PUNCTUATION = /(?:[.,;:!?)\]>'"\s]|%20|%22|%3E){1,8}$/i;

/** The response is only a handy way to read the stream whole. */
function transformed(data: BlobPart, transform: GenericTransformStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(transform));
}

/** Throws an InputError past the limit on a link's size. */
function checkLength(length: number): void {
  if (length <= LIMITS.shareLinkBytes) return;
  const limit = `${LIMITS.shareLinkBytes / 1024} KiB`;
  throw new InputError(
    `a link of ${formatNumber(length)} bytes is over the limit of ${limit}; share the level as a file`,
  );
}

/** Any query or fragment of the address is dropped. Throws an InputError if the link would be too long. */
export async function linkFor(file: LevelFile, address: string = location.href): Promise<string> {
  const packed = transformed(JSON.stringify(file), new CompressionStream('deflate'));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const start = `${address.split(/[?#]/)[0]}${PREFIX}${LINK_FORMAT}.`;
  checkLength(start.length + Math.ceil((bytes.length * 4) / 3));
  return start + encodeBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A link to a puzzle, without its solution, and with the turns to beat. Throws an InputError. */
export async function challengeLink(
  { solution: _solution, ...file }: LevelFile,
  turns: number,
  address: string,
): Promise<string> {
  const link = `${await linkFor(file, address)}&beat=${turns}`;
  checkLength(link.length);
  return link;
}

/** The turns to beat in a link's fragment, if it is a challenge. */
export function challengeInLink(hash: string): number | undefined {
  return Number(CHALLENGE.exec(hash.replace(STRAY_PUNCTUATION, ''))?.[1]) || undefined;
}

/**
 * Takes a fragment with its `#`, and gives the JSON of a level or a pack; nothing if it is no level
 * link. Throws an InputError. zlib's checksum shows damage, and its greatest ratio keeps the text
 * under 50 MiB.
 */
export async function levelTextInLink(hash: string): Promise<string | undefined> {
  if (!hash.startsWith(PREFIX)) return undefined;
  checkLength(hash.length);
  const body = hash.slice(PREFIX.length).replace(STRAY_PUNCTUATION, '').replace(CHALLENGE, '');
  const [, format, data] = /^(\d{1,9})\.(.+)$/.exec(body) ?? [];
  checkFormat({ format: Number(format ?? 0) }, 'level link', LINK_FORMAT);
  if (Number(format) !== LINK_FORMAT) throw new InputError(DAMAGED);
  try {
    const bytes = decodeBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    return await transformed(bytes, new DecompressionStream('deflate')).text();
  } catch {
    throw new InputError(DAMAGED);
  }
}
