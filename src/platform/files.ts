// Handing files and text to the player, and taking them.
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import { InputError } from '../kernel/problems.ts';
import { notify } from './notices.ts';

const DOWNLOAD_MS = 60_000;

/** The browser decides where the file goes. */
export function download(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Shows the browser's file picker. Gives no files if the player cancels. */
export function pickFiles(options = { accept: '', multiple: true }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  // iOS may collect an input that is not in the page while its picker is open, and then sends no event.
  input.hidden = true;
  document.body.append(input);
  return new Promise<File[]>((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  }).finally(() => input.remove());
}

/** `accept` is as for `<input>`. Gives nothing if the player cancels. */
export async function pickFile(accept = ''): Promise<File | undefined> {
  return (await pickFiles({ accept, multiple: false })).at(0);
}

/** Throws an InputError, without reading the file, if it has too many bytes. */
export async function bytesOf(file: File, limit: number = LIMITS.fileBytes): Promise<Uint8Array> {
  if (file.size <= limit) return new Uint8Array(await file.arrayBuffer());
  const message = `the file is ${formatNumber(file.size)} bytes, over the limit of ${limit / 2 ** 20} MiB`;
  throw new InputError([{ file: file.name, message }]);
}

/** Tells the player whether the browser allowed it. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify('Copied');
  } catch {
    notify('The browser would not copy it. Select the text, and copy it by hand.', 'error');
  }
}
