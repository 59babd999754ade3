// The kinds of piece in a level: what each of its letters means, with `like` worked out.
import { unitOf, upperCase, withUnits } from './letters.ts';
import type { CustomPiece, PieceDefinition } from './schema.ts';
import { STANDARD_NAMES, STANDARD_PIECES, type StandardName } from './standard.ts';
import { TRAIT_NAMES, type TraitName, type Traits } from './traits.ts';

/** What a definition comes to. All but `traits` is for views alone. */
export interface Piece {
  traits: Traits;
  name: string;
  look: StandardName;
  colour?: string;
}

export interface Kind extends Piece {
  /** The letter as the level's `pieces` spells it. */
  key: string;
  /** In upper case. */
  letter: string;
  /** What stands for the letter in `squaresOf`. */
  unit: string;
}

type Definitions = Readonly<Record<string, PieceDefinition>>;

interface WithPieces {
  readonly map?: readonly string[];
  readonly pieces?: Definitions;
}

/** The traits of `like`, overlaid with the piece's own. A robot always has hp, and by default a gun. */
function traitsOf(piece: CustomPiece): Traits {
  const given: CustomPiece = { ...(piece.like && STANDARD_PIECES[piece.like].traits), ...piece };
  if (given.robot) {
    given.hp ||= 1;
    given.gun = given.gun === false ? 'none' : (given.gun ?? 'random');
  }
  const kept = TRAIT_NAMES.filter((name) => given[name] !== undefined && given[name] !== false);
  return Object.fromEntries(kept.map((name) => [name, given[name]]));
}

/** The standard piece with the fewest differences in traits. Being a robot or not weighs most. */
function nearestLook(traits: Traits): StandardName {
  const differences = STANDARD_NAMES.map((name) => {
    const other = traitsOf({ like: name });
    const costs = TRAIT_NAMES.map((trait) => {
      if (trait in traits !== trait in other) return trait === 'robot' ? 8 : 2;
      return Number(traits[trait] !== other[trait]);
    });
    return costs.reduce((sum, cost) => sum + cost);
  });
  return STANDARD_NAMES[differences.indexOf(Math.min(...differences))];
}

/** A standard piece's name is short for being `like` it. */
export function asCustomPiece(definition: PieceDefinition): CustomPiece {
  return typeof definition === 'string' ? { like: definition } : definition;
}

/** With no `look` or `like`, a piece looks like the standard one nearest to it. */
export function resolvePiece(definition: PieceDefinition): Piece {
  const piece = asCustomPiece(definition);
  const traits = traitsOf(piece);
  const look = piece.look ?? piece.like ?? nearestLook(traits);
  return { traits, name: piece.name ?? piece.like ?? look, look, colour: piece.colour };
}

const NO_PIECES: Definitions = {};
const known = new WeakMap<Definitions, Kind[]>();

/** What one entry of `pieces` comes to. Its place there gives an emoji its stand-in. */
function resolveKind(key: string, definition: PieceDefinition, place: number): Kind {
  const letter = upperCase(key);
  return { ...resolvePiece(definition), key, letter, unit: unitOf(letter, place) };
}

/** The kinds that a level defines, in its file's order. */
export function definedKinds({ pieces = NO_PIECES }: WithPieces): Kind[] {
  return Object.entries(pieces).map(([key, piece], index) => resolveKind(key, piece, index + 1));
}

/**
 * The kinds of a level, by the number that `Piece.letter` holds: R, the robot, and then the rest by letter,
 * so that the order of a file's keys does not change a hash.
 */
export function kindsOf({ pieces = NO_PIECES }: WithPieces): readonly Kind[] {
  if (!known.has(pieces)) {
    const byLetter = definedKinds({ pieces }).toSorted((a, b) => (a.letter < b.letter ? -1 : 1));
    known.set(pieces, [resolveKind('R', 'robot', 0), ...byLetter]);
  }
  return known.get(pieces)!;
}

/** The map of a level that has one, with one UTF-16 unit for each square. */
export function squaresOf(level: WithPieces): readonly string[] {
  return withUnits(level.map!, kindsOf(level));
}

/** For `System.usedIn`. It goes by the level's definitions, on the map or not. */
export function anyPieceHas(trait: TraitName): (level: WithPieces) => boolean {
  return (level) =>
    level.pieces !== undefined && kindsOf(level).some(({ traits }) => trait in traits);
}
