// The maps of the Moving AI pathfinding benchmarks: a header of four lines, and symbols of their own.
import type { Legend } from '../legend.ts';
import { legendFor } from './symbols.ts';

const HEADER =
  /^[\s,;"]*type[ \t,;"]+octile[\s,;"]+((?:(?:height|width)[ \t,;"]+\d+[\s,;"]+){2})map[ \t,;"]*$/im;

/** Out of bounds, trees and water cannot be entered. Ground and swamp can. */
const SYMBOLS = { ...legendFor('wall', '@OTW'), ...legendFor('floor', '.GS') };

export interface MovingAiMap {
  /** The file with its header emptied, so that line numbers stay true. */
  text: string;
  legend: Legend;
  /** The width and the height that the header gives. */
  sides: number[];
}

/** Gives nothing for any other text. */
export function movingAiMap(text: string): MovingAiMap | undefined {
  const header = HEADER.exec(text.slice(0, 1000));
  if (!header) return undefined;
  const sides = [/width\D+(\d+)/i, /height\D+(\d+)/i].map((key) =>
    Number(key.exec(header[1])?.[1]),
  );
  const emptied = header[0].replaceAll(/[^\n]/g, '');
  return { text: text.replace(header[0], emptied), legend: SYMBOLS, sides };
}
