// Unpacking a layer's compressed bytes, never to more than the layer can hold.
import { Decompress } from 'fzstd';
import { Inflate } from 'pako';
import { LIMITS } from '../../kernel/limits.ts';

/** Takes packed bytes slice by slice, and throws if they are damaged. */
type Push = (slice: Uint8Array, last: boolean) => void;
type Take = (bytes: Uint8Array) => void;

/** Packed bytes are fed in slices of this size, so that a bomb is stopped early. */
const SLICE = 8192;

/** For zlib and gzip. pako, unlike the smaller fflate, verifies their checksums. */
function inflater(take: Take): Push {
  const stream = new Inflate({ chunkSize: SLICE });
  stream.onData = take;
  return (slice, last) => {
    if (!stream.push(slice, last)) throw new Error(stream.msg);
  };
}

/** For zstd, which Node 20 and browsers cannot unpack by themselves. */
function zstdUnpacker(take: Take): Push {
  const stream = new Decompress(take);
  return (slice, last) => void stream.push(slice, last);
}

export const UNPACKERS = new Map([
  ['zlib', inflater],
  ['gzip', inflater],
  ['zstd', zstdUnpacker],
]);

/** The memory that a zstd frame asks for: its window, or else its stated size. */
function zstdWindow(packed: Uint8Array): number {
  const flags = packed[4];
  if (!(flags & 0x20)) return 2 ** (10 + (packed[5] >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3];
  const size = packed.subarray(start, start + 2 ** (flags >> 6));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** Gives nothing as soon as the result passes `most` bytes. Throws if the data is damaged. */
export function unpack(packed: Uint8Array, method: string, most: number): Uint8Array | undefined {
  if (method === 'zstd' && zstdWindow(packed) > LIMITS.unpackedBytes) return undefined;
  const bytes = new Uint8Array(most);
  let size = 0;
  const push = UNPACKERS.get(method)!((piece) => {
    if (size + piece.length <= most) bytes.set(piece, size);
    size += piece.length;
  });
  // A zstd block of four bytes can stand for 128 KiB.
  const step = method === 'zstd' ? SLICE / 16 : SLICE;
  for (let at = 0; at < packed.length && size <= most; at += step) {
    push(packed.subarray(at, at + step), at + step >= packed.length);
  }
  return size <= most ? bytes.subarray(0, size) : undefined;
}
