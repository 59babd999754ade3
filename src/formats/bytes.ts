// Decoding a file's bytes. text.ts loads this only when a file is opened.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import encodings, { type Encoding } from 'encoding-japanese';

/** The detector's name for each Unicode encoding, in the order that it tries them, and the decoder's. */
const LABELS: Record<string, string | undefined> = {
  UTF16LE: 'utf-16le',
  UTF16BE: 'utf-16be',
  UTF8: 'utf-8',
};

/** A file that is not Unicode from start to end is Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  const found = encodings.detect(bytes, Object.keys(LABELS) as Encoding[]);
  return legacyHookDecode(bytes, LABELS[String(found)] ?? 'windows-1252');
}
