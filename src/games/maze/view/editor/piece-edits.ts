// What the piece form does to a definition, and to the level that it is saved in.
import { sortedJson } from '../../../../formats/json-values.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import type { Problem } from '../../../../kernel/problems.ts';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import { letterFault, MOST_LETTERS, pieceProblems } from '../../rules/pieces/check.ts';
import { definedKinds, legendOf, type Legend } from '../../rules/pieces/kinds.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import type { CustomPiece, PieceDefinition } from '../../rules/pieces/schema.ts';
import type { TraitName } from '../../rules/pieces/traits.ts';
import { countProblems } from '../../rules/reactions/check.ts';
import { piecesMade } from '../../rules/reactions/names.ts';
import type { ReactionFile } from '../../rules/reactions/schema.ts';
import { definitionsOf, shortened, withDefinitions, type Definitions } from './definitions.ts';
import { withLetterRenamed, withoutLetter } from './letter-edits.ts';
import { facingOf, turnsOf, withFacing } from './variants.ts';

/** What the form holds. */
export interface PieceDraft {
  /** Its key in the level's `pieces`, or a free one for a new piece. Reactions name it by this until it is saved. */
  key: string;
  /** The letter that it is to have. */
  letter: string;
  piece: CustomPiece;
}

/** Gives a piece a trait, or with no value takes it away. Only what differs from `like` is written. */
export function withTrait(piece: CustomPiece, trait: TraitName, value?: unknown): CustomPiece {
  const without = withKey(piece, trait, undefined);
  const inherited = resolvePiece(without).traits[trait];
  return sortedJson(inherited) === sortedJson(value)
    ? without
    : withKey(piece, trait, value ?? false);
}

/** Gives a piece its reactions. With none for `turn`, it has no use for `every`. */
export function withReactions(piece: CustomPiece, on: readonly ReactionFile[]): CustomPiece {
  const changed = withTrait(piece, 'on', on.length > 0 ? on : undefined);
  const isTimed = on.some(({ when }) => /^\s*turn/i.test(when));
  return isTimed ? changed : withKey(changed, 'every', undefined);
}

/** Whether a trait follows from the others, as a robot's hp does, so that it cannot be taken away. */
export function isImplied(piece: CustomPiece, trait: TraitName): boolean {
  return trait in resolvePiece({ ...piece, [trait]: false }).traits;
}

/** The level's pieces with the draft under its old key. The same piece in other facings changes with it. */
function definitionsWith(file: LevelFile, { key, piece }: PieceDraft): Definitions {
  const own = definitionsOf(file);
  const pieces = { ...own, [key]: shortened(piece) };
  for (const other of Object.hasOwn(own, key) ? turnsOf(own, key) : [])
    pieces[other] = withFacing(shortened(piece), facingOf(own[other] as PieceDefinition));
  return pieces;
}

/** What the level's letters would mean with the draft in it. */
export function legendWith(file: LevelFile, draft: PieceDraft): Legend {
  return legendOf({ pieces: definitionsWith(file, draft) });
}

/** Why the level would refuse this piece, each with its path inside the piece. */
export function draftProblems(file: LevelFile, draft: PieceDraft): Problem[] {
  const others = Object.keys(definitionsOf(file)).filter((key) => key !== draft.key);
  if (others.length >= MOST_LETTERS)
    return [{ message: `a level has at most ${MOST_LETTERS} pieces; delete one first` }];
  const legend = legendWith(file, draft);
  const message = letterFault(draft.letter, others);
  const own = pieceProblems(resolvePiece(draft.piece), legend);
  return [...own, ...countProblems(legend), ...(message ? [{ message }] : [])];
}

/** Saves the form. A piece that has changed its letter keeps its squares, its stacks and the actions that make it. */
export function withPiece(file: LevelFile, draft: PieceDraft): LevelFile {
  const saved = withDefinitions(file, definitionsWith(file, draft));
  return withLetterRenamed(saved, draft.key, upperCase(draft.letter));
}

/** The name of another piece that becomes or spawns this one, which therefore cannot be deleted. */
export function makerOf(file: LevelFile, key: string): string | undefined {
  const going = [key, ...turnsOf(definitionsOf(file), key)].map(upperCase);
  const others = definedKinds(file).filter(({ letter }) => !going.includes(letter));
  return others.find((kind) => piecesMade(kind).some((letter) => going.includes(letter)))?.name;
}

/** Deletes a piece, in each of its facings. */
export function withoutPiece(file: LevelFile, key: string): LevelFile {
  return [key, ...turnsOf(definitionsOf(file), key)].reduce(withoutLetter, file);
}
