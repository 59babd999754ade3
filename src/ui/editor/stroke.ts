// What a stroke of a tool, or a mirroring, does to a map.
import type { Point } from '../../grid/square.ts';
import { filled, findLetter, mirrored, moved, painted, sizeOf, type Rows } from './rows.ts';
import { block, line, rectangle, reflected, type Symmetry } from './shapes.ts';

export type Tool = 'paint' | 'line' | 'rectangle' | 'block' | 'fill';

/** What a map's letters mean to the tools. */
export interface Alphabet {
  /** The letter of an empty square. */
  blank: string;
  /** The letter, such as the player's, that a map holds once at most. */
  single: string;
}

/** One use of a tool, from the press to the release. */
export interface Stroke {
  tool: Tool;
  letter: string;
  symmetry: Symmetry;
  /** The squares that it has passed through: at least one. */
  path: readonly Point[];
}

/** The squares that `stroke` covers, before any reflection; for a fill, the one that it starts from. */
function squaresOf({ tool, path }: Stroke): Point[] {
  const [first, last] = [path[0], path[path.length - 1]];
  if (tool === 'fill') return [last];
  if (tool === 'paint')
    return path.flatMap((point, index) => line(path[index - 1] ?? point, point));
  return { line, rectangle, block }[tool](first, last);
}

/** `rows`, in `alphabet`, after `stroke`. */
export function stroked(rows: Rows, stroke: Stroke, { blank, single }: Alphabet): Rows {
  const { tool, letter, path, symmetry } = stroke;
  if (letter === single) return moved(rows, path[path.length - 1], single, blank);
  const squares = reflected(squaresOf(stroke), sizeOf(rows), symmetry);
  if (tool !== 'fill') return painted(rows, squares, letter);
  return squares.reduce((map, start) => filled(map, start, letter), rows);
}

/** `rows` with one half reflected onto the other, by `way`. The single letter of `alphabet` stays put. */
export function mirrorHalf(rows: Rows, way: keyof Symmetry, { blank, single }: Alphabet): Rows {
  const place = findLetter(rows, single);
  const whole = mirrored(rows, way);
  return place ? moved(whole, place, single, blank) : whole;
}
