// The file that is in the preview dialog, if any. It is apart so that the page can start without the readers.
import { signal } from '@preact/signals';
import type { Hints, Level } from '../../formats/reading.ts';
import type { LevelFile } from '../../kernel/game.ts';
import type { Source } from './source.ts';

export interface Preview {
  source: Source;
  /** The author's choices so far. */
  hints: Hints;
  /** The latest reading that worked. */
  level: Level;
  /** Why the file cannot be read with the latest choices, if it cannot. */
  error?: string;
  /** Takes the level, if the file is being added to a pack. */
  addToPack?(file: LevelFile): void;
}

export const preview = signal<Preview>();

/** A reader's message up to its advice on command-line options, which the page does not have. */
export function withoutFlagAdvice(message: string): string {
  return message.replace(/[;.] [^;.]*--(?:layer|legend|wall-tiles)[^]*/, '');
}
