// Recognising pictures, workbooks and documents that are brought in place of a level.
import { fileTypeFromBuffer } from 'file-type/core';
import { InputError } from '../kernel/problems.ts';
import { PICTURE } from './other-formats.ts';

/** file-type needs no more than this to know a signature. */
const HEAD_BYTES = 4100;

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
export async function checkFileType(bytes: Uint8Array): Promise<void> {
  const head = bytes.subarray(0, HEAD_BYTES);
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (!type) return;
  // A title such as "BMX park" or "GIFT shop" starts with a picture's signature.
  const isPicture = type.mime.startsWith('image/') && head.some((byte) => byte < 9);
  const advice = isPicture ? PICTURE : ADVICE[type.ext];
  if (advice) throw new InputError(`this file is ${advice}`);
}
