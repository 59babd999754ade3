// The live check of a draft's text, by the readers that the commands use.
import { readLevel } from '../../formats/read-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { levelProblems } from '../../kernel/level.ts';
import { InputError, messageOf, type Problem } from '../../kernel/problems.ts';
import { library } from '../library.ts';

export interface DraftCheck {
  /** The text that was checked. */
  text: string;
  /** The level in it, unless it cannot be read. */
  file?: LevelFile;
  problems: readonly Problem[];
  /** Whether it can be played. A level with only warnings can. */
  playable: boolean;
}

/** The verdict on `text` as a level of `game`. */
export async function checkDraft(text: string, game: Game): Promise<DraftCheck> {
  const { catalogue } = library;
  try {
    const level = await readLevel(text, { name: 'draft', catalogue, unplayable: 'warn' });
    if (level.game.id !== game.id) {
      const mend = `set "game": "${game.id}", or open it in that game's editor`;
      throw new InputError(`this is a level of ${level.game.title}; ${mend}`);
    }
    const playable = level.warnings.length === 0 || levelProblems(game, level.file).length === 0;
    return { text, file: level.file, problems: level.warnings, playable };
  } catch (error) {
    const problems = error instanceof InputError ? error.problems : [{ message: messageOf(error) }];
    return { text, problems, playable: false };
  }
}
