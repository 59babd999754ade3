// What an author can draw with: the level's own pieces and stacks, and those that it has no letter for yet.
import type { Symmetry } from '../../../../ui/editor/rows.ts';
import type { MapLetters } from '../../../../ui/editor/stroke.ts';
import { definedKinds, legendOf, startsOf, type Legend } from '../../rules/pieces/kinds.ts';
import { resolvePiece, type Piece } from '../../rules/pieces/piece.ts';
import type { PieceDefinition } from '../../rules/pieces/schema.ts';
import { STANDARD_NAMES } from '../../rules/pieces/standard.ts';
import { itemsGiven } from '../../rules/reactions/names.ts';
import { signatureOf, type Definitions } from './definitions.ts';
import { facingOf, familyOf, mirrorImage, turned } from './variants.ts';

interface Entry {
  /** The one UTF-16 unit that stands for it on the editor's board. */
  unit: string;
  /** Its letter as the level's `pieces` spells it. One that has none gets one when it is drawn. */
  key?: string;
}

export interface PieceEntry extends Entry, Piece {
  definition: PieceDefinition;
  signature: string;
}

export interface StackEntry extends Entry {
  /** The units of its parts. */
  members: readonly string[];
}

/** R is every level's robot, so it needs no letter. */
const OFFERED = STANDARD_NAMES.filter((name) => name !== 'robot');

/** What has no letter yet gets a unit from here on: in the private use area, past those that `squaresOf` uses. */
const FIRST_SPARE_UNIT = 0xe100;

/** A square holds at most one thing of each layer, listed from the lowest up. */
const LAYERS = ['floor', 'item', 'mover'] as const;

/** Nothing for a piece that takes the whole square, as no mover may start on it. */
function layerOfPiece(piece: Piece): (typeof LAYERS)[number] | undefined {
  const { robot, pushable, solid, deadly, target, ammo } = piece.traits;
  if (robot ?? pushable) return 'mover';
  if (solid ?? deadly) return undefined;
  return (target ?? ammo ?? itemsGiven(piece).length) ? 'item' : 'floor';
}

/** It learns a turned piece or a new stack when a tool first asks for one. */
export class PiecePalette {
  /** By unit. The level's own come first, in its file's order. */
  readonly pieces = new Map<string, PieceEntry>();
  readonly stacks = new Map<string, StackEntry>();
  /** Those that get a button: the standard pieces in the table's order, then the level's own. */
  readonly listed: PieceEntry[];
  /** The level's own, for the marks and words that link one piece to another. */
  readonly legend: Legend;

  /** Takes the level's `pieces`. */
  constructor(pieces: Definitions) {
    for (const { unit, key } of definedKinds({ pieces }))
      this.#add(pieces[key] as PieceDefinition, { unit, key });
    this.legend = legendOf({ pieces });
    const own = [...this.pieces.values()];
    const units = new Map(startsOf({ pieces }).map(({ letter, unit }) => [letter, unit]));
    for (const { unit, key, members } of this.legend.stacks)
      this.stacks.set(unit, { unit, key, members: members.map((one) => units.get(one) ?? one) });
    this.listed = OFFERED.map((name) => this.entryFor(name));
    for (const entry of own)
      if (!this.listed.includes(entry) && !this.#isTurnOfListed(entry)) this.listed.push(entry);
  }

  /** What the units mean to the drawing tools. */
  get letters(): MapLetters {
    const held = [...this.stacks.values()].filter(({ members }) => members.includes('P'));
    /** What is left of a stack when the player goes. */
    const left = ({ members }: StackEntry): string =>
      this.#stack(members.filter((one) => one !== 'P'));
    return {
      blank: '.',
      single: 'P',
      underSingle: Object.fromEntries(held.map((stack) => [stack.unit, left(stack)])),
      drawnOver: (under, unit) => this.#drawnOver(under, unit),
      mirrorImage: (unit, axis) => this.#mirrorImage(unit, axis),
      turned: (unit) => this.#turned(unit),
    };
  }

  /** The first entry that plays and looks like a definition. */
  entryFor(definition: PieceDefinition): PieceEntry {
    const wanted = signatureOf(definition);
    const known = [...this.pieces.values()].find(({ signature }) => signature === wanted);
    return known ?? this.#add(definition, { unit: this.#spareUnit() });
  }

  /** The units of all that is on a square, from the lowest up. */
  partsOf(unit: string): readonly string[] {
    const members = this.stacks.get(unit)?.members ?? [unit];
    return members.toSorted((a, b) => this.#layerOf(a) - this.#layerOf(b));
  }

  /** The entry whose button stands for a piece, in any facing; nothing if the palette has none. */
  buttonOf(definition: PieceDefinition): PieceEntry | undefined {
    const family = familyOf(definition);
    return this.listed.find((entry) => familyOf(entry.definition) === family);
  }

  /** Whether a piece of the level needs no button of its own, as turning another gives it. */
  #isTurnOfListed(entry: PieceEntry): boolean {
    const { definition } = entry;
    return Boolean(
      facingOf(definition) && this.entryFor(definition) === entry && this.buttonOf(definition),
    );
  }

  /** Learns a piece. */
  #add(definition: PieceDefinition, place: Entry): PieceEntry {
    const entry = {
      ...resolvePiece(definition),
      ...place,
      definition,
      signature: signatureOf(definition),
    };
    this.pieces.set(entry.unit, entry);
    return entry;
  }

  /** One that nothing has yet. */
  #spareUnit(): string {
    return String.fromCharCode(FIRST_SPARE_UNIT + this.pieces.size + this.stacks.size);
  }

  /** The index in `LAYERS`, or -1 for what shares its square with nothing. */
  #layerOf(unit: string): number {
    const piece = this.pieces.get(unit);
    const layer = piece ? layerOfPiece(piece) : 'PR'.includes(unit) && 'mover';
    return layer ? LAYERS.indexOf(layer) : -1;
  }

  /** The unit of a square with these parts. */
  #stack(members: readonly string[]): string {
    if (members.length < 2) return members[0] ?? '.';
    const wanted = members.toSorted().join('');
    const known = [...this.stacks.values()].find(
      (one) => one.members.toSorted().join('') === wanted,
    );
    const stack = known ?? { unit: this.#spareUnit(), members };
    this.stacks.set(stack.unit, stack);
    return stack.unit;
  }

  /** A piece takes the place of what is in its own layer, and stacks with the rest. */
  #drawnOver(under: string, unit: string): string {
    const layer = this.#layerOf(unit);
    const parts = this.partsOf(under);
    if (parts.includes(unit)) return under;
    const kept = parts.filter((part) => layer >= 0 && ![-1, layer].includes(this.#layerOf(part)));
    return this.#stack([...kept.slice(-2), unit]);
  }

  /** A stack is reflected part by part. A piece that a mirror does not change keeps its very letter. */
  #mirrorImage(unit: string, axis: keyof Symmetry): string {
    const parts = this.partsOf(unit);
    const images = parts.map((part) => {
      const piece = this.pieces.get(part);
      const image = piece && this.entryFor(mirrorImage(piece.definition, axis));
      return image && image.signature !== piece.signature ? image.unit : part;
    });
    return images.every((image, index) => image === parts[index]) ? unit : this.#stack(images);
  }

  /** In a stack, the topmost part that has a facing turns. */
  #turned(unit: string): string | undefined {
    const parts = this.partsOf(unit);
    const turns = parts
      .map((part) => this.pieces.get(part))
      .map((one) => one && turned(one.definition));
    const index = turns.findLastIndex(Boolean);
    return index < 0
      ? undefined
      : this.#stack(parts.with(index, this.entryFor(turns[index]!).unit));
  }
}
