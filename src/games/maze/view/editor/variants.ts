// The same piece another way round: turned, or seen in a mirror.
import type { Symmetry } from '../../../../ui/editor/rows.ts';
import { asCustomPiece, resolvePiece, usesFacing } from '../../rules/pieces/piece.ts';
import type { CustomPiece, PieceDefinition } from '../../rules/pieces/schema.ts';
import type { Traits } from '../../rules/pieces/traits.ts';
import { shortened, signatureOf, type Definitions } from './definitions.ts';

export type Facing = NonNullable<Traits['facing']>;

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;

const REFLECTED: Record<keyof Symmetry, Partial<Record<Facing, Facing>>> = {
  leftRight: { left: 'right', right: 'left' },
  topBottom: { up: 'down', down: 'up' },
};

const OTHER_SLANT: Record<string, string> = {
  slash: 'backslash',
  backslash: 'slash',
  '/': '\\',
  '\\': '/',
};

/** Nothing for a piece that does not go by its facing. */
export function facingOf(definition: PieceDefinition): Facing | undefined {
  const piece = resolvePiece(definition);
  return usesFacing(piece) ? piece.traits.facing : undefined;
}

/** The piece facing another way. The default is not written, and a piece with no facing stays as it is. */
export function withFacing(definition: PieceDefinition, facing?: Facing): PieceDefinition {
  if (!facing || !facingOf(definition)) return definition;
  const { facing: _replaced, ...piece } = asCustomPiece(definition);
  return shortened(facingOf(piece) === facing ? piece : { ...piece, facing });
}

/** A quarter clockwise. Nothing for a piece with no facing. */
export function turned(definition: PieceDefinition): PieceDefinition | undefined {
  const facing = facingOf(definition);
  return facing && withFacing(definition, CLOCKWISE[facing]);
}

/** A mirror that leans the other way. Any other piece stays as it is. */
function withOtherSlant(definition: PieceDefinition): PieceDefinition {
  if (!resolvePiece(definition).traits.turnsShots) return definition;
  const entries = Object.entries(asCustomPiece(definition)).map(([key, value]) => {
    const showsSlant = ['like', 'look', 'turnsShots'].includes(key);
    return [key, (showsSlant && OTHER_SLANT[value as string]) || value];
  });
  return shortened(Object.fromEntries(entries) as CustomPiece);
}

/** In a reflection a slant changes, and so does a facing across the axis. */
export function mirrorImage(definition: PieceDefinition, axis: keyof Symmetry): PieceDefinition {
  const facing = facingOf(definition);
  return withFacing(withOtherSlant(definition), facing && REFLECTED[axis][facing]);
}

/** The same for pieces that differ only in their facing. The palette shows them as one. */
export function familyOf(definition: PieceDefinition): string {
  return signatureOf(withFacing(definition, 'right'));
}

/** The keys of a level's pieces that are the one under `key`, facing other ways. */
export function turnsOf(pieces: Definitions, key: string): string[] {
  const own = pieces[key] as PieceDefinition;
  return Object.keys(pieces).filter((other) => {
    const piece = pieces[other];
    if (Array.isArray(piece)) return false;
    return facingOf(piece) !== facingOf(own) && familyOf(piece) === familyOf(own);
  });
}
