// What a stroke of a tool, or a mirroring, does to a map.
import type { Point, Size } from '../../grid/square.ts';
import type { Ink, Rows, Symmetry } from './rows.ts';
import { floodFill, findLetter, mirrorRows, paintSquares, replaceLetters, sizeOf } from './rows.ts';
import { block, line, rectangle } from './shapes.ts';

export type Tool = 'paint' | 'line' | 'rectangle' | 'block' | 'fill';

/** What a map's letters mean to the tools. */
export interface MapLetters {
  /** The letter of an empty square. */
  blank: string;
  /** The letter, such as the player's, that a map holds once at most. */
  single?: string;
  /** The letters of stacks that hold the single one, and what each is without it. */
  underSingle?: Readonly<Record<string, string>>;
  /** What a letter becomes in a reflection: `/` becomes `\`, say. By default it stays. */
  mirrorImage?(letter: string, axis: keyof Symmetry): string;
  /** What a square becomes when a letter is drawn on it. By default, that letter. */
  drawnOver?(under: string, letter: string): string;
  /** The letter of the same thing, turned a quarter clockwise; nothing if it has no facing. */
  turned?(letter: string): string | undefined;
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

/** The stroke itself, then its reflections. */
function copiesOf(stroke: Stroke, { width, height }: Size, letters: MapLetters): Copy[] {
  const copies = [{ points: squaresOf(stroke), letter: stroke.letter }];
  /** Doubles the copies, if strokes are reflected about that axis. */
  const addImages = (axis: keyof Symmetry, reflect: (point: Point) => Point): void => {
    for (const { points, letter } of stroke.symmetry[axis] ? copies.slice() : [])
      copies.push({
        points: points.map(reflect),
        letter: letters.mirrorImage?.(letter, axis) ?? letter,
      });
  };
  addImages('leftRight', ({ x, y }) => ({ x: width - 1 - x, y }));
  addImages('topBottom', ({ x, y }) => ({ x, y: height - 1 - y }));
  return copies;
}

/** Works out each letter's result once, since a large board has the same few letters a million times. */
function remembered(ink: Ink): Ink {
  const known: Record<string, string> = {};
  return (under) => (known[under] ??= ink(under));
}

/** Draws a letter, stacking it where the game allows that. */
function inkOf(letter: string, letters: MapLetters): Ink {
  return remembered((under) => letters.drawnOver?.(under, letter) ?? letter);
}

/** The letters that hold the single one, and what each leaves when it goes. */
function singleHolders({ single, blank, underSingle }: MapLetters): Record<string, string> {
  return single ? { [single]: blank, ...underSingle } : {};
}

/** Fills from each copy's square, unless an earlier one has reached it. */
function fillCopies(rows: Rows, copies: readonly Copy[], letters: MapLetters): Rows {
  return copies.reduce((map, { points: [start], letter }) => {
    const under = map[start.y][start.x];
    const isUnfilled = under === rows[start.y][start.x];
    return isUnfilled ? floodFill(map, start, inkOf(letter, letters)(under)) : map;
  }, rows);
}

/** Where a stroke overlaps its own reflection, the stroke wins. */
export function applyStroke(rows: Rows, stroke: Stroke, letters: MapLetters): Rows {
  if (stroke.letter === letters.single) {
    const cleared = replaceLetters(rows, singleHolders(letters));
    return paintSquares(cleared, stroke.path.slice(-1), inkOf(stroke.letter, letters));
  }
  const copies = copiesOf(stroke, sizeOf(rows), letters);
  if (stroke.tool === 'fill') return fillCopies(rows, copies, letters);
  return copies.reduceRight(
    (map, { points, letter }) => paintSquares(map, points, inkOf(letter, letters)),
    rows,
  );
}

/** Reflects the left or top half onto the other. The single letter stays put. */
export function mirrorHalf(rows: Rows, axis: keyof Symmetry, letters: MapLetters): Rows {
  const holders = singleHolders(letters);
  const places = Object.keys(holders).flatMap((letter) => findLetter(rows, letter) ?? []);
  const imageOf = remembered((letter) => letters.mirrorImage?.(letter, axis) ?? letter);
  const whole = mirrorRows(replaceLetters(rows, holders), axis, imageOf);
  return paintSquares(whole, places.slice(0, 1), inkOf(letters.single!, letters));
}
