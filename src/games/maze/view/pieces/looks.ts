// The art of pieces: what assets/maze/looks.json says of each look, and which look a piece has.
import looks from '../../../../../assets/maze/looks.json';
import { resolvePiece, type Piece } from '../../rules/pieces/piece.ts';
import type { StandardName } from '../../rules/pieces/standard.ts';
import { itemsGiven, itemsNamed } from '../../rules/reactions/names.ts';

/** The standard pieces' looks, and two for invented pieces: a thing to pick up, and a square of floor. */
export type LookName = StandardName | 'token' | 'panel';

/** A look's frames are the sprites `piece-NAME.0` and on. */
interface Look {
  colour: string;
  fps: number;
  /** It lights the floor round it. */
  shines?: boolean;
  /** It fills its square and keeps time with its neighbours, so that a row of them reads as one. */
  tiles?: boolean;
  /** The art faces right, and `rotates` or `flips` to face another way. */
  facing?: string;
  /** The art has room for a link's letter, this many pixels below its centre. */
  letterY?: number;
  /** What a player who dies on it reads before its name. */
  death?: string;
  /** The names of its own sounds, by occasion. See audio/event-sounds.ts. */
  sounds?: Record<string, string | undefined>;
}

export const LOOKS: Record<LookName, Look> = looks;

/** Whether a piece is as solid as a standard one, and has all the actions of that, with items of much the same name. */
function actsLike(piece: Piece, standard: Piece): boolean {
  const actions = piece.reactions.flatMap(({ commands }) => commands.map(({ action }) => action));
  const items = itemsNamed(piece).join();
  const commands = standard.reactions.flatMap((reaction) => reaction.commands);
  if (commands.length > 0 && piece.traits.solid !== standard.traits.solid) return false;
  return commands.every(
    ({ action, name }) =>
      actions.includes(action) && (action.takes !== 'item' || items.includes(name)),
  );
}

/** A look that promises no reactions. */
function plainLook(piece: Piece): LookName {
  const { on: _on, every: _every, facing: _facing, ...others } = piece.traits;
  if (Object.keys(others).length > 0) return resolvePiece(others).look;
  return itemsGiven(piece).length > 0 ? 'token' : 'panel';
}

const chosen = new WeakMap<Piece, LookName>();

/** The look that the level gave it. A guessed one is kept only if it does not mislead, as a key for a coin would. */
export function lookOf(piece: Piece): LookName {
  if (!piece.isLookGuessed) return piece.look;
  if (!chosen.has(piece))
    chosen.set(piece, actsLike(piece, resolvePiece(piece.look)) ? piece.look : plainLook(piece));
  return chosen.get(piece)!;
}

const behind = new Map<LookName, Piece>([
  ['token', resolvePiece({ look: 'key', on: [{ when: 'enter', do: ['give token'] }] })],
  ['panel', resolvePiece({ look: 'plate' })],
]);

/** The piece that a player takes a look for. */
export function pieceBehind(look: LookName): Piece {
  if (!behind.has(look)) behind.set(look, resolvePiece(look as StandardName));
  return behind.get(look)!;
}
