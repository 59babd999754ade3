// The file that is in the preview dialog, if any. It is apart so that the page can start without the readers.
import { signal } from '@preact/signals';
import type { Hints, Level } from '../../formats/reading.ts';
import type { Source } from './source.ts';

export interface Preview {
  source: Source;
  /** The author's choices so far. */
  hints: Hints;
  /** The latest reading that worked. */
  level: Level;
  /** Why the file cannot be read with the latest choices, if it cannot. */
  error?: string;
}

export const preview = signal<Preview>();
