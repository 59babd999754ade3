// Reading and writing people's files, with the system's errors put in plain words.
import { constants, createReadStream } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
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
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'the file would be larger than the system allows',
};

const LARGEST_CHUNK = 2 ** 20;

/** A name for something that the shell has opened, which a rename would take away from it. */
const OPEN_DESCRIPTOR = /^\/dev\/(stdout$|stderr$|fd\/)/;

/** Rethrows a system error as an InputError that names the file. */
export function throwFileError(file: string, error: unknown): never {
  const message = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  throw new InputError([{ file, message }]);
}

/** Throws an InputError as soon as the bytes are over the limit for a file. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` stands for standard input. Throws an InputError. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if (file === '-') return await readStream(process.stdin);
    const { size } = await stat(file);
    checkFileSize(size);
    // Each read allocates a whole chunk. A pipe has no size.
    const highWaterMark = Math.min(size || LARGEST_CHUNK, LARGEST_CHUNK);
    return await readStream(createReadStream(file, { highWaterMark }));
  } catch (error) {
    return throwFileError(file, error);
  }
}

/** Fills a file beside it and renames that, keeping its owner and mode, and following a link. */
async function replaceFile(file: string, text: string): Promise<void> {
  // Past a limit on a file's size, the library would otherwise end the process with no message.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => undefined);
  // The library's own write takes a short write, as on a disk that fills up, for a whole one.
  const options = { tmpfileCreated: (temporary: string) => writeFile(temporary, text) };
  await writeFileAtomic(file, '', options);
}

/**
 * Writes a file whole, or leaves it as it was. A pipe or a device is written to as it is.
 * Throws an InputError.
 */
export async function writeText(file: string, text: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  try {
    if (existing) await access(file, constants.W_OK); // a rename would replace a read-only file
    const isStream = OPEN_DESCRIPTOR.test(file) || (existing && !existing.isFile());
    await (isStream ? writeFile(file, text) : replaceFile(file, text));
  } catch (error) {
    throwFileError(file, error);
  }
}

/** Nothing if the path does not exist. */
export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && (found.isDirectory() ? 'folder' : 'file');
}
