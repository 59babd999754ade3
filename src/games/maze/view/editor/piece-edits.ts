// What the piece form does to a definition, and to the level that it is saved in.
import type { LevelFile } from '../../../../kernel/game.ts';
import { withKey } from '../../../../ui/editor/schema-fields.tsx';
import { letterFault, MOST_LETTERS, pieceProblems } from '../../rules/pieces/check.ts';
import { upperCase, upperCaseRow } from '../../rules/pieces/letters.ts';
import { legendOf } from '../../rules/pieces/kinds.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import type { CustomPiece } from '../../rules/pieces/schema.ts';
import type { TraitName } from '../../rules/pieces/traits.ts';
import { definitionsOf, withDefinitions } from './palette.ts';

/** What the form holds. */
export interface PieceDraft {
  letter: string;
  piece: CustomPiece;
  /** The letter of the piece that is being changed; none for a new piece. */
  replaces?: string;
}

/** Gives a piece a trait, or with no value takes it away. Only what differs from `like` is written. */
export function withTrait(piece: CustomPiece, trait: TraitName, value?: unknown): CustomPiece {
  const without = withKey(piece, trait, undefined);
  const inherited = resolvePiece(without).traits[trait];
  return inherited === value ? without : withKey(piece, trait, value ?? false);
}

/** Whether a trait follows from the others, as a robot's hp does, so that it cannot be taken away. */
export function isImplied(piece: CustomPiece, trait: TraitName): boolean {
  return trait in resolvePiece({ ...piece, [trait]: false }).traits;
}

/** Why the level would refuse this piece; nothing if it would not. */
export function pieceFault(file: LevelFile, draft: PieceDraft): string | undefined {
  const { letter, piece, replaces } = draft;
  const others = Object.keys(definitionsOf(file)).filter((key) => key !== replaces);
  if (others.length >= MOST_LETTERS)
    return `a level has at most ${MOST_LETTERS} pieces; delete one first`;
  const legend = legendOf({ pieces: { ...definitionsOf(file), [letter]: piece } });
  return pieceProblems(resolvePiece(piece), legend)[0]?.message ?? letterFault(letter, others);
}

/** It finds the old letter in either case. */
function withLetterReplaced(file: LevelFile, from: string, to: string): LevelFile {
  if (!Array.isArray(file.map)) return file;
  const map = file.map.map((row: string) => upperCaseRow(row).split(upperCase(from)).join(to));
  return { ...file, map };
}

/** Saves the form. A piece that has changed its letter keeps its squares. */
export function withPiece(file: LevelFile, draft: PieceDraft): LevelFile {
  const { piece, replaces } = draft;
  const letter = upperCase(draft.letter);
  const shorthand = Object.keys(piece).length === 1 && piece.like;
  const saved = [letter, shorthand || piece] as const;
  const entries = Object.entries(definitionsOf(file));
  if (replaces === undefined) return withDefinitions(file, Object.fromEntries([...entries, saved]));
  const pieces = Object.fromEntries(
    entries.map((entry) => (entry[0] === replaces ? saved : entry)),
  );
  return withDefinitions(withLetterReplaced(file, replaces, letter), pieces);
}

/** Deletes a piece, and leaves floor where it stood. */
export function withoutPiece(file: LevelFile, key: string): LevelFile {
  const { [key]: _deleted, ...pieces } = definitionsOf(file);
  return withDefinitions(withLetterReplaced(file, key, '.'), pieces);
}
