// The pieces that an author can draw with: the level's own, and the standard ones that it has not used yet.
import type { LevelFile } from '../../../../kernel/game.ts';
import type { Rows } from '../../../../ui/editor/rows.ts';
import { definedKinds, type Kind } from '../../rules/pieces/kinds.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import type { PieceDefinition } from '../../rules/pieces/schema.ts';
import { STANDARD_NAMES, STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import { withMap } from './board.ts';

export type Definitions = Record<string, PieceDefinition>;

export interface PaletteEntry extends Kind {
  definition: PieceDefinition;
  /** Whether the level gives it a letter already. If not, drawing it does. */
  isDefined: boolean;
}

/** R is every level's robot, so it needs no letter. */
const OFFERED = STANDARD_NAMES.filter((name) => name !== 'robot');

/**
 * Letters that no standard piece prefers: enough for a full level, the palette and all their
 * mirror images. There are no digits, which an object would list ahead of the level's own keys.
 */
const SPARE_LETTERS = [
  ...'I*&$?<()[]{};,-|'.split(''),
  ...Array.from({ length: 160 }, (_, index) => String.fromCharCode(0x2580 + index)),
];

const OPPOSITES: Record<string, string> = {
  slash: 'backslash',
  backslash: 'slash',
  '/': '\\',
  '\\': '/',
};

/** The `pieces` of a level file that fits the schema. */
export function definitionsOf(file: LevelFile): Definitions {
  return (file.pieces ?? {}) as Definitions;
}

/** The preferred letter if no piece has it yet, or else a spare one. */
export function freeLetter(pieces: Definitions, preferred?: string): string {
  const taken = new Set(Object.keys(pieces).map(upperCase));
  const candidates = preferred ? [preferred, ...SPARE_LETTERS] : SPARE_LETTERS;
  return candidates.find((letter) => !taken.has(letter))!;
}

/** In a reflection only a mirror's slant changes. */
function mirrorImage(definition: PieceDefinition): PieceDefinition {
  if (!resolvePiece(definition).traits.turnsShots) return definition;
  if (typeof definition === 'string') return OPPOSITES[definition] as PieceDefinition;
  const entries = Object.entries(definition).map(([key, value]) => [
    key,
    key === 'name' || typeof value !== 'string' ? value : (OPPOSITES[value] ?? value),
  ]);
  return Object.fromEntries(entries);
}

/** Definitions that play and look alike have the same signature, however they are spelt. */
function signatureOf(definition: PieceDefinition): string {
  return JSON.stringify(resolvePiece(definition));
}

/** The level's pieces, then a letter for each standard piece and mirror image that it lacks. */
function withOffers(own: Definitions): Definitions {
  const pieces = { ...own };
  const present = new Set(Object.values(own).map(signatureOf));
  for (const definition of [...OFFERED, ...Object.values(own).map(mirrorImage)]) {
    if (present.has(signatureOf(definition))) continue;
    const usual = typeof definition === 'string' ? STANDARD_PIECES[definition].letter : undefined;
    pieces[freeLetter(pieces, usual)] = definition;
    present.add(signatureOf(definition));
  }
  return pieces;
}

export interface PiecePalette {
  /** In the level file's order, with the offers last. */
  entries: PaletteEntry[];
  /** Those that get a button: the standard pieces in the table's order, then the level's own. */
  listed: PaletteEntry[];
  /** By unit. */
  mirrorImages: Record<string, string>;
}

/** The level's own pieces come first, so they keep the units that `squaresOf` gives them. */
function entriesOf(own: Definitions): PaletteEntry[] {
  const pieces = withOffers(own);
  return definedKinds({ pieces }).map((kind) => {
    return { ...kind, definition: pieces[kind.key], isDefined: Object.hasOwn(own, kind.key) };
  });
}

/** All that can be drawn, given the level's own `pieces`. */
export function piecePalette(own: Definitions): PiecePalette {
  const entries = entriesOf(own);
  const signatures = entries.map(({ definition }) => signatureOf(definition));
  /** There is one for each standard piece and each mirror image. */
  const entryFor = (wanted: PieceDefinition): PaletteEntry =>
    entries[signatures.indexOf(signatureOf(wanted))];
  const defined = entries.filter(({ isDefined }) => isDefined);
  const listed = [...new Set([...OFFERED.map(entryFor), ...defined])];
  const mirrorImages: PiecePalette['mirrorImages'] = {};
  for (const { unit, definition, traits } of entries) {
    if (traits.turnsShots) mirrorImages[unit] = entryFor(mirrorImage(definition)).unit;
  }
  return { entries, listed, mirrorImages };
}

/** Whether the palette would offer just this letter and piece, if the level left it out. */
function isUsualOffer({ key, definition }: PaletteEntry): boolean {
  return typeof definition === 'string' && STANDARD_PIECES[definition].letter === key;
}

/** A level with no pieces has no such key, so that it stays a classic level. */
export function withDefinitions(file: LevelFile, pieces: Definitions): LevelFile {
  const { pieces: _replaced, ...rest } = file;
  return Object.keys(pieces).length > 0 ? { ...file, pieces } : rest;
}

/** Takes a drawn board into the file. A standard piece is in `pieces` for as long as it is on the board. */
export function withDrawing(file: LevelFile, rows: Rows, { entries }: PiecePalette): LevelFile {
  const kept = entries.filter(
    (entry) =>
      (entry.isDefined && !isUsualOffer(entry)) || rows.some((row) => row.includes(entry.unit)),
  );
  const map = kept
    .filter(({ unit, letter }) => unit !== letter)
    .reduce((board, { unit, letter }) => board.map((row) => row.replaceAll(unit, letter)), rows);
  const pieces = Object.fromEntries(kept.map(({ key, definition }) => [key, definition]));
  return withDefinitions(withMap(file, map), pieces);
}
