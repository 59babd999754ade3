// A level's legend: the kind of piece or the stack that each letter means, and the kinds that actions make.
import { itemsNamed, piecesMade, signalsAwaited, signalsSent } from '../reactions/names.ts';
import { scatteredRows, type Scatter } from '../scatter.ts';
import type { Components } from '../world.ts';
import { compareLetters, unitOf, upperCase, withUnits } from './letters.ts';
import { resolvePiece, usesFacing, type Piece } from './piece.ts';
import type { LegendEntry, PieceDefinition } from './schema.ts';
import { STANDARD_NAMES } from './standard.ts';
import { componentsOf } from './traits.ts';

/** One of the level's letters. */
export interface Lettered {
  /** The letter as the level's `pieces` spells it. */
  key: string;
  /** In upper case. A kind that is made by a standard piece's name has that name. */
  letter: string;
  /** What stands for the letter in `squaresOf`. */
  unit: string;
}

export interface Kind extends Piece, Lettered {
  /** Its place in `kindsOf`, which `Piece.letter` holds; and its place by letter, which settles ties. */
  index: number;
  rank: number;
  /** Whether only an action makes it, by name. */
  isMade: boolean;
  /** The `when` of each of its reactions, and those among them that are signals. */
  hears: ReadonlySet<string>;
  signalsHeard: readonly string[];
  /** Those of a fresh one. */
  components: Components;
}

/** A letter that stands for several things on one square. */
export interface Stack extends Lettered {
  /** Their letters, in upper case. P may be among them. */
  members: readonly string[];
}

export interface Legend {
  /** R, then the level's own by letter, then those that actions make: a file's key order changes no hash. */
  readonly kinds: readonly Kind[];
  readonly byLetter: ReadonlyMap<string, Kind>;
  readonly stacks: readonly Stack[];
  /** The items that reactions name, sorted. */
  readonly items: readonly string[];
  /** The signals that reactions name, each with its `when`. */
  readonly signals: ReadonlyMap<string, string>;
}

type Entries = Readonly<Record<string, LegendEntry>>;

interface WithPieces {
  readonly map?: readonly string[];
  readonly scatter?: Scatter;
  readonly pieces?: Entries;
}

/** The entries of `pieces`, in the file's order. An entry's place there gives an emoji its stand-in. */
function letteredEntries(pieces: Entries): (Lettered & { entry: LegendEntry })[] {
  return Object.entries(pieces).map(([key, entry], index) => {
    const letter = upperCase(key);
    return { key, letter, unit: unitOf(letter, index + 1), entry };
  });
}

/** It has `Facing` and `Timer` only if it uses them, so that the state and the solver can go by the components. */
function componentsFor(piece: Piece, index: number): Components {
  const traits = { ...piece.traits };
  if (!usesFacing(piece)) delete traits.facing;
  if (!piece.reactions.some(({ cause }) => cause === 'turn')) delete traits.every;
  return { Position: {}, Step: {}, Piece: { letter: index }, ...componentsOf(traits) };
}

/** Its `rank` is set once all the kinds are known. */
function kindFor(lettered: Lettered, definition: PieceDefinition, index: number): Kind {
  const piece = resolvePiece(definition);
  const hears = new Set(piece.reactions.map(({ when }) => when));
  const signalsHeard = piece.reactions.flatMap(({ when, signal }) => (signal ? when : []));
  const place = { index, rank: 0, isMade: lettered.unit === '' };
  const components = componentsFor(piece, index);
  return { ...piece, ...lettered, ...place, hears, signalsHeard, components };
}

/** The standard pieces that the kinds' actions make by name, and those that these make in turn. */
function madeNames(kinds: readonly Piece[]): typeof STANDARD_NAMES {
  const named = new Set(kinds.flatMap(piecesMade));
  for (const name of named) {
    const standard = STANDARD_NAMES.find((each) => each === name);
    if (standard) piecesMade(resolvePiece(standard)).forEach((made) => named.add(made));
  }
  return STANDARD_NAMES.filter((name) => named.has(name)).sort();
}

/** The level's kinds, in the order of `Legend.kinds`. */
function listKinds(entries: ReturnType<typeof letteredEntries>): Kind[] {
  const kinds = [kindFor({ key: 'R', letter: 'R', unit: 'R' }, 'robot', 0)];
  for (const { entry, ...lettered } of entries.toSorted((a, b) => (a.letter < b.letter ? -1 : 1))) {
    if (!Array.isArray(entry)) kinds.push(kindFor(lettered, entry, kinds.length));
  }
  for (const name of madeNames(kinds))
    kinds.push(kindFor({ key: name, letter: name, unit: '' }, name, kinds.length));
  kinds
    .toSorted((a, b) => compareLetters(a.letter, b.letter))
    .forEach((kind, rank) => (kind.rank = rank));
  return kinds;
}

/** Works a legend out. */
function createLegend(pieces: Entries): Legend {
  const entries = letteredEntries(pieces);
  const kinds = listKinds(entries);
  const stacks = entries.flatMap(({ entry, ...lettered }) =>
    Array.isArray(entry) ? { ...lettered, members: entry.map(upperCase) } : [],
  );
  const byLetter = new Map(kinds.map((kind) => [kind.letter, kind]));
  const items = [...new Set(kinds.flatMap(itemsNamed))].sort();
  const names = [...kinds.flatMap(signalsSent), ...kinds.flatMap(signalsAwaited)];
  const signals = new Map(names.map((name) => [name, `signal ${name}`]));
  return { kinds, byLetter, stacks, items, signals };
}

const NO_PIECES: Entries = {};
const known = new WeakMap<Entries, Legend>();

/** It is worked out once for each `pieces`. Whatever the level's check would refuse is left out. */
export function legendOf({ pieces = NO_PIECES }: WithPieces): Legend {
  if (!known.has(pieces)) known.set(pieces, createLegend(pieces));
  return known.get(pieces)!;
}

/** The kinds of a level, by the number that `Piece.letter` holds. */
export function kindsOf(level: WithPieces): readonly Kind[] {
  return legendOf(level).kinds;
}

/** The kinds that a level gives letters to, in its file's order. */
export function definedKinds(level: WithPieces): Kind[] {
  return Object.keys(level.pieces ?? {}).flatMap(
    (key) => kindsOf(level).findLast((kind) => kind.key === key && !kind.isMade) ?? [],
  );
}

/** What starts on a square with one of the map's letters. */
export interface Start extends Lettered {
  /** In the order of `kindsOf`. */
  kinds: readonly Kind[];
  hasPlayer: boolean;
}

/** Each letter that a map may have, but for `#` and `.`. */
export function startsOf(level: WithPieces): Start[] {
  const { kinds, stacks } = legendOf(level);
  const own = kinds.filter(({ isMade }) => !isMade);
  const single = [{ key: 'P', letter: 'P', unit: 'P' }, ...own].map((each) => ({
    ...each,
    members: [each.letter],
  }));
  return [...single, ...stacks].map(({ key, letter, unit, members }) => {
    const here = own.filter((kind) => members.includes(kind.letter));
    return { key, letter, unit, kinds: here, hasPlayer: members.includes('P') };
  });
}

/** Whether a level's board has letters: it is a map, or a scatter of pieces. */
export function hasSquares({ map, scatter }: WithPieces): boolean {
  return map !== undefined || scatter?.shares !== undefined;
}

const scatters = new WeakMap<Scatter, readonly string[]>();

/** The board of a level that `hasSquares`, with one UTF-16 unit for each square. */
export function squaresOf(level: WithPieces): readonly string[] {
  const { map, scatter } = level;
  if (map) return withUnits(map, startsOf(level));
  if (!scatters.has(scatter!)) scatters.set(scatter!, scatteredRows(scatter!, startsOf(level)));
  return scatters.get(scatter!)!;
}

/** Those of the kinds that are on the board at the start, alone or in a stack. */
export function kindsOnMap(level: WithPieces, kinds = kindsOf(level)): Kind[] {
  const rows = level.map ?? Object.keys(level.scatter?.shares ?? {}).map(upperCase);
  const used = startsOf(level).filter(({ letter }) => rows.some((row) => row.includes(letter)));
  return kinds.filter((kind) => used.some((start) => start.kinds.includes(kind)));
}

/** Each of some kinds once, and all that their actions can make. */
export function withKindsMade({ byLetter }: Legend, kinds: readonly Kind[]): Kind[] {
  const found = new Set(kinds);
  for (const kind of found) {
    for (const letter of piecesMade(kind))
      if (byLetter.has(letter)) found.add(byLetter.get(letter)!);
  }
  return [...found];
}

/** The kinds on the map, and all that their actions can make. */
export function kindsInPlay(level: WithPieces): Kind[] {
  return withKindsMade(legendOf(level), kindsOnMap(level));
}
