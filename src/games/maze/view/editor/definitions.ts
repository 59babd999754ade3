// The `pieces` of a level file: reading them, and finding a letter for a new one.
import type { LevelFile } from '../../../../kernel/game.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import type { CustomPiece, LegendEntry, PieceDefinition } from '../../rules/pieces/schema.ts';

export type Definitions = Record<string, LegendEntry>;

/**
 * First the letters that no standard piece prefers, then the others, and then enough for a full
 * level. There are no digits, which an object would list ahead of the level's own keys.
 */
const SPARE_LETTERS = [
  ...'I$&?*()[]{}<;,-|ABCDEFGHJKLMNOQSTUVWXYZ'.split(''),
  ...Array.from({ length: 64 }, (_, index) => String.fromCharCode(0x2580 + index)),
];

/** The `pieces` of a level file that fits the schema. */
export function definitionsOf(file: LevelFile): Definitions {
  return (file.pieces ?? {}) as Definitions;
}

/** A level with no pieces has no such key, so that it stays a classic level. */
export function withDefinitions(file: LevelFile, pieces: Definitions): LevelFile {
  const { pieces: _replaced, ...rest } = file;
  return Object.keys(pieces).length > 0 ? { ...file, pieces } : rest;
}

/** The preferred letter if no piece has it yet, or else a spare one. */
export function freeLetter(pieces: Definitions, preferred?: string): string {
  const taken = new Set(Object.keys(pieces).map(upperCase));
  const candidates = preferred ? [preferred, ...SPARE_LETTERS] : SPARE_LETTERS;
  return candidates.find((letter) => !taken.has(letter))!;
}

/** A piece that is only `like` a standard one is written as its name. */
export function shortened(piece: CustomPiece): PieceDefinition {
  return (Object.keys(piece).length === 1 && piece.like) || piece;
}

/** Definitions that play and look alike have the same signature, however they are spelt. */
export function signatureOf(definition: PieceDefinition): string {
  return JSON.stringify({ ...resolvePiece(definition), reactions: undefined });
}
