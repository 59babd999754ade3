// Reading and writing people's files, with the system's errors put in plain words.
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { checkFileSize } from '../formats/text.ts';
import { InputError, messageOf } from '../kernel/problems.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check its name',
  ENOTDIR: 'there is no such file or folder; check its name',
  EISDIR: 'this is a folder; name a file',
  EACCES: 'permission is denied; check who may use it',
  EPERM: 'permission is denied; check who may use it',
  EBUSY: 'another program has it locked; close it there',
  ENOSPC: 'the disk is full',
};

/** Throws `error`, met at `file`, as an InputError. */
export function throwFileError(file: string, error: unknown): never {
  const message = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  throw new InputError([{ file, message }]);
}

/** All the bytes of `stream`. Throws an InputError as soon as they are over the limit. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The bytes of `file`, or of standard input for `-`. Throws an InputError. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if (file === '-') return await readStream(process.stdin);
    checkFileSize((await stat(file)).size);
    return await readStream(createReadStream(file, { highWaterMark: 2 ** 20 }));
  } catch (error) {
    return throwFileError(file, error);
  }
}

/** Writes `text` to `file`. Throws an InputError. */
export async function writeText(file: string, text: string): Promise<void> {
  await writeFile(file, text).catch((error) => throwFileError(file, error));
}

/** Whether `path` is a file, a folder, or not there. */
export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && (found.isDirectory() ? 'folder' : 'file');
}
