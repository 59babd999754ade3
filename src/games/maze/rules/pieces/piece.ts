// What one definition of a piece comes to, with `like` and the defaults worked out.
import { readableReactions, type Reaction } from '../reactions/parse.ts';
import type { CustomPiece, PieceDefinition, Sprite } from './schema.ts';
import { STANDARD_NAMES, STANDARD_PIECES, type StandardName } from './standard.ts';
import { TRAIT_NAMES, type Traits } from './traits.ts';

/** All but `traits` and `reactions` is for views alone. */
export interface Piece {
  traits: Traits;
  reactions: readonly Reaction[];
  name: string;
  look: StandardName;
  /** The level gave no `look` or `like`, so the look is only the nearest. */
  isLookGuessed: boolean;
  colour?: string;
  text?: string;
  sprite?: Sprite;
}

type Behaviour = Pick<Piece, 'traits' | 'reactions'>;

/** Whether anything about the piece goes by its facing. */
export function usesFacing({ traits, reactions }: Behaviour): boolean {
  if (traits.oneWay || traits.moves === 'patrol') return true;
  return reactions.some(({ commands }) => commands.some(({ action }) => action.trait === 'facing'));
}

/** The traits of `like`, overlaid with the piece's own, and then those that follow from the rest. */
function behaviourOf(piece: CustomPiece): Behaviour {
  const given: CustomPiece = { ...(piece.like && STANDARD_PIECES[piece.like].traits), ...piece };
  const reactions = readableReactions(given.on || []);
  if (given.robot) {
    given.hp ||= 1;
    given.gun = given.gun === false ? 'none' : (given.gun ?? 'random');
  }
  if (reactions.some(({ cause }) => cause === 'turn')) given.every ||= 1;
  if (usesFacing({ traits: given as Traits, reactions })) given.facing ||= 'right';
  const kept = TRAIT_NAMES.filter((name) => given[name] !== undefined && given[name] !== false);
  return { traits: Object.fromEntries(kept.map((name) => [name, given[name]])), reactions };
}

/** The causes and the actions of a piece's reactions. */
function wordsOf({ reactions }: Behaviour): string[] {
  return reactions.flatMap(({ cause, commands }) => [
    cause,
    ...commands.map(({ action }) => action.name),
  ]);
}

/** Having or lacking these sets two pieces far apart. Any other trait counts 2, and another value 1. */
const WEIGHTS: Partial<Record<keyof Traits, number>> = { robot: 100, on: 8, facing: 0 };

/** How unlike two pieces are. */
function difference(a: Behaviour, b: Behaviour): number {
  const costs = TRAIT_NAMES.map((trait) => {
    if (trait in a.traits !== trait in b.traits) return WEIGHTS[trait] ?? 2;
    return trait === 'on' ? 0 : Number(a.traits[trait] !== b.traits[trait]);
  });
  const ofA = wordsOf(a);
  const ofB = wordsOf(b);
  const unshared = new Set(
    [...ofA, ...ofB].filter((word) => !ofA.includes(word) || !ofB.includes(word)),
  );
  return costs.reduce((sum, cost) => sum + cost, unshared.size);
}

let standard: Behaviour[] | undefined;

/** The standard piece that is most like this one. */
function nearestLook(behaviour: Behaviour): StandardName {
  standard ??= STANDARD_NAMES.map((like) => behaviourOf({ like }));
  const differences = standard.map((other) => difference(behaviour, other));
  return STANDARD_NAMES[differences.indexOf(Math.min(...differences))];
}

/** A standard piece's name is short for being `like` it. */
export function asCustomPiece(definition: PieceDefinition): CustomPiece {
  return typeof definition === 'string' ? { like: definition } : definition;
}

/** With no `look` or `like`, a piece looks like the standard one nearest to it. */
export function resolvePiece(definition: PieceDefinition): Piece {
  const piece = asCustomPiece(definition);
  const behaviour = behaviourOf(piece);
  const look = piece.look ?? piece.like ?? nearestLook(behaviour);
  const { name = piece.like ?? look, colour, text, sprite } = piece;
  const isLookGuessed = !piece.look && !piece.like;
  return { ...behaviour, name, look, isLookGuessed, colour, text, sprite };
}
