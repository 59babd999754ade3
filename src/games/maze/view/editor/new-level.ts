// A new level in the editor. It loads with the game, so it imports little of the editor's.
import type { LevelFile } from '../../../../kernel/game.ts';
import { MOST_LETTERS } from '../../rules/pieces/check.ts';
import { definedKinds } from '../../rules/pieces/kinds.ts';
import { asCustomPiece } from '../../rules/pieces/piece.ts';
import type { PieceDefinition } from '../../rules/pieces/schema.ts';
import { piecesMade } from '../../rules/reactions/names.ts';
import { blankLevel } from './blank-level.ts';

/** A level's pieces that are more than a standard one turned round, and those that they make, by letter. */
function inventedIn(file: LevelFile): [string, PieceDefinition][] {
  const pieces = file.pieces as Record<string, PieceDefinition>;
  const kinds = definedKinds(file);
  const made = kinds.flatMap(piecesMade);
  return kinds.flatMap(({ key, letter }) => {
    const { like: _like, facing: _facing, ...own } = asCustomPiece(pieces[key]);
    return Object.keys(own).length > 0 || made.includes(letter) ? [[letter, pieces[key]]] : [];
  });
}

/** A blank level with the pieces that were invented in a pack. Where two share a letter, the first level's counts. */
export function newLevel(pack: readonly LevelFile[]): LevelFile {
  const invented = new Map<string, PieceDefinition>();
  for (const [letter, piece] of pack.flatMap(inventedIn))
    if (!invented.has(letter) && invented.size < MOST_LETTERS) invented.set(letter, piece);
  return { ...blankLevel(), ...(invented.size > 0 && { pieces: Object.fromEntries(invented) }) };
}
