// A new level in the editor. It loads with the game, so it imports little of the editor's.
import type { LevelFile } from '../../../../kernel/game.ts';
import { MOST_LETTERS } from '../../rules/pieces/check.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { blankLevel } from './blank-level.ts';

/** A blank level with the pieces that were invented in a pack. Where two share a letter, the first level's counts. */
export function newLevel(pack: readonly LevelFile[]): LevelFile {
  const invented = new Map<string, unknown>();
  for (const [key, piece] of pack.flatMap(({ pieces }) => Object.entries(pieces ?? {}))) {
    const isNew = typeof piece !== 'string' && !invented.has(upperCase(key));
    if (isNew && invented.size < MOST_LETTERS) invented.set(upperCase(key), piece);
  }
  return { ...blankLevel(), ...(invented.size > 0 && { pieces: Object.fromEntries(invented) }) };
}
