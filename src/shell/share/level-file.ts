// Handing a level to its author as a file.
import { download } from '../../platform/files.ts';

const MOST_LETTERS = 60;

/** A file name for the level called `name`, which any system accepts. */
function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  return `${Array.from(words.join('-')).slice(0, MOST_LETTERS).join('')}.json`;
}

/** Downloads `text`, the level called `name`. */
export function downloadLevel(name: string, text: string): void {
  download(fileNameFor(name), text);
}
