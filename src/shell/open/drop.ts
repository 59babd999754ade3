// The ways to hand the page a file: the picker, a drop and a paste.
import { pickFile } from '../../platform/files.ts';
import { isField } from '../../platform/input/keyboard.ts';
import { attempt } from '../attempt.ts';

/** Opens `source`, a file or pasted text. The readers load only now. */
async function open(source: File | string | undefined): Promise<void> {
  if (!source) return;
  const { openFile, openSource } = await import('./open.ts');
  if (typeof source === 'string') await openSource(source, 'pasted text');
  else await openFile(source);
}

/** Opens the file or the text in `data`, which `event` has brought, unless something else took it. */
function receive(event: Event, data: DataTransfer | null): void {
  if (!data || event.defaultPrevented) return;
  if (data.files.length === 0 && isField(event.target)) return;
  event.preventDefault();
  attempt(open(data.files[0] ?? data.getData('text/plain')));
}

/** Asks the player for a file, and opens it. */
export function chooseFile(): void {
  attempt(pickFile().then(open));
}

/** Opens whatever is dropped or pasted on the page, from now on. */
export function acceptFiles(): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  window.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
