// What can be wrong with a Treasure Finder level that fits the schema.
import { findLetters, mapProblems, problemAt, sizeDisagreements } from '../../../grid/map-rows.ts';
import { formatNumber } from '../../../kernel/limits.ts';
import type { Problem } from '../../../kernel/problems.ts';
import { boardInfoOf, type BoardInfo, type TreasureLevel } from './schema.ts';

const LEGEND = '1 and 2 for the starts, T for the treasure, M for a mine, P for a paralyzer or .';
const SINGLES = { 1: 'start for player 1', 2: 'start for player 2', T: 'treasure' };

/** A map needs exactly one of each start, and one treasure. */
function singleProblems(map: readonly string[]): Problem[] {
  return Object.entries(SINGLES).flatMap(([letter, thing]) => {
    const [first, ...others] = findLetters(map, new RegExp(letter, 'g'));
    if (!first) return [{ path: ['map'], message: `the map has no ${thing}; add a ${letter}` }];
    return others.map(({ x, y }) => problemAt(x, y, `a second ${thing}; keep only one ${letter}`));
  });
}

/** Stated numbers of traps that the map contradicts. */
function countDisagreements(level: TreasureLevel): Problem[] {
  const actual = boardInfoOf(level);
  return (['mines', 'paralyzers'] as const)
    .filter((key) => (level[key] ?? actual[key]) !== actual[key])
    .map((key) => ({ path: [key], message: `the map has ${actual[key]}; remove "${key}"` }));
}

/** Why no random board can hold so many traps. */
function fitProblems({ width, height, mines, paralyzers }: BoardInfo): Problem[] {
  const board = `a board of ${width} × ${height}`;
  const spare = width * height - 3;
  // The two mine-free paths together join the corners.
  const mostMines = (width - 1) * (height - 1);
  if (spare < 0) return [{ message: `${board} cannot fit two starts and a treasure; enlarge it` }];
  if (mines > mostMines) {
    const message = `${formatNumber(mines)} mines cannot fit: ${board} takes ${formatNumber(mostMines)} at most, to leave both players a way to the treasure`;
    return [{ path: ['mines'], message }];
  }
  const message = `${formatNumber(mines)} mines and ${formatNumber(paralyzers)} paralyzers cannot fit: ${board} takes ${formatNumber(spare)} at most, beside the starts and the treasure`;
  return mines + paralyzers > spare ? [{ path: ['paralyzers'], message }] : [];
}

/** A map is checked square by square, and a random board by its counts. */
export function checkLevel(level: TreasureLevel): Problem[] {
  if (!level.map) return fitProblems(boardInfoOf(level));
  const inMap = mapProblems(level.map, '12TMP.', () => LEGEND);
  if (inMap.length > 0) return inMap;
  return [...singleProblems(level.map), ...sizeDisagreements(level), ...countDisagreements(level)];
}
