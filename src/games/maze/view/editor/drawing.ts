// Taking a drawn board into the level file, with a letter for each piece and stack that is new on it.
import type { LevelFile } from '../../../../kernel/game.ts';
import { replaceLetters, type Rows } from '../../../../ui/editor/rows.ts';
import { kindsOf, squaresOf } from '../../rules/pieces/kinds.ts';
import { upperCase } from '../../rules/pieces/letters.ts';
import { STANDARD_PIECES } from '../../rules/pieces/standard.ts';
import { piecesMade } from '../../rules/reactions/names.ts';
import { withMap } from './board.ts';
import { definitionsOf, freeLetter, withDefinitions, type Definitions } from './definitions.ts';
import type { PieceEntry, PiecePalette } from './palette.ts';
import { facingOf } from './variants.ts';

/** By unit. */
type Letters = Record<string, string>;

/** The letters that a turned piece prefers. */
const ARROWS = { up: '^', down: 'V', left: '<', right: '>' };

/** The units of the pieces and stacks on a board, and of those stacks' parts. */
function unitsOn(rows: Rows, palette: PiecePalette): Set<string> {
  const known = [...palette.pieces.keys(), ...palette.stacks.keys()];
  const drawn = known.filter((unit) => rows.some((row) => row.includes(unit)));
  return new Set([...drawn, ...drawn.flatMap((unit) => palette.partsOf(unit))]);
}

/** Whether the palette would still offer a piece if the level left it out. */
function isOffered(entry: PieceEntry, palette: PiecePalette): boolean {
  const { definition } = entry;
  const isUsual = typeof definition === 'string' && palette.entryFor(definition) === entry;
  return isUsual || !palette.listed.includes(entry);
}

/** The level's pieces, less the stacks and offered pieces among `erased` that nothing else names. */
function withoutErased(own: Definitions, erased: string[], palette: PiecePalette): Definitions {
  const pieces = { ...own };
  for (const unit of erased) delete pieces[palette.stacks.get(unit)?.key ?? ''];
  const stacked = Object.values(pieces).flatMap((entry) => (Array.isArray(entry) ? entry : []));
  const named = [...stacked.map(upperCase), ...kindsOf({ pieces: own }).flatMap(piecesMade)];
  for (const entry of erased.flatMap((unit) => palette.pieces.get(unit) ?? [])) {
    if (isOffered(entry, palette) && !named.includes(upperCase(entry.key!)))
      delete pieces[entry.key!];
  }
  return pieces;
}

/** A standard piece prefers its usual letter, and a turned one an arrow. */
function preferredLetter({ definition }: PieceEntry): string | undefined {
  if (typeof definition === 'string') return STANDARD_PIECES[definition].letter;
  const facing = facingOf(definition);
  return facing && ARROWS[facing];
}

/** Adds to `pieces` each of the units that has no letter yet. Returns all their letters, by unit. */
function giveLetters(pieces: Definitions, units: Set<string>, palette: PiecePalette): Letters {
  const letters: Letters = {};
  for (const entry of [...palette.pieces.values()].filter(({ unit }) => units.has(unit))) {
    const key = entry.key ?? freeLetter(pieces, preferredLetter(entry));
    pieces[key] ??= entry.definition;
    letters[entry.unit] = upperCase(key);
  }
  for (const stack of [...palette.stacks.values()].filter(({ unit }) => units.has(unit))) {
    const key = stack.key ?? freeLetter(pieces, stack.members.includes('P') ? '+' : '*');
    pieces[key] ??= palette.partsOf(stack.unit).map((part) => letters[part] ?? part);
    letters[stack.unit] = upperCase(key);
  }
  return letters;
}

/** A stack, a standard piece or a turned one is in `pieces` until the last of it is erased. */
export function withDrawing(file: LevelFile, rows: Rows, palette: PiecePalette): LevelFile {
  const drawn = unitsOn(rows, palette);
  const before = unitsOn(file.map ? squaresOf(file) : [], palette);
  const erased = [...before].filter((unit) => !drawn.has(unit));
  const pieces = withoutErased(definitionsOf(file), erased, palette);
  const letters = Object.entries(giveLetters(pieces, drawn, palette));
  const standIns = Object.fromEntries(letters.filter(([unit, letter]) => unit !== letter));
  return withDefinitions(withMap(file, replaceLetters(rows, standIns)), pieces);
}
