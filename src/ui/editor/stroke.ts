// What a stroke of a tool, or a mirroring, does to a map.
import type { Point, Size } from '../../grid/square.ts';
import { floodFill, findLetter, mirrorRows, moveLetter, paintSquares, sizeOf, type Rows } from './rows.ts';
import { block, line, rectangle, reflections, type Symmetry } from './shapes.ts';

export type Tool = 'paint' | 'line' | 'rectangle' | 'block' | 'fill';

/** What a map's letters mean to the tools. */
export interface MapLetters {
  /** The letter of an empty square. */
  blank: string;
  /** The letter, such as the player's, that a map holds once at most. */
  single: string;
  /** What a letter becomes in a reflection, where that differs: `/` and `\`, say. */
  mirrorImages?: Readonly<Record<string, string>>;
}

/** One use of a tool, from the press to the release. */
export interface Stroke {
  tool: Tool;
  letter: string;
  symmetry: Symmetry;
  /** The squares that it has passed through: at least one. */
  path: readonly Point[];
}

interface Copy {
  points: Point[];
  letter: string;
}

/** The squares that `stroke` covers, before any reflection; for a fill, the one that it starts from. */
function squaresOf({ tool, path }: Stroke): Point[] {
  const first = path[0];
  const last = path[path.length - 1];
  if (tool === 'fill') return [last];
  if (tool === 'paint')
    return path.flatMap((point, index) => line(path[index - 1] ?? point, point));
  return { line, rectangle, block }[tool](first, last);
}

/** The stroke and its reflections, each with the letter that it draws. */
function copiesOf(stroke: Stroke, size: Size, { mirrorImages }: MapLetters): Copy[] {
  const { letter, symmetry } = stroke;
  const image = mirrorImages?.[letter] ?? letter;
  const copies = reflections(squaresOf(stroke), size, symmetry);
  return copies.map(({ points, flipped }) => ({ points, letter: flipped ? image : letter }));
}

/** Where a stroke overlaps its own reflection, the stroke wins. */
export function applyStroke(rows: Rows, stroke: Stroke, letters: MapLetters): Rows {
  const { single, blank } = letters;
  if (stroke.letter === single) return moveLetter(rows, stroke.path.at(-1)!, single, blank);
  const copies = copiesOf(stroke, sizeOf(rows), letters);
  if (stroke.tool !== 'fill')
    return copies.reduceRight((map, { points, letter }) => paintSquares(map, points, letter), rows);
  return copies.reduce((map, { points: [start], letter }) => {
    const isUnfilled = map[start.y][start.x] === rows[start.y][start.x];
    return isUnfilled ? floodFill(map, start, letter) : map;
  }, rows);
}

/** Reflects the left or top half onto the other. The single letter stays put. */
export function mirrorHalf(rows: Rows, axis: keyof Symmetry, letters: MapLetters): Rows {
  const { blank, single, mirrorImages = {} } = letters;
  const place = findLetter(rows, single);
  const whole = mirrorRows(rows, axis, (letter) => mirrorImages[letter] ?? letter);
  return place ? moveLetter(whole, place, single, blank) : whole;
}
