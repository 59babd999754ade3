// The ways to hand the page files: the picker, a drop and a paste.
import { pickFiles } from '../../platform/files.ts';
import { isField } from '../../platform/input/keyboard.ts';
import { dismiss, notify } from '../../platform/notices.ts';
import { reportErrors } from '../errors.ts';

/** Opening that takes longer than this many milliseconds gets a notice. */
const SLOW = 400;

/** Opens the files, or if there are none the text. The readers load only now. */
async function open(files: readonly File[], text = ''): Promise<void> {
  if (files.length === 0 && !text) return;
  const opening = `Opening ${files.length === 1 ? files[0].name : 'your levels'}…`;
  const timer = setTimeout(() => notify(opening), SLOW);
  try {
    const { openFiles, openPasted } = await import('./open.ts');
    await (files.length > 0 ? openFiles(files) : openPasted(text));
  } finally {
    clearTimeout(timer);
    dismiss(opening);
  }
}

/** Takes a drop or a paste, unless something else has, or it is text for a field. */
function receive(event: Event, data: DataTransfer | null): void {
  if (!data || event.defaultPrevented) return;
  if (data.files.length === 0 && isField(event.target)) return;
  event.preventDefault();
  reportErrors(open([...data.files], data.getData('text/plain')));
}

/** Shows the file picker. A map can be picked together with its tilesets. */
export function chooseFile(): void {
  reportErrors(pickFiles().then(open));
}

/** Opens whatever is dropped or pasted on the page, from now on. */
export function acceptFiles(): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => receive(event, event.dataTransfer));
  window.addEventListener('paste', (event) => receive(event, event.clipboardData));
}
