// Pieces in words: their names, and what they do.
import { capitalise } from '../../../../ui/wording.ts';
import type { Legend } from '../../rules/pieces/kinds.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { STANDARD_NAMES, STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import type { Traits } from '../../rules/pieces/traits.ts';
import { kindOf } from '../../rules/queries.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { appearanceOf } from './appearance.ts';
import { lookOf, pieceBehind } from './looks.ts';
import { sentenceOf } from './sentences.ts';
import { perTrait, TRAIT_VIEWS } from './traits.ts';

/** The same for two pieces that differ only in what their pictures show: a number, or a facing. */
function signatureOf(traits: Traits): string {
  return JSON.stringify(traits, (key, value: unknown) =>
    ['plate', 'gate', 'ammo', 'facing'].includes(key) ? 1 : value,
  );
}

let standardLines: Map<string, string> | undefined;

/** The line of the standard piece with these very traits, if there is one. */
function standardLine(traits: Traits): string | undefined {
  standardLines ??= new Map(
    STANDARD_NAMES.map((name) => [
      signatureOf(pieceBehind(name).traits),
      STANDARD_PIECES[name].summary,
    ]),
  );
  return standardLines.get(signatureOf(traits));
}

/** A piece's name within a sentence. An invented one with no name is a "modified tank". */
export function nameOf(piece: Piece): string {
  if (piece.name !== piece.look && piece.name.trim() !== '') return piece.name;
  const look = lookOf(piece);
  const isStandard = signatureOf(piece.traits) === signatureOf(pieceBehind(look).traits);
  return isStandard || !(look in STANDARD_PIECES) ? look : `modified ${look}`;
}

/** A piece's name as a sentence starts with it. */
export function titleOf(piece: Piece): string {
  return capitalise(nameOf(piece));
}

/** As "a pit". A name that the level gives has no article, as in "Lava". */
export function aNameOf(piece: Piece): string {
  const name = nameOf(piece);
  if (name === piece.name && name !== piece.look) return name;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** A phrase for each trait, and a sentence for each reaction. The legend names the pieces that it makes. */
function composedLine({ traits, reactions }: Piece, legend?: Legend): string {
  const phrases = TRAIT_VIEWS.map(
    ({ name, phrase }) => name in traits && phrase?.(traits[name] as never, traits),
  );
  /** The kind with this letter, or else the letter itself. */
  const named = (letter: string): string =>
    legend?.byLetter.has(letter) ? aNameOf(legend.byLetter.get(letter)!) : `a ${letter}`;
  const sentences = reactions.map((reaction) => sentenceOf(reaction, traits.every, named));
  return [...phrases, ...sentences].filter(Boolean).join(' ') || 'Does nothing.';
}

/** What a piece does: its own `text`, a standard piece's line, or else one made from what it is. */
export function summaryOf(piece: Piece, legend?: Legend): string {
  return piece.text?.trim() || (standardLine(piece.traits) ?? composedLine(piece, legend));
}

/** The name of a robot or a piece, with what its picture shows of its state: "Gate 2 open". */
export function labelOf(world: MazeWorld, eid: number): string {
  const piece = appearanceOf(world, eid);
  const letters = piece.links.map(({ letter }) => letter);
  const states = perTrait(piece, ({ state }, values) => state?.(values, piece));
  return [titleOf(kindOf(world, eid)), ...letters, ...states].join(' ');
}
