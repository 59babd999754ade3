// Decoding the tile ids of a layer or a chunk, in each of Tiled's encodings.
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import { decodeBase64 } from '../base64.ts';
import { quoted, refuse, type Where } from '../errors.ts';
import { SAVE_AGAIN, textOf, type TiledNode } from './node.ts';
import { unpack, UNPACKERS } from './unpack.ts';

/** What is left of a stored tile id without its flip bits. */
export const ID_MASK = 0x0fff_ffff;
export const BYTES_A_TILE = 4;
export const UNPACKED_LIMIT = `the limit of ${LIMITS.unpackedBytes / 2 ** 20} MiB of unpacked data`;

/** For data that Tiled cannot have written as it stands. */
function refuseData(fault: string, where: Where): never {
  return refuse(`the data ${fault}; ${SAVE_AGAIN}`, where);
}

/** Refuses data with more or fewer tiles than its layer's size calls for. */
function checkCount(found: number, count: number, where: Where): void {
  if (found === count) return;
  refuseData(
    `holds ${formatNumber(found)} tiles, but its size calls for ${formatNumber(count)}`,
    where,
  );
}

/** Takes a number or its text, and refuses what does not fit in 32 bits without a sign. */
function idOf(given: unknown, where: Where): number {
  const value = typeof given === 'string' && given.trim() ? Number(given) : given;
  if (typeof value === 'number' && value >>> 0 === value) return value;
  return refuseData('holds something that is no tile id (a whole number, 0 or more)', where);
}

/** Line ends count as separators, with or without a comma. */
function fromCsv(text: string, count: number, where: Where): Uint32Array {
  const ids = new Uint32Array(Math.min(count, text.length));
  let found = 0;
  for (const [word] of text.matchAll(/[^\s,]+/g)) ids[found++] = idOf(word, where);
  checkCount(found, count, where);
  return ids;
}

/** Decodes and unpacks, giving nothing for more than `most` bytes. Refuses damaged data. */
function bytesOf(text: string, method: string, most: number, where: Where): Uint8Array | undefined {
  if (method && !UNPACKERS.has(method)) {
    refuse(`the compression ${quoted(method)} is unknown; use none, zlib, gzip or zstd`, where);
  }
  try {
    const bytes = decodeBase64(text);
    return method ? unpack(bytes, method, most) : bytes;
  } catch {
    return refuseData(`is damaged: it is not sound base64${method && ` and ${method}`}`, where);
  }
}

/** Ids are stored little-endian, and are turned in place to the machine's own order. */
function fromBase64(text: string, method: string, count: number, where: Where): Uint32Array {
  const tooLarge = `it unpacks to more than its ${formatNumber(count)} tiles, and may be over ${UNPACKED_LIMIT}`;
  const bytes =
    bytesOf(text, method, count * BYTES_A_TILE, where) ??
    refuseData(`is damaged: ${tooLarge}`, where);
  checkCount(bytes.length / BYTES_A_TILE, count, where);
  const view = new DataView(bytes.buffer);
  const ids = new Uint32Array(bytes.buffer, 0, count);
  for (let at = 0; at < count; at++) ids[at] = view.getUint32(at * BYTES_A_TILE, true);
  return ids;
}

/** For JSON's plain arrays, and XML's `<tile>` elements. */
function fromList(list: readonly unknown[], count: number, where: Where): Uint32Array {
  checkCount(list.length, count, where);
  return new Uint32Array(count).map((_, at) => idOf(list[at], where));
}

/** The ids in a layer or one of its chunks, flip bits included. Throws an InputError. */
export function tileIds(
  layer: TiledNode,
  { fields, where }: TiledNode,
  count: number,
): Uint32Array {
  const { data = [] } = fields;
  if (Array.isArray(data)) return fromList(data, count, where);
  if (typeof data !== 'string') refuse(`"data" must be tile ids; ${SAVE_AGAIN}`, where);
  const encoding = textOf(layer, 'encoding').toLowerCase();
  const method = textOf(layer, 'compression').toLowerCase();
  if (encoding === 'csv') return fromCsv(data, count, where);
  if (encoding === 'base64') return fromBase64(data, method === 'none' ? '' : method, count, where);
  return refuse(`the encoding ${quoted(encoding)} is unknown; save as CSV or base64`, where);
}
