// Unpacking a layer's compressed bytes, never to more than the layer can hold.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { LIMITS } from '../../kernel/limits.ts';

/** Packed bytes are fed in slices of this size, so that a bomb is stopped early. */
const SLICE = 8192;

export const UNPACKERS = new Map<
  string,
  new (take: (bytes: Uint8Array) => void) => { push(slice: Uint8Array, last: boolean): unknown }
>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Decompress],
]);

/** The memory that the zstd frame `packed` asks for: its window, or else its stated size. */
function zstdWindow(packed: Uint8Array): number {
  const flags = packed[4];
  if (!(flags & 0x20)) return 2 ** (10 + (packed[5] >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3];
  const size = packed.subarray(start, start + 2 ** (flags >> 6));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** `packed` by `method`, unpacked; nothing if that is more than `most` bytes. Throws if it is damaged. */
export function unpack(packed: Uint8Array, method: string, most: number): Uint8Array | undefined {
  if (method === 'zstd' && zstdWindow(packed) > LIMITS.unpackedBytes) return undefined;
  const bytes = new Uint8Array(most);
  let size = 0;
  const unpacker = new (UNPACKERS.get(method)!)((piece) => {
    if (size + piece.length <= most) bytes.set(piece, size);
    size += piece.length;
  });
  // A zstd block of four bytes can stand for 128 KiB.
  const step = method === 'zstd' ? SLICE / 16 : SLICE;
  for (let at = 0; at < packed.length && size <= most; at += step) {
    unpacker.push(packed.subarray(at, at + step), at + step >= packed.length);
  }
  return size <= most ? bytes.subarray(0, size) : undefined;
}
