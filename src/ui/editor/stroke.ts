// What a stroke of a tool, or a mirroring, does to a map.
import type { Point, Size } from '../../grid/square.ts';
import type { Rows, Symmetry } from './rows.ts';
import { floodFill, findLetter, mirrorRows, moveLetter, paintSquares, sizeOf } from './rows.ts';
import { block, line, rectangle } from './shapes.ts';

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

/** The squares of a stroke or of one of its reflections, and the letter that goes on them. */
type Copy = { points: Point[]; letter: string };

/** Before any reflection. For a fill, only the square that it starts from. */
function squaresOf({ tool, path }: Stroke): Point[] {
  const first = path[0];
  const last = path[path.length - 1];
  if (tool === 'fill') return [last];
  if (tool === 'paint')
    return path.flatMap((point, index) => line(path[index - 1] ?? point, point));
  return { line, rectangle, block }[tool](first, last);
}

/** The stroke itself, then its reflections. Reflected twice, a letter is itself again. */
function copiesOf(stroke: Stroke, { width, height }: Size, { mirrorImages }: MapLetters): Copy[] {
  const image = mirrorImages?.[stroke.letter] ?? stroke.letter;
  const copies = [{ points: squaresOf(stroke), letter: stroke.letter }];
  /** Doubles the copies. */
  const addImages = (reflect: (point: Point) => Point): void => {
    for (const { points, letter } of copies.slice())
      copies.push({
        points: points.map(reflect),
        letter: letter === image ? stroke.letter : image,
      });
  };
  if (stroke.symmetry.leftRight) addImages(({ x, y }) => ({ x: width - 1 - x, y }));
  if (stroke.symmetry.topBottom) addImages(({ x, y }) => ({ x, y: height - 1 - y }));
  return copies;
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
