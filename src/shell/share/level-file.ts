// Handing a level to its author as a file.
import { download } from '../../platform/files.ts';

const MOST_LETTERS = 60;

/** The file is named after the level, in letters that any system accepts. */
export function downloadLevel(name: string, text: string, ending = 'json'): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  download(`${Array.from(words.join('-')).slice(0, MOST_LETTERS).join('')}.${ending}`, text);
}
