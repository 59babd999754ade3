// Telling a file's type and encoding from its bytes. text.ts loads this only when a file is opened.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { fileTypeFromBuffer } from 'file-type/core';
import { InputError } from '../kernel/problems.ts';
import { PICTURE } from './other-formats.ts';

/** chardet takes about a second for each MiB, so it gets a sample. */
const SAMPLE_BYTES = 4096;
/** chardet is this sure of UTF-8 when it has seen nothing for it or against it. */
const NO_EVIDENCE = 10;

const WORKBOOK = 'a spreadsheet workbook or another archive; save the sheet as CSV';
const DOCUMENT = 'a word processor document; save it as plain text';

/** What to say of the files that people mistake for levels, by file-type's extension. */
const ADVICE: Record<string, string | undefined> = {
  zip: WORKBOOK,
  xlsx: WORKBOOK,
  ods: WORKBOOK,
  cfb: WORKBOOK,
  docx: DOCUMENT,
  odt: DOCUMENT,
  gz: 'packed with gzip; unpack it first',
  rtf: 'rich text; save it as plain text',
  pdf: 'a PDF; save the level as plain text',
};

/** Throws an InputError that says what to bring instead, if the file is of a known other type. */
async function checkFileType(head: Uint8Array): Promise<void> {
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (!type) return;
  // A title such as "BMX park" or "GIFT shop" starts with a picture's signature.
  const binary = head.some((byte) => byte < 9 || byte === 0x1a);
  const advice = binary && type.mime.startsWith('image/') ? PICTURE : ADVICE[type.ext];
  if (advice) throw new InputError(`this file is ${advice}`);
}

/** No detection library knows UTF-16 without a byte order mark. Where its zero bytes fall tells. */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  const balance = head.reduce((sum, byte, at) => (byte ? sum : sum + (at % 2 ? 1 : -1)), 0);
  if (balance === 0) return undefined;
  return balance > 0 ? 'utf-16le' : 'utf-16be';
}

/** UTF-8 or Windows-1252. They differ only beyond ASCII, so the sample starts there. */
function byteEncoding(bytes: Uint8Array): string {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  if (start < 0) return 'utf-8';
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const isUtf8 = guesses.some(
    ({ name, confidence }) => name === 'UTF-8' && confidence > NO_EVIDENCE,
  );
  return isUtf8 ? 'utf-8' : 'windows-1252';
}

/** Throws an InputError for a picture, a workbook or the like. */
export async function decodeBytes(bytes: Uint8Array): Promise<string> {
  if (getBOMEncoding(bytes)) return legacyHookDecode(bytes);
  const head = bytes.subarray(0, SAMPLE_BYTES);
  await checkFileType(head);
  return legacyHookDecode(bytes, unmarkedUtf16(head) ?? byteEncoding(bytes));
}
